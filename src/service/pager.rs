//! Which page to ask for next, so that the history has no gap and no stale run.
//!
//! The service lists runs newest first by offset. Offsets shift as runs arrive, and runs with the same time come in
//! any order. Two things hold still: a run's *rank*, counted from the oldest, and how many runs are newer than a time.
//! So the pager steers by rank, and checks its work by counting.

use super::page::{Floor, PAGE, Page, Reply};
use super::watch::pages_to_poll;
use crate::history::{History, News};
use crate::run::{Batch, MAX_RUNS, Rejection, Run, Time};

/// The most further pages that one poll reads for runs that can change. With more, polls take turns.
const WATCHED_PAGES: usize = 3;
/// How many times the whole list may be read without finding a run, before those that are missing are given up on.
const FRUITLESS_PASSES: usize = 6;

#[derive(Clone, Debug, Default)]
pub struct Pager {
    total: usize,
    /// `None` until the first reply.
    floor: Option<Floor>,
    /// How many of the oldest runs have not been reached.
    unread: usize,
    /// Runs created after this are news, and the rest are history.
    watched_from: Option<Time>,
    /// Entries that are not runs, by rank.
    rejected: Vec<(usize, Rejection)>,
    /// The pages that the current poll has yet to read, last first.
    poll: Vec<Page>,
    turn: usize,
    /// Where the search for missing runs goes on.
    sweep_offset: usize,
    /// Requests in a row, other than polls, that found no new run.
    fruitless: usize,
    given_up: usize,
}

impl Pager {
    /// How many runs the service has, once it has answered.
    pub fn total(&self) -> Option<usize> {
        self.floor.map(|_| self.total)
    }

    /// The entries that are not runs, each with its offset in the service's list.
    pub fn rejected(&self) -> Vec<(usize, Rejection)> {
        self.rejected.iter().map(|(rank, reason)| (self.total.saturating_sub(*rank), *reason)).collect()
    }

    /// Whether there is nothing left to ask for, even if older runs are wanted.
    pub fn is_exhausted(&self, history: &History) -> bool {
        self.floor.is_some() && self.older(history).is_none() && self.missing(history) == 0
    }

    /// Whether every run of the service has been read.
    pub fn is_complete(&self, history: &History) -> bool {
        self.floor.is_some() && history.len() + self.rejected.len() >= self.total
    }

    /// Lets the search for missing runs start over.
    pub fn try_again(&mut self) {
        self.given_up = 0;
    }

    /// Plans a poll: the newest runs, and the pages that hold older ones that can still change.
    pub fn start_poll(&mut self, history: &History) {
        let mut pages = pages_to_poll(history, self.rejected.len());
        let watched = pages.split_off(1);
        let turns = watched.iter().cycle().skip(self.turn % watched.len().max(1));
        self.poll = turns.take(watched.len().min(WATCHED_PAGES)).copied().chain(pages).collect();
        self.turn = self.turn.wrapping_add(WATCHED_PAGES);
    }

    /// The next page to ask for. It stays the same until [`Pager::accept`] is given its reply.
    pub fn next(&self, history: &History, wants_older: bool) -> Option<Page> {
        if self.floor.is_none() {
            return Some(Page::FIRST);
        }
        let sweep = || (self.missing(history) > 0).then_some(Page { offset: self.sweep_offset, limit: PAGE });
        self.poll.last().copied().or_else(sweep).or_else(|| self.older(history).filter(|_| wants_older))
    }

    /// Starts at the oldest group of ties, to read it whole.
    fn older(&self, history: &History) -> Option<Page> {
        let offset = self.total.saturating_sub(self.unread + self.floor?.overlap(self.unread));
        (self.unread > 0 && history.len() < MAX_RUNS).then_some(Page { offset, limit: PAGE })
    }

    /// How many runs above the floor the service has and the history lacks.
    fn missing(&self, history: &History) -> usize {
        let Some(floor) = self.floor else { return 0 };
        // Runs whose time is unreadable sort last in the history, wherever the service has them.
        let held = history.newer_than(floor.time) + history.len() - history.newer_than(None);
        let rejected = self.rejected.iter().filter(|(rank, _)| *rank > floor.rank).count();
        self.total.saturating_sub(floor.rank + held + rejected + self.given_up)
    }

    /// Whether a poll has pages left to read.
    pub fn is_polling(&self) -> bool {
        !self.poll.is_empty()
    }

    /// Merges the reply to `page` into the history.
    pub fn accept(&mut self, page: Page, batch: Batch, history: &mut History) -> News {
        let was_polling = self.poll.pop_if(|planned| *planned == page).is_some();
        let was_sweeping = !was_polling && self.missing(history) > 0;
        let reply = Reply::new(page, &batch, self.total);
        if batch.total.is_some() && reply.total < history.len() {
            // Runs were deleted, and nothing says which: start again from the top.
            *self = Self::default();
            if page != Page::FIRST {
                return News::default();
            }
        }
        let arrivals = reply.total.saturating_sub(std::mem::replace(&mut self.total, reply.total));
        self.poll.iter_mut().for_each(|page| page.offset += arrivals);
        self.rejected.retain(|(rank, _)| *rank > reply.rank_at(0) || *rank <= reply.rank_below());
        self.rejected.extend(batch.rejected.iter().map(|(index, reason)| (reply.rank_at(*index), *reason)));

        let Some(floor) = self.floor else {
            self.unread = reply.rank_below();
            self.lower_floor(&reply, Floor { time: None, rank: self.total });
            self.watched_from = batch.runs.iter().filter_map(Run::created_at).min().filter(|_| self.unread > 0);
            history.replace(batch.runs, None);
            return News::default();
        };
        // A run can also arrive at or below the floor, as a tie.
        let corrected = reply.floor_at(floor.time).filter(|_| floor.rank > 0).unwrap_or(floor);
        self.unread += corrected.rank.saturating_sub(floor.rank);
        self.floor = Some(corrected);
        if !was_polling && !was_sweeping {
            // A short page that gets no further ends the list whatever the count says, or it would be asked for again.
            let is_last = batch.entries() < page.limit && reply.rank_below() >= self.unread;
            self.unread = if is_last { 0 } else { self.unread.min(reply.rank_below()) };
            self.lower_floor(&reply, corrected);
        }
        let sweep_offset = reply.next_offset().filter(|_| reply.rank_below() >= corrected.rank);

        let known = history.len();
        let news = history.merge(batch.runs, &|run| self.watched_from.is_none_or(|from| run.created_at() > Some(from)));
        self.fruitless = if history.len() > known { 0 } else { self.fruitless + usize::from(!was_polling) };
        if self.fruitless > FRUITLESS_PASSES * (history.len() / PAGE + 1) {
            self.give_up(history);
        }
        if was_sweeping || self.missing(history) == 0 {
            self.sweep_offset = sweep_offset.filter(|_| self.missing(history) > 0).unwrap_or(0);
        }
        news
    }

    fn lower_floor(&mut self, reply: &Reply<'_>, floor: Floor) {
        let lower = reply.last_group().filter(|group| group.rank <= floor.rank).unwrap_or(floor);
        self.floor = Some(if self.unread == 0 { Floor { time: None, rank: 0 } } else { lower });
    }

    fn give_up(&mut self, history: &History) {
        (self.floor, self.unread, self.fruitless) = (Some(Floor { time: None, rank: 0 }), 0, 0);
        self.given_up += self.missing(history);
    }
}
