//! Runs that need attention, grouped by what went wrong.

use rustc_hash::FxHashMap;

use super::History;
use super::order::sorted_indices;
use crate::run::{Run, Time};
use crate::verdict::{BadgeKind, CauseId};

/// How many stretches of time a cause's trend has.
const TREND_STEPS: usize = 14;

#[derive(Clone, Debug, PartialEq)]
pub struct CauseGroup {
    pub id: CauseId,
    pub count: usize,
    /// Its line speaks for the group.
    pub newest: Run,
    pub oldest: Run,
    /// Its runs in equal stretches of time, from the oldest of the runs to the newest.
    pub trend: [usize; TREND_STEPS],
    /// How many runs of the whole history have it.
    strikes: usize,
    /// How many judged runs are newer than the newest of those, and than the oldest.
    ranks: [usize; 2],
    has_success_since: bool,
}

impl CauseGroup {
    /// One that strikes every fifth run is not mended by three good ones: it takes twice its usual gap, and a success.
    pub fn is_still_happening(&self) -> bool {
        let [since, until_oldest] = self.ranks;
        let others_between = until_oldest - since + 1 - self.strikes;
        !self.has_success_since || since * (self.strikes - 1).max(1) <= 2 * others_between
    }

    fn add(&mut self, run: &Run, trend_step: i64) {
        if self.count == 0 {
            self.newest = run.clone();
        }
        (self.count, self.oldest) = (self.count + 1, run.clone());
        self.trend.get_mut(trend_step as usize).into_iter().for_each(|count| *count += 1);
    }
}

/// Every cause among the runs at some positions, the most frequent first.
pub fn recurring_causes(history: &History, positions: &[usize]) -> Vec<CauseGroup> {
    let millis = |run: &Run| run.created_at().map(Time::millis);
    let times = || positions.iter().filter_map(|position| millis(history.get(*position)?));
    let (first, last) = (times().next_back().unwrap_or(0), times().next().unwrap_or(0));
    let (mut groups, mut indices) = (Vec::<CauseGroup>::new(), FxHashMap::default());
    let (mut has_success_since, mut positions) = (false, positions.iter().peekable());
    // Over every run, since those that a search leaves out also show whether a cause has stopped.
    let judged = history.entries().iter().enumerate().filter(|(_, it)| BadgeKind::of(&it.run).is_judged());
    for (rank, (position, entry)) in judged.enumerate() {
        let (Some(id), run) = (entry.cause(), &entry.run) else {
            has_success_since = true;
            continue;
        };
        let index = *indices.entry(id).or_insert(groups.len());
        if index == groups.len() {
            let (newest, oldest, trend) = (run.clone(), run.clone(), [0; TREND_STEPS]);
            let ranks = [rank; 2];
            groups.push(CauseGroup { id, count: 0, newest, oldest, trend, strikes: 0, ranks, has_success_since });
        }
        let Some(group) = groups.get_mut(index) else { continue };
        (group.strikes, group.ranks[1]) = (group.strikes + 1, rank);
        while positions.next_if(|it| **it < position).is_some() {}
        if positions.peek() == Some(&&position) {
            group.add(run, (millis(run).unwrap_or(first) - first) * TREND_STEPS as i64 / (last - first + 1));
        }
    }
    let count = |index: usize| groups.get(index).map(|group| group.count);
    let order = sorted_indices(groups.len(), &|a, b| count(b).cmp(&count(a)));
    order.into_iter().filter_map(|index| groups.get(index).filter(|group| group.count > 0).cloned()).collect()
}
