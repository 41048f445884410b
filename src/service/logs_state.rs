//! When to read open logs again.

use super::{Fault, Logs};
use crate::run::{Run, Time};

const REREAD_MILLIS: i64 = 3_000;
/// A script calls back before it exits, so its output is stored a little after its run ends.
const GRACE_MILLIS: i64 = 30_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LogsState {
    /// Whose they are. A lone run may have no id to tell it from the last.
    pub command: Option<String>,
    pub logs: Logs,
    pub is_loading: bool,
    pub fault: Option<Fault>,
    /// When their end was last read, and whether the run was in flight then.
    pub last_read: Option<(Time, bool)>,
    /// When the run was first seen to have ended, if that was while they were open.
    pub ended_at: Option<Time>,
}

impl LogsState {
    /// Whether output may yet be stored.
    pub fn is_awaited(&self, run: &Run, now: Time) -> bool {
        let is_recent = |end: Time| now.since(end).is_some_and(|age| age < GRACE_MILLIS);
        let has_just_ended = [self.ended_at, run.lifecycle().completed_at].into_iter().flatten().any(is_recent);
        !self.logs.has_ended()
            && (run.status().is_in_flight() || has_just_ended || self.last_read.is_some_and(|it| it.1))
    }

    /// Whether only time stands between now and another read.
    pub fn is_waiting(&self, run: &Run, now: Time) -> bool {
        !self.is_loading && !self.fault.as_ref().is_some_and(Fault::is_lasting) && self.is_awaited(run, now)
    }

    /// Output that is being read is not replaced while its run goes on.
    pub fn is_due(&self, run: &Run, now: Time) -> bool {
        let Some((read_at, was_in_flight)) = self.last_read else { return true };
        let has_waited = now.since(read_at).is_none_or(|age| age >= REREAD_MILLIS);
        if run.status().is_in_flight() { has_waited && self.logs.bytes() == 0 } else { has_waited || was_in_flight }
    }

    pub fn note_read(&mut self, run: &Run, now: Time) {
        let is_in_flight = run.status().is_in_flight();
        let has_just_ended = self.last_read.replace((now, is_in_flight)).is_some_and(|(_, was)| was && !is_in_flight);
        self.ended_at = self.ended_at.or(has_just_ended.then_some(now));
    }
}
