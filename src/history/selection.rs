//! The runs that match what the user asked for.

use super::entry::Entry;
use super::{Filter, History};
use crate::text::{Query, fold};
use crate::verdict::{BadgeKind, Catalogue, CauseId};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Criteria {
    pub filter: Filter,
    pub query: Option<Query>,
    pub cause: Option<CauseId>,
    /// The language in which a search knows the badges' names, beside English.
    pub words: Catalogue,
}

impl Criteria {
    /// Whether any run could be left out.
    pub fn narrows(&self) -> bool {
        self.filter != Filter::default() || self.query.is_some() || self.cause.is_some()
    }

    fn admits(&self, entry: &Entry) -> bool {
        let badge = BadgeKind::of(&entry.run);
        let is_found =
            |query: &Query| query.is_in_folded(&[entry.folded_text(), badge.key(), &fold(badge.label(&self.words))]);
        self.filter.allows(badge)
            && self.cause.is_none_or(|cause| entry.cause() == Some(cause))
            && self.query.as_ref().is_none_or(is_found)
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
