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
    /// Its runs in equal stretches of time, from the oldest loaded run to the newest.
    pub trend: [usize; TREND_STEPS],
    /// How many judged runs are newer than its newest, and than its oldest.
    ranks: [usize; 2],
    has_success_since: bool,
}

impl CauseGroup {
    /// One that strikes every fifth run is not mended by three good ones: it takes twice its usual gap, and a success.
    pub fn is_still_happening(&self) -> bool {
        let [since, until_oldest] = self.ranks;
        let others_between = until_oldest - since + 1 - self.count;
        !self.has_success_since || since * (self.count - 1).max(1) <= 2 * others_between
    }
}

/// Every cause among the runs that need attention, the most frequent first.
pub fn recurring_causes(history: &History) -> Vec<CauseGroup> {
    let millis = |run: &Run| run.created_at().map(Time::millis);
    let (first, last) =
        (history.runs().rev().find_map(millis).unwrap_or(0), history.runs().find_map(millis).unwrap_or(0));
    let (mut groups, mut indices) = (Vec::<CauseGroup>::new(), FxHashMap::default());
    let mut has_success_since = false;
    for (rank, entry) in history.entries().iter().filter(|it| BadgeKind::of(&it.run).is_judged()).enumerate() {
        let (Some(id), run) = (entry.cause(), &entry.run) else {
            has_success_since = true;
            continue;
        };
        let index = *indices.entry(id).or_insert(groups.len());
        if index == groups.len() {
            let (newest, oldest, trend) = (run.clone(), run.clone(), [0; TREND_STEPS]);
            groups.push(CauseGroup { id, count: 0, newest, oldest, trend, ranks: [rank; 2], has_success_since });
        }
        let Some(group) = groups.get_mut(index) else { continue };
        (group.count, group.oldest, group.ranks[1]) = (group.count + 1, run.clone(), rank);
        let step = (millis(run).unwrap_or(first) - first) * TREND_STEPS as i64 / (last - first + 1);
        group.trend.get_mut(step as usize).into_iter().for_each(|count| *count += 1);
    }
    let count = |index: usize| groups.get(index).map(|group| group.count);
    let order = sorted_indices(groups.len(), &|a, b| count(b).cmp(&count(a)));
    order.into_iter().filter_map(|index| groups.get(index).cloned()).collect()
}
