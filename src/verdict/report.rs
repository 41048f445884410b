//! What each layer has to say, for the details panel and the Markdown ticket alike.

use super::{BadgeKind, Catalogue};
use crate::run::{Doubt, Outcome, Run, System, Task, Time};
use crate::text::Excerpt;

/// A value that is formatted in the reader's language.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Time(Time),
    Millis(i64),
    Dollars(f64),
    Count(f64),
}

/// Labelled values, each label a key of the catalogue.
pub type Facts = Vec<(&'static str, Value)>;

fn text(value: Option<&str>) -> Option<Value> {
    value.map(|value| Value::Text(Excerpt::of(value).text))
}

fn present(facts: Vec<(&'static str, Option<Value>)>) -> Facts {
    facts.into_iter().filter_map(|(label, value)| Some((label, value?))).collect()
}

pub fn run_facts(run: &Run) -> Facts {
    let lifecycle = run.lifecycle();
    present(vec![
        ("fact.status", text(lifecycle.status_as_sent.as_deref())),
        ("fact.trigger", text(lifecycle.trigger.as_deref())),
        ("fact.duration", lifecycle.duration().map(Value::Millis)),
        ("fact.cost", lifecycle.cost.map(Value::Dollars)),
        ("fact.id", text(Some(run.id()).filter(|id| !id.is_empty()))),
        ("fact.created", lifecycle.created_at.map(Value::Time)),
        ("fact.started", lifecycle.started_at.map(Value::Time)),
        ("fact.ended", lifecycle.completed_at.map(Value::Time)),
        ("fact.deadline", lifecycle.timeout_at.filter(|_| run.status().is_in_flight()).map(Value::Time)),
    ])
}

pub fn system_facts(system: &System<'_>) -> Facts {
    present(vec![
        ("fact.kind", text(system.kind.as_deref())),
        ("fact.phase", text(system.phase.as_deref())),
        ("fact.code", text(system.code.as_deref())),
        ("fact.count", system.count.map(Value::Count)),
        ("fact.first-seen", system.first_seen_at.map(Value::Time)),
        ("fact.last-seen", system.last_seen_at.map(Value::Time)),
    ])
}

/// How the task layer is presented, whatever became of the run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaskReport {
    pub badge: Option<BadgeKind>,
    /// Why there is no outcome to go by, or what raised a doubt about it.
    pub remark: Option<String>,
    /// Whether the payload is shown as it was sent, because it cannot be taken at its word.
    pub shows_payload: bool,
}

pub fn task_report(task: &Task<'_>, words: &Catalogue) -> TaskReport {
    let badge = Some(BadgeKind::of_task(task.outcome));
    let say = |key| Some(words.get(key).to_owned());
    let quote = |key, text: &str| words.format(key, &[("text", &Excerpt::of(text).text)]);
    let (badge, remark, shows_payload) = match task.outcome {
        _ if task.is_in_flight && task.payload.is_some() => (None, say("task.earlier-turn"), true),
        Outcome::None => (None, say("task.none"), false),
        Outcome::Reported(_) => (badge, None, false),
        Outcome::Custom => (badge, task.custom_status().map(|status| quote("task.custom", &status)), false),
        Outcome::Doubtful => {
            let remark = task.doubt().map(|doubt| match doubt {
                Doubt::Field(field) => quote("task.doubt-field", &field),
                Doubt::Admission(sentence) => quote("task.doubt-message", &sentence),
            });
            (badge, remark, false)
        }
        Outcome::Unreadable => (badge, say("task.unreadable"), true),
        Outcome::Inherited => (badge, say("task.inherited"), true),
        Outcome::Lost => (badge, say("task.lost"), false),
    };
    TaskReport { badge, remark, shows_payload }
}
