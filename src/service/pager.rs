//! Which page to ask for next, so that the history has no gap, no stale run and none that was deleted.
//!
//! The service lists runs newest first by offset. Offsets shift as runs come and go, and runs with the same time come in
//! any order. So the pager checks its work by counting: above its floor, it should hold as many runs as the service has.

use rustc_hash::FxHashSet;

use super::page::{Floor, PAGE, Page, Reply};
use super::watch::pages_to_poll;
use crate::history::{Coverage, History, News};
use crate::run::{Batch, MAX_RUNS, Rejection, Run, Time};

/// The most further pages that one poll reads for runs that can change. With more, polls take turns.
const WATCHED_PAGES: usize = 3;
/// How many times the whole list may be read to no effect, before a count that does not add up is given up on.
const FRUITLESS_PASSES: usize = 6;
/// How many runs of one instant are read unasked.
const MOST_TIES: usize = 1_000;

/// Why a page is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    /// A poll reads from the top until it meets runs that it knows.
    Top,
    /// It then reads the older runs that can still change.
    Watch,
    /// Where too many runs are held, the oldest are the likeliest to have been deleted.
    Floor,
    /// Otherwise every loaded page is read again, until the count adds up.
    Sweep,
    Older,
}

#[derive(Clone, Debug, Default)]
pub struct Pager {
    total: usize,
    /// Whether the service gives its `total`. A guess at it cannot show that runs were deleted.
    is_counted: bool,
    /// `None` until the first reply.
    floor: Option<Floor>,
    /// How many of the ties below the floor have been passed.
    ties_read: usize,
    /// Runs created after this are news, and the rest are history.
    watched_from: Option<Time>,
    /// Whether the runs that tie with the first reply's newest are still being read, to tell later ones from them.
    is_starting: bool,
    /// Entries that are not runs, by rank.
    rejected: Vec<(usize, Rejection)>,
    /// The poll's next page from the top, and the time of the newest run that was known before it.
    top: Option<(Page, Option<Time>)>,
    /// The poll's other pages, last first.
    watched: Vec<Page>,
    turn: usize,
    audit: Audit,
}

/// The search for why the count does not add up.
#[derive(Clone, Debug, Default)]
struct Audit {
    has_checked_floor: bool,
    offset: usize,
    /// The ids that this pass has met, unless the list has changed under it.
    seen: Option<FxHashSet<String>>,
    /// Requests in a row, other than polls, that changed nothing.
    fruitless: usize,
    /// A difference that no page explains.
    tolerated: isize,
}

impl Pager {
    pub fn coverage(&self, history: &History) -> Coverage {
        let adds_up = self.shortfall(history) == 0;
        Coverage {
            loaded: history.len(),
            total: self.floor.map(|_| self.total),
            is_complete: adds_up && self.floor == Some(Floor::BOTTOM),
            since: self.floor.and_then(|floor| floor.time).filter(|_| adds_up),
        }
    }

    /// The entries that are not runs, each with its offset in the service's list.
    pub fn rejected(&self) -> Vec<(usize, Rejection)> {
        self.rejected.iter().map(|(rank, reason)| (self.total.saturating_sub(*rank), *reason)).collect()
    }

    pub fn has_older(&self, history: &History) -> bool {
        self.floor.is_some_and(|floor| floor != Floor::BOTTOM) && history.len() < MAX_RUNS
    }

    /// Plans a poll. A thorough one takes no turns, and looks again into a count that was given up on.
    pub fn start_poll(&mut self, history: &History, is_thorough: bool) {
        let mut pages = pages_to_poll(history, self.rejected.len());
        let watched = pages.split_off(1);
        let turns = watched.iter().cycle().skip(self.turn % watched.len().max(1));
        self.watched =
            turns.take(if is_thorough { watched.len() } else { watched.len().min(WATCHED_PAGES) }).copied().collect();
        self.turn = self.turn.wrapping_add(WATCHED_PAGES);
        let newest = history.get(0).and_then(Run::created_at).or(self.floor.and_then(|floor| floor.time));
        // A poll that was cut short has yet to meet the runs that it was looking for.
        let known = self.top.map_or(newest, |(_, known)| known);
        self.top = pages.pop().filter(|_| self.floor.is_some()).map(|page| (page, known));
        if is_thorough {
            self.audit.tolerated = 0;
        }
    }

    /// Whether a poll has pages left to read.
    pub fn is_polling(&self) -> bool {
        self.floor.is_none() || self.top.is_some() || !self.watched.is_empty()
    }

    /// The next page to ask for. It stays the same until [`Pager::accept`] is given its reply.
    pub fn next(&self, history: &History, wants_older: bool) -> Option<Page> {
        let (step, page) = self.step(history);
        (step != Step::Older || ((wants_older || self.is_starting) && self.has_older(history))).then_some(page)
    }

    fn step(&self, history: &History) -> (Step, Page) {
        let Some(floor) = self.floor else { return (Step::Top, Page::FIRST) };
        let (above, shortfall) = (self.held_above(floor, history), self.shortfall(history) - self.audit.tolerated);
        match (self.top, self.watched.last()) {
            (Some((page, _)), _) => (Step::Top, page),
            (_, Some(page)) => (Step::Watch, *page),
            _ if shortfall < 0 && !self.audit.has_checked_floor => {
                (Step::Floor, Page::at(above.min(self.total).saturating_sub(PAGE / 2)))
            }
            _ if shortfall != 0 => (Step::Sweep, Page::at(self.audit.offset)),
            // From the oldest group of ties, to read it whole.
            _ => (Step::Older, Page::at(above + self.ties_read.saturating_sub(PAGE / 2))),
        }
    }

    fn held_above(&self, floor: Floor, history: &History) -> usize {
        // Runs whose time is unreadable sort last in the history, wherever the service has them.
        let runs = history.newer_than(floor.time) + history.len() - history.newer_than(None);
        runs + self.rejected.iter().filter(|(rank, _)| *rank > floor.rank).count()
    }

    /// How many more runs the service has above the floor than the history does.
    fn shortfall(&self, history: &History) -> isize {
        let Some(floor) = self.floor else { return 0 };
        let shortfall = self.total as isize - (floor.rank + self.held_above(floor, history)) as isize;
        if self.is_counted { shortfall } else { shortfall.max(0) }
    }

    /// Takes the reply to the page that [`Pager::next`] gave into the history.
    pub fn accept(&mut self, batch: Batch, history: &mut History) -> News {
        let ((step, page), revision) = (self.step(history), history.revision());
        let reply = Reply::new(page, &batch, self.total);
        let growth = reply.total as isize - std::mem::replace(&mut self.total, reply.total) as isize;
        self.is_counted = batch.total.is_some();
        if step == Step::Sweep && page.offset == 0 {
            // Ranks shift as runs are deleted, so these are counted afresh.
            self.rejected.clear();
        }
        self.rejected.retain(|(rank, _)| *rank > reply.rank_at(0) || *rank <= reply.rank_below());
        self.rejected.extend(batch.rejected.iter().map(|(index, reason)| (reply.rank_at(*index), *reason)));
        let Some(floor) = self.floor else {
            self.lower_floor(&reply, Floor { time: None, rank: self.total });
            self.watched_from = batch.runs.iter().filter_map(Run::created_at).max();
            self.is_starting = true;
            history.merge(self.down_to_floor(batch.runs), &|_| false);
            self.finish_starting(history);
            return News::default();
        };
        let shown = reply.floor_at(floor.time).filter(|_| floor.time.is_some()).unwrap_or(floor);
        self.floor = Some(shown);
        self.watched.iter_mut().for_each(|page| page.offset = page.offset.saturating_add_signed(growth.max(0)));
        match step {
            Step::Top => self.top = self.top.and_then(|(_, known)| next_from_top(&reply, known)),
            Step::Watch => drop(self.watched.pop()),
            // A list that has shrunk may have moved runs out of this page's reach.
            Step::Older if growth >= 0 => self.lower_floor(&reply, shown),
            _ => {}
        }
        let ends_sweep = reply.gets_past(shown.time) || (shown.time.is_some() && reply.oldest() == shown.time);
        let next_offset = if ends_sweep { 0 } else { reply.next_page().offset };

        let listed: FxHashSet<&str> = batch.runs.iter().map(Run::id).collect();
        history.remove(reply.span_in(history), &|run| !listed.contains(run.id()));
        self.audit.note(step, page, growth, &batch);
        let runs = self.down_to_floor(batch.runs);
        let news = history.merge(runs, &|run| self.watched_from.is_none_or(|from| run.created_at() > Some(from)));
        if step == Step::Sweep {
            self.advance_sweep(next_offset, history);
        }
        self.take_stock(step, history.revision() != revision, history);
        news
    }

    /// Without the runs that would leave a gap, or that have no time to show them to be below the floor.
    fn down_to_floor(&self, mut runs: Vec<Run>) -> Vec<Run> {
        let (lowest, mut is_above) = (self.floor.and_then(|floor| floor.time), true);
        runs.retain(|run| {
            is_above &= run.created_at().is_none() || run.created_at() > lowest;
            is_above || run.created_at() >= lowest
        });
        runs
    }

    fn lower_floor(&mut self, reply: &Reply<'_>, floor: Floor) {
        let lower = reply.last_group().filter(|group| group.rank <= floor.rank).unwrap_or(floor);
        let ties_read = lower.rank.saturating_sub(reply.rank_below());
        // A short page that gets no further ends the list whatever the count says, or it would be asked for again.
        let is_stuck = reply.is_short() && self.floor == Some(lower) && ties_read <= self.ties_read;
        (self.floor, self.ties_read) =
            if reply.rank_below() == 0 || is_stuck { (Some(Floor::BOTTOM), 0) } else { (Some(lower), ties_read) };
    }

    /// Ties too many for one page are never all listed at once, so there a run is gone if a whole pass did not meet it.
    fn advance_sweep(&mut self, offset: usize, history: &mut History) {
        self.audit.offset = offset;
        if let (0, Some(floor)) = (offset, self.floor)
            && let Some(seen) = self.audit.seen.take().filter(|_| self.shortfall(history) < 0)
        {
            let end = if floor == Floor::BOTTOM { history.len() } else { history.newer_than(floor.time) };
            history.remove(0..end, &|run| !seen.contains(run.id()));
        }
    }

    fn take_stock(&mut self, step: Step, has_changed: bool, history: &History) {
        let is_poll = matches!(step, Step::Top | Step::Watch);
        self.audit.fruitless = if has_changed { 0 } else { self.audit.fruitless + usize::from(!is_poll) };
        if self.audit.fruitless > FRUITLESS_PASSES * (history.len() / PAGE + 1) {
            self.floor = Some(Floor::BOTTOM);
            self.audit = Audit { tolerated: self.shortfall(history), ..Audit::default() };
        } else if [0, self.audit.tolerated].contains(&self.shortfall(history)) {
            self.audit =
                Audit { tolerated: self.shortfall(history), fruitless: self.audit.fruitless, ..Audit::default() };
        }
        self.finish_starting(history);
    }

    fn finish_starting(&mut self, history: &History) {
        let lowest = self.floor.and_then(|floor| floor.time);
        let has_every_tie = lowest < self.watched_from && self.shortfall(history) <= self.audit.tolerated;
        if self.is_starting && (has_every_tie || self.watched_from.is_none() || history.len() >= MOST_TIES) {
            (self.is_starting, self.watched_from) = (false, lowest);
        }
    }
}

fn next_from_top(reply: &Reply<'_>, known: Option<Time>) -> Option<(Page, Option<Time>)> {
    let next = reply.next_page();
    let is_in_endless_ties = reply.oldest() == known && (known.is_none() || next.offset >= MOST_TIES);
    (!reply.gets_past(known) && !is_in_endless_ties).then_some((next, known))
}

impl Audit {
    fn note(&mut self, step: Step, page: Page, growth: isize, batch: &Batch) {
        self.has_checked_floor |= step == Step::Floor;
        if step == Step::Sweep && page.offset == 0 {
            self.seen = Some(FxHashSet::default());
        } else if growth != 0 {
            self.seen = None;
        }
        self.seen.iter_mut().for_each(|seen| seen.extend(batch.runs.iter().map(|run| run.id().to_owned())));
    }
}
