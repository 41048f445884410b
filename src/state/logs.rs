//! Reading a run's logs: their end first, again while more is to come, and earlier output on request.

use leptos::prelude::*;

use super::files::download_text;
use super::host::Host;
use super::rows::Rows;
use super::tasks::Tasks;
use crate::run::Run;
use crate::service::{Fault, FaultKind, Logs, LogsState, Method};

/// A page holds up to two mebibytes, which takes a slow link a while.
const TIMEOUT_MILLIS: u32 = 120_000;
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

impl LogReader {
    pub fn new(rows: Rows, host: Host) -> Self {
        Self { rows, host, tasks: Tasks::default() }
    }

    /// For an effect, which then runs again whenever another read could be due.
    pub fn keep_current(self, run: &Run, state: &LogsState) {
        let clock = self.host.clock;
        if state.last_read.is_none() || (state.is_waiting(run, clock.now()) && state.is_due(run, clock.ticking())) {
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
        let (before, now, run) = (untrack(|| self.rows.of(run)).logs, self.host.clock.now(), run.clone());
        if before.is_loading {
            return;
        }
        let mut state = LogsState { command: run.command_id().map(String::from), is_loading: true, ..before };
        if want == Want::End {
            state.note_read(&run, now);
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
                held.logs = LogsState { logs: logs.clone(), is_loading: false, fault: fault.clone(), ..state.clone() };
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
