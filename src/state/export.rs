//! Exporting the runs that match, as the service has them now.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use web_sys::Blob;

use super::clock::moment;
use super::files::{FileParts, absolute, download};
use super::host::Host;
use super::live::Live;
use super::runs::Runs;
use super::slices::Slice;
use super::tasks::Tasks;
use super::viewing::Viewing;
use crate::history::{Context, Export, Format, Shown, Wanted, file_name};
use crate::run::{Automation, Json, Run};
use crate::service::{Failure, Fault, FaultKind};

#[derive(Clone, Copy)]
pub struct Exporter {
    /// How many exports are under way.
    pub pending: RwSignal<usize>,
    pub failure: RwSignal<Option<Failure>>,
    runs: Runs,
    live: Option<Live>,
    pub(super) viewing: Viewing,
    pub(super) host: Host,
    tasks: Tasks,
}

impl Exporter {
    pub fn new(runs: Runs, live: Option<Live>, viewing: Viewing, host: Host) -> Self {
        let failure = RwSignal::new(None::<Failure>);
        Effect::new(move || {
            let answer = runs.last_answer.get();
            failure.maybe_update(|failure| failure.take_if(|failure| failure.is_ended_by(answer)).is_some());
        });
        Self { pending: RwSignal::default(), failure, runs, live, viewing, host, tasks: Tasks::default() }
    }

    /// It fails rather than give a short file.
    pub async fn file(self, format: Format, fewest_runs: usize) -> Result<Blob, Fault> {
        // Read now: the user may look at something else while the pages load.
        let wanted = self.viewing.wanted.try_get_untracked().ok_or(FaultKind::Stopped)?;
        self.pending.update(|pending| *pending += 1);
        self.failure.set(None);
        let loaded = match self.live {
            Some(live) => live.sync().await,
            None => Ok(()),
        };
        let file = match loaded {
            Ok(()) => self.write(wanted, format, fewest_runs).await.map_err(Fault::from),
            Err(fault) => Err(fault),
        };
        self.pending.try_update(|pending| *pending -= 1);
        let fault = file.clone().err().filter(|fault| fault.kind != FaultKind::Stopped);
        self.failure.try_set(fault.map(|fault| Failure { fault, at: moment() }));
        file
    }

    pub fn save(self, format: Format) {
        self.tasks.spawn(Box::pin(async move {
            // A script can count the rows of an empty file, and a person would take it for a fault.
            if let Ok(file) = self.file(format, 1).await {
                download(&file, &file_name(self.runs.automation.get_untracked().as_ref(), format));
            }
        }));
    }

    async fn write(self, wanted: Wanted, format: Format, fewest_runs: usize) -> Result<Blob, FaultKind> {
        let runs =
            self.matching_runs(Wanted { figures: false, columns: false, ..wanted }).await.ok_or(FaultKind::Stopped)?;
        // Checked last, since the host may have given other runs meanwhile.
        if self.live.is_none() && !self.runs.listing.read_untracked().coverage.is_complete {
            return Err(FaultKind::Incomplete);
        }
        if runs.len() < fewest_runs {
            return Err(FaultKind::NoMatches);
        }
        let (automation, url) =
            (self.runs.automation.get_untracked(), absolute(&self.host.settings.read_untracked().conversation_url));
        let context =
            Context { automation: automation.as_ref().map_or(Json::NULL, Automation::json), conversation_url: &url };
        let (mut export, file) = (Export::new(format, context), FileParts::default());
        let runs: Vec<&Run> = runs.iter().collect();
        loop {
            let slice = Slice::start();
            file.add(&export.write(&runs, &|| slice.has_time()));
            if export.is_finished {
                return file
                    .blob(if format == Format::Csv { "text/csv;charset=utf-8" } else { "application/json" })
                    .ok_or(FaultKind::Stopped);
            }
            TimeoutFuture::new(0).await;
        }
    }

    /// `None` if the log has been removed.
    async fn matching_runs(self, wanted: Wanted) -> Option<Vec<Run>> {
        let mut shown = Shown::default();
        loop {
            let (history, slice) = (self.runs.history.try_read_untracked()?, Slice::start());
            shown.update(&history, &wanted, &|| slice.has_time());
            if shown.is_finished {
                return shown.positions().iter().map(|position| history.get(*position).cloned()).collect();
            }
            drop(history);
            TimeoutFuture::new(0).await;
        }
    }
}
