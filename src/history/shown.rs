//! The runs that a view shows, in the order on screen. A long history is worked through in as many steps as it takes.

use super::entry::Entry;
use super::sort::Sorter;
use super::{Census, Coverage, Criteria, History, Selection, Sort};

/// Asking the time costs more than looking at a run that has been read before.
pub(super) const RUNS_BETWEEN_CHECKS: usize = 16;

/// All that a view needs worked out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wanted {
    pub criteria: Criteria,
    pub sort: Sort,
    /// Causes, costs and durations, for Insights.
    pub figures: bool,
    /// A census of the custom fields, for Results.
    pub columns: bool,
}

impl Wanted {
    /// Whether runs that are not loaded could change what is on screen.
    pub fn needs_every_run(&self) -> bool {
        self.criteria.narrows() || self.sort != Sort::default() || self.figures
    }
}

#[derive(Default)]
pub struct Shown {
    wanted: Wanted,
    selection: Selection,
    sorter: Sorter,
    pub census: Census,
    pub is_finished: bool,
    /// Changes when these become another list, and not just the same one updated.
    pub identity: u32,
}

impl Shown {
    /// Goes on from where it stopped, until it is finished or `has_time` says no.
    pub fn update(&mut self, history: &History, wanted: &Wanted, has_time: &dyn Fn() -> bool) {
        let before = std::mem::replace(&mut self.wanted, wanted.clone());
        let is_same_list = before.criteria == wanted.criteria && before.sort == wanted.sort;
        self.identity += u32::from(!is_same_list);
        // A list that grew shorter for a moment would lose the reader's place.
        let at_least = if before == *wanted { self.selection.examined } else { 0 };
        let starts_again = (wanted.columns && self.census.forget_dropped_runs(history)) || before != *wanted;
        self.selection.rewind(history, &wanted.criteria, starts_again);
        self.sorter.rewind(&wanted.sort, self.selection.examined);

        while let Some(entry) = history.entries().get(self.selection.examined) {
            self.examine(entry);
            let examined = self.selection.examined;
            if examined > at_least && examined.is_multiple_of(RUNS_BETWEEN_CHECKS) && !has_time() {
                break;
            }
        }
        self.is_finished = self.selection.examined == history.len();
        self.sorter.settle(history);
    }

    fn examine(&mut self, entry: &Entry) {
        let position = self.selection.examined;
        if self.selection.examine(entry) && self.is_sorted() {
            self.sorter.add(position, entry);
        }
        if self.wanted.figures {
            entry.cause();
            entry.figures();
        }
        if self.wanted.columns {
            self.census.add(entry);
        }
    }

    pub fn positions(&self) -> &[usize] {
        if self.is_sorted() { self.sorter.positions() } else { self.newest_first() }
    }

    pub fn newest_first(&self) -> &[usize] {
        self.selection.positions()
    }

    /// The runs that counts and figures are over: those that the search finds, whatever their badge or cause.
    pub fn in_scope(&self) -> &[usize] {
        self.selection.found()
    }

    /// How much of what is loaded has been looked at.
    pub fn coverage(&self, loaded: Coverage) -> Coverage {
        if self.is_finished {
            return loaded;
        }
        Coverage { loaded: self.selection.examined, is_complete: false, since: None, ..loaded }
    }

    pub fn is_sorted(&self) -> bool {
        self.wanted.sort != Sort::default()
    }

    /// Where on screen the run at a position of the history is.
    pub fn index_of(&self, position: usize) -> Option<usize> {
        if self.is_sorted() {
            self.sorter.index_of(position)
        } else {
            self.newest_first().binary_search(&position).ok()
        }
    }
}
