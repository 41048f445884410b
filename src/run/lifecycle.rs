//! The run layer: whether the system finished the run.

use std::borrow::Cow;

use super::{Json, Time, is_spelling_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunStatus {
    Pending,
    Running,
    Completed,
    Failed,
    Cancelled,
    Skipped,
    /// A status that this release does not know, or none.
    Other,
}

impl RunStatus {
    pub(super) fn read(value: Json<'_>) -> Self {
        let status = value.as_str().unwrap_or_default();
        let known = [
            ("completed", Self::Completed),
            ("failed", Self::Failed),
            ("pending", Self::Pending),
            ("running", Self::Running),
            ("cancelled", Self::Cancelled),
            ("skipped", Self::Skipped),
        ];
        known.into_iter().find(|(name, _)| is_spelling_of(&status, name)).map_or(Self::Other, |(_, status)| status)
    }

    pub fn is_in_flight(self) -> bool {
        matches!(self, Self::Pending | Self::Running)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lifecycle<'a> {
    pub status: RunStatus,
    pub status_as_sent: Option<Cow<'a, str>>,
    pub trigger: Option<Cow<'a, str>>,
    /// Free text that stays set after the run ends.
    pub phase: Option<Cow<'a, str>>,
    /// In US dollars.
    pub cost: Option<f64>,
    pub created_at: Option<Time>,
    pub started_at: Option<Time>,
    pub completed_at: Option<Time>,
    pub timeout_at: Option<Time>,
    pub(super) is_ended_by_watchdog: bool,
}

impl Lifecycle<'_> {
    /// The time that a row shows.
    pub fn time(&self) -> Option<Time> {
        self.started_at.or(self.created_at)
    }

    /// Milliseconds from start to end. The watchdog's wait is no measure of the work.
    pub fn duration(&self) -> Option<i64> {
        self.completed_at.filter(|_| !self.status.is_in_flight() && !self.is_ended_by_watchdog)?.since(self.started_at?)
    }

    /// The duration, which for a running run is the time so far.
    pub fn elapsed(&self, now: Time) -> Option<i64> {
        match self.status {
            RunStatus::Running => Some(now.since(self.started_at?).unwrap_or(0)),
            _ => self.duration(),
        }
    }
}
