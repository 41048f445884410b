//! The runs that match what the user asked for.

use super::entry::Entry;
use super::{Filter, History};
use crate::text::Query;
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
    /// The runs that the search finds.
    found: Vec<usize>,
    /// Those of them that meet the other criteria too.
    positions: Vec<usize>,
    /// How many runs have been looked at.
    pub(super) examined: usize,
    criteria: Criteria,
    /// For each badge, what is left to find once its names have been searched.
    left_to_find: [Option<Query>; BadgeKind::ALL.len()],
    revision: u32,
}

impl Selection {
    /// Looks again at the runs that changed since the last call, or at all of them for new criteria.
    pub fn update(&mut self, history: &History, criteria: &Criteria) {
        self.rewind(history, criteria, false);
        for entry in history.entries().iter().skip(self.examined) {
            self.examine(entry);
        }
    }

    pub fn positions(&self) -> &[usize] {
        &self.positions
    }

    pub(super) fn found(&self) -> &[usize] {
        &self.found
    }

    /// Forgets what may no longer hold.
    pub(super) fn rewind(&mut self, history: &History, criteria: &Criteria, to_the_start: bool) {
        let holds = self.criteria == *criteria && !to_the_start;
        self.examined = if holds { self.examined.min(history.untouched_since(self.revision)) } else { 0 };
        for positions in [&mut self.found, &mut self.positions] {
            positions.truncate(positions.partition_point(|position| *position < self.examined));
        }
        for (left, badge) in self.left_to_find.iter_mut().zip(BadgeKind::ALL) {
            let names = || [badge.key(), "\n", badge.label(&criteria.words)].concat();
            *left = criteria.query.as_ref().and_then(|query| query.lacking_in(&names()));
        }
        (self.criteria, self.revision) = (criteria.clone(), history.revision());
    }

    /// Looks at the next run, and says whether it meets the criteria.
    pub(super) fn examine(&mut self, entry: &Entry) -> bool {
        let (Criteria { filter, cause, .. }, badge) = (&self.criteria, BadgeKind::of(&entry.run));
        let query = self.left_to_find.get(badge as usize).and_then(Option::as_ref);
        let is_found = query.is_none_or(|query| query.is_in_folded(entry.folded_text()));
        let meets_all = is_found && filter.allows(badge) && (cause.is_none() || entry.cause() == *cause);
        if is_found {
            self.found.push(self.examined);
        }
        if meets_all {
            self.positions.push(self.examined);
        }
        self.examined += 1;
        meets_all
    }
}
