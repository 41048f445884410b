//! When to poll next, from the time and what became of the last request.

use super::{Fault, FaultKind};

const BUSY_MILLIS: f64 = 3_000.0;
const IDLE_MILLIS: f64 = 15_000.0;
/// Also the longest wait after a failure.
const HIDDEN_MILLIS: f64 = 60_000.0;

/// Milliseconds on a clock that nobody sets, from any origin.
pub type Moment = f64;

#[derive(Clone, Debug, Default)]
pub struct Schedule {
    /// When the last poll ended. `None` where one is wanted at once.
    polled_at: Option<Moment>,
    /// When to try again after a failure.
    retry_at: Option<Moment>,
    failures: u32,
    is_hidden: bool,
}

impl Schedule {
    /// Infinite where only the user can bring on a poll.
    pub fn due_at(&self, is_busy: bool) -> Moment {
        let interval = match (self.is_hidden, self.retry_at) {
            (true, _) => HIDDEN_MILLIS,
            (_, Some(_)) => 0.0,
            _ if is_busy => BUSY_MILLIS,
            _ => IDLE_MILLIS,
        };
        self.polled_at
            .map_or(Moment::NEG_INFINITY, |at| at + interval)
            .max(self.retry_at.unwrap_or(Moment::NEG_INFINITY))
    }

    /// After a failure, nothing is asked until a poll is due.
    pub fn is_backing_off(&self) -> bool {
        self.retry_at.is_some()
    }

    pub fn poll_at_once(&mut self) {
        (self.polled_at, self.retry_at) = (None, None);
    }

    pub fn set_hidden(&mut self, is_hidden: bool) {
        if std::mem::replace(&mut self.is_hidden, is_hidden) && !is_hidden && self.retry_at != Some(Moment::INFINITY) {
            self.poll_at_once();
        }
    }

    pub fn start_poll(&mut self, now: Moment) {
        (self.polled_at, self.retry_at) = (Some(now), None);
    }

    pub fn end_poll(&mut self, now: Moment) {
        self.polled_at = self.polled_at.map(|_| now);
    }

    pub fn recover(&mut self) {
        self.failures = 0;
    }

    /// `chance`, from 0 to 1, keeps many tabs from retrying together.
    pub fn fail(&mut self, fault: &Fault, now: Moment, chance: f64) {
        self.failures += 1;
        // A proxy can answer anything for a while, so only the service's own word ends the polling.
        let longest = match fault.kind {
            FaultKind::NotFound => Moment::INFINITY,
            _ if fault.is_lasting() => HIDDEN_MILLIS,
            _ => (BUSY_MILLIS * f64::from(1_u32 << self.failures.min(8))).min(HIDDEN_MILLIS),
        };
        // A poll that was asked for meanwhile still goes out.
        self.retry_at = self.polled_at.map(|_| now + longest * (0.5 + chance / 2.0));
        self.end_poll(now);
    }
}
