//! An activity log for unattended AI agents: did my task work, which runs need me, why, and what next.
//!
//! Data flows one way, and each module knows only those before it: `text`, [`run`], `verdict`, [`history`],
//! `service`, `state`, `ui`, `element`. With default features off the crate has no browser dependency, so a server can give
//! the same verdicts as the page:
//!
//! ```
//! use agent_activity_log::{BadgeKind, Catalogue, History, Time, read_runs, verdict};
//!
//! let response = r#"{"runs": [{"id": "1", "status": "COMPLETED", "run_metadata": {"finish_tool_response":
//!     {"status": "blocked", "outcome_summary": "The **HubSpot** key is missing."}}}]}"#;
//!
//! // A history also recognises outcomes that one run inherited from another.
//! let history = History::from(read_runs(response)?.runs);
//! for run in history.runs() {
//!     let verdict = verdict(run, Time::from_millis(1_800_000_000_000));
//!     assert_eq!(verdict.badge, BadgeKind::Blocked);
//!     assert_eq!(verdict.text(&Catalogue::english()), "The HubSpot key is missing.");
//! }
//! # Ok::<(), agent_activity_log::ReadError>(())
//! ```

#![forbid(unsafe_code)]
#![deny(
    clippy::expect_used,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::string_slice,
    clippy::unreachable,
    clippy::unwrap_used
)]
// The rules are written for the components, which use some that a server has no need of.
#![cfg_attr(not(feature = "ui"), allow(dead_code, unused_imports))]

pub mod history;
pub mod run;
mod service;
mod text;
mod verdict;

#[cfg(feature = "element")]
mod element;
#[cfg(feature = "ui")]
mod state;
#[cfg(feature = "ui")]
mod ui;

#[cfg(all(test, not(target_arch = "wasm32")))]
#[path = "../tests/rules/mod.rs"]
mod tests;

#[cfg(feature = "gallery")]
pub use element::define_elements;
pub use history::{Filter, Format, History, Panels, Place, Sort, SortKey, Tab, View};
pub use run::{ReadError, Run, TaskStatus, Time, read_runs};
pub use service::{Fault, FaultKind};
#[cfg(feature = "ui")]
pub use service::{Fetcher, Method, Request, Response};
#[cfg(feature = "ui")]
pub use state::{Actions, Change, DebugRequest, Input, LogHandle, Navigation, OutcomeEvent, Problem, Settings, Theme};
pub use text::{Excerpt, Query};
#[cfg(feature = "ui")]
pub use ui::{ActivityLog, ActivityRow, Badge, DetailsPanel};
pub use verdict::{
    BadgeKind, Catalogue, CauseId, Description, LANGUAGES, Line, Note, Rules, StatusMap, StatusMapError, Verdict,
    verdict,
};

#[cfg(fuzzing)]
#[path = "../fuzz/checks.rs"]
pub mod fuzz;
