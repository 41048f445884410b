//! The runs that match what the user asked for.

use super::entry::Entry;
use super::{Filter, History};
use crate::run::{Json, Kind, Run, RunStatus};
use crate::text::{Query, fold_case, head, markdown, one_line, tail};
use crate::verdict::{BadgeKind, CauseId};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Criteria {
    pub filter: Filter,
    pub query: Option<Query>,
    pub cause: Option<CauseId>,
}

impl Criteria {
    /// Whether any run could be left out.
    pub fn narrows(&self) -> bool {
        *self != Self::default()
    }

    fn admits(&self, entry: &Entry) -> bool {
        self.filter.allows(BadgeKind::of(&entry.run))
            && self.cause.is_none_or(|cause| entry.cause() == Some(cause))
            && self.query.as_ref().is_none_or(|query| query.is_in_folded(folded_text(entry)))
    }
}

/// The positions in a [`History`] of the runs that meet some [`Criteria`], newest first.
///
/// ```
/// use agent_activity_log::history::{Criteria, Filter, History, Selection};
///
/// let runs = r#"[{"id": "a", "status": "COMPLETED"}, {"id": "b", "status": "FAILED"}]"#;
/// let history = History::from(agent_activity_log::read_runs(runs)?.runs);
/// let mut selection = Selection::default();
/// selection.update(&history, &Criteria { filter: Filter::attention(), ..Criteria::default() });
/// assert_eq!(selection.positions(), [1]);
/// # Ok::<(), agent_activity_log::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Selection {
    positions: Vec<usize>,
    criteria: Criteria,
    revision: u32,
}

impl Selection {
    /// Looks again at the runs that changed since the last call, or at all of them for new criteria.
    pub fn update(&mut self, history: &History, criteria: &Criteria) {
        let from = if self.criteria == *criteria { history.untouched_since(self.revision) } else { 0 };
        self.positions.truncate(self.positions.partition_point(|position| *position < from));
        for (offset, entry) in history.entries().get(from..).unwrap_or_default().iter().enumerate() {
            if criteria.admits(entry) {
                self.positions.push(from + offset);
            }
        }
        (self.criteria, self.revision) = (criteria.clone(), history.revision());
    }

    pub fn positions(&self) -> &[usize] {
        &self.positions
    }
}

fn folded_text(entry: &Entry) -> &str {
    entry.search_text.get_or_init(|| fold_case(&search_text(&entry.run)).into())
}

/// All that a search reads, one source to a line: summaries, errors, custom fields and ids.
pub fn search_text(run: &Run) -> String {
    let mut text = String::new();
    let mut add = |part: &str| {
        text.push_str(&one_line(part));
        text.push('\n');
    };
    let task = run.task();
    if let Some(summary) = task.summary() {
        // A phrase as the row shows it can be split by markup in the source.
        let line = markdown::flatten(&summary).text;
        if line != summary {
            add(&line);
        }
        add(&summary);
    }
    task.message().inspect(|message| add(message));
    task.own_payload().as_str().inspect(|unreadable| add(unreadable));
    task.custom_status().inspect(|status| add(status));
    task.each_result_field(&mut |key, value| add(&[key, ": ", &readable(value)].concat()));
    if let Some(system) = run.system() {
        let detail = system.detail.filter(|detail| Some(detail) != system.error.as_ref());
        [system.error, detail, system.kind, system.code].iter().flatten().for_each(|part| add(part));
    }
    if run.status() == RunStatus::Running {
        run.lifecycle().phase.inspect(|phase| add(phase));
    }
    add(run.id());
    [run.conversation_id(), run.command_id()].iter().flatten().for_each(|id| add(id));
    text
}

/// A value's text with escapes such as `\u00e9` decoded, at any depth.
fn readable(value: Json<'_>) -> std::borrow::Cow<'_, str> {
    let is_nested = matches!(value.kind(), Kind::Array | Kind::Object);
    if is_nested && value.raw().contains('\\') { value.unescaped().into() } else { value.display() }
}

/// A match further into a line than this may be cut off in a narrow row.
const VISIBLE_BYTES: usize = 60;

/// The text around a run's first match, where its line does not show why it matches.
pub fn match_context(run: &Run, line: &str, query: &Query) -> Option<String> {
    if query.matches(line, 1).first().is_some_and(|found| found.start < VISIBLE_BYTES) {
        return None;
    }
    search_text(run).lines().find_map(|source| {
        let (before, rest) = source.split_at_checked(query.matches(source, 1).first()?.start)?;
        let lead = tail(before, VISIBLE_BYTES / 2);
        Some([if lead.len() < before.len() { "…" } else { "" }, lead, head(rest, 300)].concat())
    })
}
