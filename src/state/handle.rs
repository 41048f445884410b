//! Commands for a mounted log.

use leptos::prelude::*;
use web_sys::Blob;

use super::export::Exporter;
use super::live::Live;
use crate::history::Format;
use crate::service::{Fault, FaultKind};

/// Lets the code around an [`ActivityLog`](crate::ActivityLog) export and refresh it.
///
/// ```no_run
/// use agent_activity_log::{ActivityLog, LogHandle};
/// use leptos::prelude::*;
///
/// mount_to_body(|| {
///     let handle = LogHandle::default();
///     view! {
///         <button on:click=move |_| handle.refresh()>"Refresh"</button>
///         <ActivityLog src="/api/automation/v1/42/runs" handle />
///     }
/// });
/// ```
#[derive(Clone, Copy, Default)]
pub struct LogHandle(StoredValue<Option<(Exporter, Option<Live>)>>);

impl LogHandle {
    pub(crate) fn attach(self, exporter: Exporter, live: Option<Live>) {
        self.0.set_value(Some((exporter, live)));
    }

    fn log(self) -> Option<(Exporter, Option<Live>)> {
        self.0.try_get_value().flatten().filter(|(exporter, _)| !exporter.pending.is_disposed())
    }

    /// The runs that match, after a poll and loading any that are not yet loaded. The error is a message for the user.
    pub async fn export(self, format: Format) -> Result<Blob, String> {
        let (exporter, _) = self.log().ok_or_else(|| Fault::from(FaultKind::Stopped).to_string())?;
        let locale = exporter.host.locale.get_untracked();
        exporter
            .file(format, 0)
            .await
            .map_err(|fault| locale.format("export.failed", &[("reason", &fault.message(locale.words()))]))
    }

    /// Whether a search, a sort or Insights is still working through the loaded runs.
    pub fn is_working(self) -> bool {
        self.log().is_some_and(|(exporter, _)| !exporter.viewing.shown.read_untracked().is_finished)
    }

    /// Polls the service at once.
    pub fn refresh(self) {
        self.log().and_then(|(_, live)| live).inspect(|live| live.refresh());
    }
}
