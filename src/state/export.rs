//! Exporting the runs that match, as the service has them now.

use leptos::prelude::*;
use web_sys::Blob;

use super::clock::moment;
use super::files::{absolute, blob, download};
use super::host::Host;
use super::live::Live;
use super::runs::Runs;
use super::tasks::Tasks;
use super::viewing::sort_of;
use crate::history::{Context, Format, Shown, View, export, file_name};
use crate::run::{Automation, Json};
use crate::service::{Failure, Fault, FaultKind};

#[derive(Clone, Copy)]
pub struct Exporter {
    /// How many exports are under way.
    pub pending: RwSignal<usize>,
    pub failure: RwSignal<Option<Failure>>,
    runs: Runs,
    live: Option<Live>,
    view: RwSignal<View>,
    pub(super) host: Host,
    tasks: Tasks,
}

impl Exporter {
    pub fn new(runs: Runs, live: Option<Live>, view: RwSignal<View>, host: Host) -> Self {
        let failure = RwSignal::new(None::<Failure>);
        Effect::new(move || {
            let answer = runs.last_answer.get();
            failure.maybe_update(|failure| failure.take_if(|failure| failure.is_ended_by(answer)).is_some());
        });
        Self { pending: RwSignal::default(), failure, runs, live, view, host, tasks: Tasks::default() }
    }

    /// It fails rather than give a short file.
    pub async fn file(self, format: Format) -> Result<Blob, Fault> {
        // Read now: the user may look at something else while the pages load.
        let view = self.view.try_get_untracked().ok_or(FaultKind::Stopped)?;
        self.pending.update(|pending| *pending += 1);
        self.failure.set(None);
        let loaded = match self.live {
            Some(live) => live.sync().await,
            None if untrack(|| self.runs.coverage()).is_complete => Ok(()),
            None => Err(FaultKind::Incomplete.into()),
        };
        let file = loaded.and_then(|()| self.write(&view, format).ok_or(FaultKind::Stopped.into()));
        self.pending.try_update(|pending| *pending -= 1);
        let fault = file.clone().err().filter(|fault| fault.kind != FaultKind::Stopped);
        self.failure.try_set(fault.map(|fault| Failure { fault, at: moment() }));
        file
    }

    pub fn save(self, format: Format) {
        self.tasks.spawn(Box::pin(async move {
            if let Ok(file) = self.file(format).await {
                download(&file, &file_name(self.runs.automation.get_untracked().as_ref(), format));
            }
        }));
    }

    /// `None` if the log has been removed.
    fn write(self, view: &View, format: Format) -> Option<Blob> {
        let (history, mut shown) = (self.runs.history.try_read_untracked()?, Shown::default());
        shown.update(&history, view.criteria(self.host.locale.get_untracked().words()), sort_of(view));
        let runs: Vec<_> = shown.positions().iter().filter_map(|position| history.get(*position)).collect();
        let (automation, url) =
            (self.runs.automation.get_untracked(), absolute(&self.host.settings.read_untracked().conversation_url));
        let context =
            Context { automation: automation.as_ref().map_or(Json::NULL, Automation::json), conversation_url: &url };
        blob(
            &export(&runs, format, context),
            if format == Format::Csv { "text/csv;charset=utf-8" } else { "application/json" },
        )
    }
}
