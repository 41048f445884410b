//! Reading a run's logs: their end first, again while more is to come, and earlier output on request.

use leptos::prelude::*;

use super::files::download_text;
use super::host::Host;
use super::rows::{LogsState, Rows};
use super::tasks::Tasks;
use crate::run::{Run, Time};
use crate::service::{Fault, FaultKind, Logs, Method};

/// A page holds up to two mebibytes, which takes a slow link a while.
const TIMEOUT_MILLIS: u32 = 120_000;
const REREAD_MILLIS: i64 = 3_000;
/// A script calls back before it exits, so its output is stored a little after its run ends.
const GRACE_MILLIS: i64 = 30_000;
/// One request for output goes on until it has this much, or has read this many pages.
const SCREENFUL: (usize, usize) = (32_000, 5);
const MAX_MEGABYTES: usize = 200;

#[derive(Clone, Copy)]
pub struct LogReader {
    rows: Rows,
    host: Host,
    tasks: Tasks,
}

#[derive(Clone, Copy, PartialEq)]
enum Want {
    End,
    Earlier,
    All,
}

impl LogsState {
    /// Whether output may yet be stored.
    pub fn is_awaited(&self, run: &Run, now: Time) -> bool {
        let is_recent = |end: Time| now.since(end).is_some_and(|age| age < GRACE_MILLIS);
        let has_just_ended = [self.ended_at, run.lifecycle().completed_at].into_iter().flatten().any(is_recent);
        !self.logs.has_ended()
            && (run.status().is_in_flight() || has_just_ended || self.last_read.is_some_and(|it| it.1))
    }
}

impl LogReader {
    pub fn new(rows: Rows, host: Host) -> Self {
        Self { rows, host, tasks: Tasks::default() }
    }

    /// For an effect, which then runs again whenever another read could be due.
    pub fn keep_current(self, run: &Run, state: &LogsState) {
        let Some((read_at, was_in_flight)) = state.last_read else { return self.reload(run) };
        if state.is_loading || state.fault.is_some() || !state.is_awaited(run, self.host.clock.now()) {
            return;
        }
        let has_waited = self.host.clock.ticking().since(read_at).is_none_or(|age| age >= REREAD_MILLIS);
        let is_due = if run.status().is_in_flight() {
            has_waited && state.logs.bytes() == 0
        } else {
            has_waited || was_in_flight
        };
        if is_due {
            self.reload(run);
        }
    }

    pub fn reload(self, run: &Run) {
        self.read(run, Want::End);
    }

    pub fn load_earlier(self, run: &Run) {
        self.read(run, Want::Earlier);
    }

    pub fn download(self, run: &Run) {
        self.read(run, Want::All);
    }

    fn read(self, run: &Run, want: Want) {
        let (before, now, run) = (untrack(|| self.rows.get(run.id())).logs, self.host.clock.now(), run.clone());
        if before.is_loading {
            return;
        }
        let is_in_flight = run.status().is_in_flight();
        let mut state = LogsState { is_loading: true, fault: None, ..before };
        if want == Want::End {
            let has_just_ended =
                state.last_read.replace((now, is_in_flight)).is_some_and(|(_, was)| was && !is_in_flight);
            state.ended_at = state.ended_at.or(has_just_ended.then_some(now));
        }
        self.rows.change(run.id(), &|held| held.logs = state.clone());
        self.tasks.spawn(Box::pin(async move {
            let mut logs = if want == Want::End { Logs::default() } else { state.logs.clone() };
            let fault = self.read_pages(&run, &mut logs, want).await.err();
            if want == Want::All && fault.is_none() {
                let streams: Vec<String> = logs.streams().into_iter().filter(|stream| !stream.is_empty()).collect();
                download_text(&streams.join("\n"), "logs.txt");
            }
            // A reload that fails keeps what was shown.
            let logs = if want != Want::All && logs.has_begun() { logs } else { state.logs.clone() };
            self.rows.change(run.id(), &|held| {
                held.logs = LogsState { logs: logs.clone(), is_loading: false, fault: fault.clone(), ..state };
            });
        }));
    }

    async fn read_pages(self, run: &Run, logs: &mut Logs, want: Want) -> Result<(), Fault> {
        let (search_url, command) =
            (self.host.settings.read_untracked().logs_url.clone(), run.command_id().unwrap_or_default());
        let (enough, pages) =
            if want == Want::All { (usize::MAX, usize::MAX) } else { (logs.bytes() + SCREENFUL.0, SCREENFUL.1) };
        for _ in 0..pages {
            let Some(url) = logs.next_url(&search_url, &command).filter(|_| logs.bytes() < enough) else { break };
            if logs.bytes() > MAX_MEGABYTES * 1_000_000 {
                let detail =
                    self.host.locale.get_untracked().format("logs.too-large", &[("limit", &MAX_MEGABYTES.to_string())]);
                return Err(Fault { detail, ..FaultKind::Stopped.into() });
            }
            logs.add_page(&self.host.send(Method::Get, url, TIMEOUT_MILLIS).await?)?;
        }
        Ok(())
    }
}
