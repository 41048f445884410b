//! One page of the service's list, and what its reply proves about that list.

use std::ops::Range;

use crate::history::History;
use crate::run::{Batch, Run, Time};

/// The most that the service allows.
pub(super) const PAGE: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    pub offset: usize,
    pub limit: usize,
}

impl Page {
    pub const FIRST: Self = Self::at(0);

    pub(super) const fn at(offset: usize) -> Self {
        Self { offset, limit: PAGE }
    }
}

/// A line across the list, between the runs that are newer than `time` and the `rank` runs that are not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Floor {
    pub time: Option<Time>,
    pub rank: usize,
}

impl Floor {
    /// Below every run.
    pub const BOTTOM: Self = Self { time: None, rank: 0 };

    /// How far back the page after `rank` starts, to read the ties below this floor in one reply.
    pub fn overlap(self, rank: usize) -> usize {
        self.rank.saturating_sub(rank).min(PAGE / 2)
    }
}

pub(super) struct Reply<'a> {
    page: Page,
    batch: &'a Batch,
    pub total: usize,
}

impl<'a> Reply<'a> {
    pub fn new(page: Page, batch: &'a Batch, last_total: usize) -> Self {
        let end = page.offset + batch.entries();
        // Without a count, a full page means that there may be more.
        let total = batch.total.unwrap_or(if batch.entries() < page.limit { end } else { last_total.max(end + 1) });
        // The service counts and lists in two queries, and a run can arrive between them.
        Self { page, batch, total: if batch.entries() > 0 { total.max(end) } else { total } }
    }

    /// The rank of an entry of the page. The oldest run of all has rank 1.
    pub fn rank_at(&self, index: usize) -> usize {
        self.total.saturating_sub(self.page.offset + index)
    }

    /// How many runs follow the page.
    pub fn rank_below(&self) -> usize {
        self.rank_at(self.batch.entries())
    }

    pub fn is_short(&self) -> bool {
        self.batch.entries() < self.page.limit
    }

    pub fn oldest(&self) -> Option<Time> {
        self.batch.runs.iter().rev().find_map(Run::created_at)
    }

    /// Whether the page ends the list, or reaches runs older than a time.
    pub fn gets_past(&self, time: Option<Time>) -> bool {
        self.rank_below() == 0 || self.batch.entries() == 0 || self.oldest().is_some_and(|oldest| Some(oldest) < time)
    }

    /// The floor at a time, if the page shows both of its sides.
    pub fn floor_at(&self, time: Option<Time>) -> Option<Floor> {
        let is_below = |run: &Run| run.created_at().is_some_and(|it| Some(it) <= time);
        let Some(mut index) = self.batch.runs.iter().position(is_below) else {
            let shows_end = self.rank_below() == 0 && (self.page.offset == 0 || self.batch.entries() > 0);
            return shows_end.then_some(Floor::BOTTOM);
        };
        let is_shown = index > 0 || self.page.offset == 0;
        for (rejected, _) in &self.batch.rejected {
            index += usize::from(*rejected <= index);
        }
        is_shown.then(|| Floor { time, rank: self.rank_at(index) })
    }

    /// Where the page's last group of ties begins. More of that group may follow the page.
    pub fn last_group(&self) -> Option<Floor> {
        self.floor_at(Some(self.oldest()?))
    }

    /// The following page. It starts before the last group of ties, to have all of that group within it.
    pub fn next_page(&self) -> Page {
        let overlap = self.last_group().map_or(0, |group| group.overlap(self.rank_below())) + 1;
        Page::at((self.page.offset + self.batch.entries()).saturating_sub(overlap).max(self.page.offset + 1))
    }

    /// The positions in a history of the runs that the page would have to list. Ties at its edges may lie outside it.
    pub fn span_in(&self, history: &History) -> Range<usize> {
        let times = || self.batch.runs.iter().filter_map(Run::created_at);
        // A full page proves no end, since the count may be a moment older than the list.
        let (is_first, is_last) =
            (self.page.offset == 0, self.rank_below() == 0 && self.batch.entries() != self.page.limit);
        let dated = history.newer_than(None);
        let start = if is_first { 0 } else { times().next().map_or(dated, |first| history.as_new_as(Some(first))) };
        let end = match self.oldest() {
            _ if is_first && is_last => return 0..history.len(),
            _ if !times().is_sorted_by(|a, b| a >= b) => 0,
            _ if is_last => dated,
            oldest => oldest.map_or(0, |oldest| history.newer_than(Some(oldest))),
        };
        start.min(end)..end
    }
}
