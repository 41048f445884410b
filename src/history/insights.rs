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
    pub fn task_success(&self) -> Option<f64> {
        (self.judged > 0).then(|| self.succeeded as f64 / self.judged as f64)
    }

    pub fn run_completion(&self) -> Option<f64> {
        (self.judged > 0).then(|| self.completed as f64 / self.judged as f64)
    }

    pub fn total_cost(&self) -> Option<f64> {
        (self.runs_with_cost > 0).then_some(self.cost)
    }

    pub fn cost_per_run(&self) -> Option<f64> {
        Some(self.total_cost()? / self.runs_with_cost as f64)
    }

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

/// The chart has at most a quarter, and for all time at least two weeks.
const CHART_DAYS: RangeInclusive<i64> = 14..=92;

/// The badges of each day of a span, up to today, oldest first. `None` for a day that is not loaded.
pub fn outcomes_by_day(
    history: &History,
    positions: &[usize],
    coverage: Coverage,
    span: Span,
    zone: &dyn Zone,
    now: Time,
) -> Vec<(Day, Option<Counts>)> {
    let latest = now.max(history.get(0).and_then(Run::created_at).unwrap_or(now));
    let Day(last) = zone.day_of(span.until.map_or(latest, |until| latest.min(Time::from_millis(until.millis() - 1))));
    let Day(first) = zone.day_of(span.from.or_else(|| history.runs().rev().find_map(Run::created_at)).unwrap_or(now));
    let days = (last + 1 - first).clamp(if span.from.is_some() { 0 } else { *CHART_DAYS.start() }, *CHART_DAYS.end());
    let outcomes = |day: Day| {
        let span = Span { from: span.from.max(Some(zone.start_of(day))), until: Some(zone.start_of(Day(day.0 + 1))) };
        (day, coverage.covers_all_of(span).then(|| history.counts_at(history.within(positions, span))))
    };
    (last + 1 - days..=last).map(Day).map(outcomes).collect()
}
