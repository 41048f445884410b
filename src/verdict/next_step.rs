//! What to do about a run.

use super::{BadgeKind, Catalogue, Cause, Origin};
use crate::run::{Json, Outcome, Run, RunStatus, System, letters};
use crate::text::names::Shape;
use crate::text::{head, is_letter};

/// The custom fields in which an agent says what to do.
const ADVICE_FIELDS: [&str; 6] =
    ["nextstep", "nextsteps", "nextaction", "actionrequired", "recommendedaction", "suggestedfix"];
const ADVICE_BYTES: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextStep {
    /// As Markdown.
    pub text: String,
    /// Whether these are the agent's words, and so not to be trusted.
    pub is_agents: bool,
}

impl NextStep {
    /// Every run that needs attention has one, and so has one that the system is holding back.
    pub fn of(run: &Run, cause: &Cause, words: &Catalogue) -> Option<Self> {
        let (status, system) = (run.status(), run.system());
        let key = match (status, &system) {
            (RunStatus::Pending | RunStatus::Running, Some(_)) => "next.wait",
            (RunStatus::Skipped, Some(system)) if system.kind.as_deref() == Some("blocked") => "next.enable",
            (RunStatus::Skipped, Some(system)) if cause.kind.is_none() => by_service(system)?,
            (RunStatus::Skipped, Some(_)) => "",
            _ if !BadgeKind::of(run).needs_attention() => return None,
            (RunStatus::Failed, Some(system)) => {
                // The service knows best whether its own trouble will pass.
                let is_ours = |key: &&str| cause.kind.is_none() || matches!(*key, "next.retry" | "next.environment");
                by_service(system).filter(is_ours).unwrap_or_default()
            }
            _ => "",
        };
        if let Some(text) = agents_own(run, cause).filter(|_| key.is_empty()) {
            return Some(Self { text: head(&text, ADVICE_BYTES).into(), is_agents: true });
        }
        let text = if key.is_empty() { by_cause(run, cause, words) } else { words.get(key).into() };
        Some(Self { text, is_agents: false })
    }

    pub fn title<'a>(&self, words: &'a Catalogue) -> &'a str {
        words.get(if self.is_agents { "next.title-agent" } else { "next.title" })
    }
}

/// From the error's `user_action`, `transient` and `kind`.
fn by_service(system: &System<'_>) -> Option<&'static str> {
    Some(match (system.user_action.as_deref(), system.kind.as_deref()) {
        (Some("settings"), _) | (_, Some("config")) => "next.settings",
        (Some("retry"), _) => "next.retry",
        _ if system.transient => "next.retry",
        (_, Some("agent_action")) => "next.prompt",
        (_, Some("environment_unavailable")) => "next.environment",
        _ => return None,
    })
}

fn agents_own(run: &Run, cause: &Cause) -> Option<String> {
    let mut steps = Vec::new();
    let mut add = |value: Json<'_>| steps.extend(value.as_text().map(String::from));
    run.task().each_custom_field(&mut |key, value| {
        if ADVICE_FIELDS.iter().any(|name| letters(key).eq(letters(name))) {
            add(value);
            value.each_item(&mut add);
        }
    });
    let is_asked = cause.origin == Origin::Agent;
    Some(steps.join("\n\n")).filter(|it| is_asked && it.len() > "None.".len()).or_else(|| cause.advice.clone())
}

fn by_cause(run: &Run, cause: &Cause, words: &Catalogue) -> String {
    let Some(kind) = cause.kind else {
        let key = match run.outcome() {
            _ if cause.origin == Origin::System => "next.inspect",
            Outcome::Custom => "next.custom",
            _ if run.conversation_id().is_none() => "next.logs",
            _ => "next.conversation",
        };
        return words.get(key).into();
    };
    // A name goes into our sentence only if it can be nothing but a name.
    let is_plain = |name: &str| name.chars().all(|c| is_letter(c) || " ,_-./@".contains(c));
    let (key, subject) = match (kind.key, cause.subject.as_ref().filter(|(_, name)| is_plain(name))) {
        ("missing-credential", Some((Shape::Variable, name))) => ("next.add-secret", &**name),
        ("missing-credential", Some((Shape::Service, name))) => ("next.add-credential", &**name),
        ("missing-tool", Some((_, name))) if cause.origin == Origin::System => ("next.install", &**name),
        _ => return words.get(&["next.", kind.key].concat()).into(),
    };
    words.format(key, &[("name", subject)])
}
