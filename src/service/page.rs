//! One page of the service's list, and where its reply lies in that list.

use crate::run::{Batch, Run, Time};

/// The most that the service allows.
pub(super) const PAGE: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    pub offset: usize,
    pub limit: usize,
}

impl Page {
    pub const FIRST: Self = Self { offset: 0, limit: PAGE };
}

/// A line across the list, between the runs that are newer than `time` and the `rank` runs that are not.
#[derive(Clone, Copy, Debug)]
pub(super) struct Floor {
    pub time: Option<Time>,
    pub rank: usize,
}

impl Floor {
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

    /// The floor at a time, if the page shows both of its sides.
    pub fn floor_at(&self, time: Option<Time>) -> Option<Floor> {
        let mut index = self.batch.runs.iter().position(|run| run.created_at().is_some_and(|it| Some(it) <= time))?;
        let is_shown = index > 0 || self.page.offset == 0;
        for (rejected, _) in &self.batch.rejected {
            index += usize::from(*rejected <= index);
        }
        is_shown.then(|| Floor { time, rank: self.rank_at(index) })
    }

    /// Where the page's last group of ties begins. More of that group may follow the page.
    pub fn last_group(&self) -> Option<Floor> {
        self.floor_at(self.batch.runs.iter().rev().find_map(Run::created_at))
    }

    /// Where the following page starts, if there is one.
    pub fn next_offset(&self) -> Option<usize> {
        let overlap = self.last_group().map_or(0, |group| group.overlap(self.rank_below()));
        let offset = (self.page.offset + self.batch.entries()).saturating_sub(overlap);
        (self.rank_below() > 0 && offset > self.page.offset).then_some(offset)
    }
}
