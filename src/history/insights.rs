//! Figures over the loaded runs.

use super::order::sorted_indices;
use super::{Counts, Coverage, History};
use crate::run::{RunStatus, Time};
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
    pub fn of(history: &History) -> Self {
        let mut insights = Self::default();
        let mut durations = Vec::new();
        for entry in history.entries() {
            let run = &entry.run;
            let (duration, cost) = *entry.figures.get_or_init(|| {
                let lifecycle = run.lifecycle();
                (lifecycle.duration(), lifecycle.cost)
            });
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

/// The badges of each day, given the instants at which the days begin, newest first. `None` for a day not loaded.
pub fn outcomes_by_day(history: &History, coverage: &Coverage, day_starts: &[Time]) -> Vec<Option<Counts>> {
    let mut days = vec![Counts::default(); day_starts.len()];
    for run in history.runs().take_while(|run| run.created_at().as_ref() >= day_starts.last()) {
        let day = day_starts.partition_point(|start| Some(*start) > run.created_at());
        days.get_mut(day).into_iter().for_each(|counts| counts.add(run));
    }
    days.into_iter().zip(day_starts).map(|(counts, start)| coverage.covers(*start).then_some(counts)).collect()
}
