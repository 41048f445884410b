//! Commands for a mounted log.

use leptos::prelude::*;
use web_sys::Blob;

use super::export::export_blob;
use super::state::Log;
use crate::history::Format;
use crate::service::{Fault, FaultKind};
use crate::verdict::Catalogue;

/// Lets the code around an [`ActivityLog`](super::ActivityLog) export and refresh it.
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
pub struct LogHandle(StoredValue<Option<Log>>);

impl LogHandle {
    pub(super) fn attach(self, log: Log) {
        self.0.set_value(Some(log));
    }

    fn log(self) -> Option<Log> {
        self.0.try_get_value().flatten().filter(|log| !log.history.is_disposed())
    }

    /// The runs that match, after loading any that are not yet loaded. The error is a message for the user.
    pub async fn export(self, format: Format) -> Result<Blob, String> {
        let log = self.log().ok_or_else(|| Fault::from(FaultKind::Stopped).message(&Catalogue::english()))?;
        export_blob(log, format).await
    }

    /// Polls the service at once.
    pub fn refresh(self) {
        self.log().and_then(|log| log.env.feed()).inspect(|feed| feed.refresh());
    }

    /// Polls again if a lasting fault had stopped it, as new credentials call for.
    pub fn resume(self) {
        self.log().and_then(|log| log.env.feed()).inspect(|feed| feed.resume());
    }

    /// Finds the scrolling ancestor again, after a move in the DOM.
    pub fn relayout(self) {
        self.log().inspect(|log| log.env.height.notify());
    }
}
