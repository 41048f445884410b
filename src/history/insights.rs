//! Figures over some of a history's runs.

use std::ops::RangeInclusive;

use super::order::sorted_indices;
use super::{Counts, Coverage, Day, History, Span, Zone};
use crate::run::{Run, RunStatus, Time};
use crate::verdict::BadgeKind;

/// Skipped, cancelled and unfinished runs count as neither success nor failure.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insights {
    /// The runs that both rates are taken over.
    pub judged: usize,
    /// Runs whose badge is Successful.
    pub succeeded: usize,
    /// Runs that the system finished, whatever became of the task.
    pub completed: usize,
    /// Of the judged runs, in milliseconds.
    pub median_duration: Option<i64>,
    /// In US dollars, over the runs that report one.
    pub cost: f64,
    pub runs_with_cost: usize,
    pub last_success: Option<Time>,
}

impl Insights {
    pub fn of(history: &History, positions: &[usize]) -> Self {
        let mut insights = Self::default();
        let mut durations = Vec::new();
        for entry in history.entries_at(positions) {
            let (run, (duration, cost)) = (&entry.run, entry.figures());
            insights.cost += cost.unwrap_or_default();
            insights.runs_with_cost += usize::from(cost.is_some());
            let badge = BadgeKind::of(run);
            if badge.is_judged() {
                insights.judged += 1;
                insights.completed += usize::from(run.status() == RunStatus::Completed);
                durations.extend(duration);
            }
            if badge == BadgeKind::Successful {
                insights.succeeded += 1;
                insights.last_success = insights.last_success.or_else(|| run.lifecycle().time());
            }
        }
        Self { median_duration: median(&durations), ..insights }
    }
}

fn median(values: &[i64]) -> Option<i64> {
    let order = sorted_indices(values.len(), &|a, b| values.get(a).cmp(&values.get(b)));
    let ranked = |rank: usize| values.get(*order.get(rank)?);
    Some((ranked(values.len().checked_sub(1)? / 2)? + ranked(values.len() / 2)?) / 2)
}

/// The chart has at least two weeks, and at most a quarter.
const CHART_DAYS: RangeInclusive<i64> = 14..=92;

/// The badges of each day up to today, oldest first. `None` for a day that is not loaded.
pub fn outcomes_by_day(
    history: &History,
    positions: &[usize],
    coverage: Coverage,
    zone: &dyn Zone,
    now: Time,
) -> Vec<(Day, Option<Counts>)> {
    let Day(last) = zone.day_of(now.max(history.get(0).and_then(Run::created_at).unwrap_or(now)));
    let Day(oldest) = zone.day_of(history.runs().rev().find_map(Run::created_at).unwrap_or(now));
    let days = (last + 1 - oldest).clamp(*CHART_DAYS.start(), *CHART_DAYS.end());
    let outcomes = |day: Day| {
        let (from, until) = (zone.start_of(day), zone.start_of(Day(day.0 + 1)));
        let span = Span { from: Some(from), until: Some(until) };
        (day, coverage.covers(from).then(|| history.counts_at(history.within(positions, span))))
    };
    (last + 1 - days..=last).map(Day).map(outcomes).collect()
}
