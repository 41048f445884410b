//! An activity log for unattended AI agents: did my task work, which runs need me, why, and what next.
//!
//! Data flows one way, and each module knows only those before it: [`text`], [`run`], [`verdict`], [`history`],
//! [`service`], `ui`, `element`. With default features off the crate has no browser dependency, so a server can give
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

pub mod history;
pub mod run;
pub mod service;
pub mod text;
pub mod verdict;

#[cfg(feature = "element")]
pub mod element;
#[cfg(feature = "ui")]
pub mod ui;

pub use history::History;
pub use run::{ReadError, Run, Time, read_runs};
pub use verdict::{BadgeKind, Catalogue, Rules, StatusMap, Verdict, verdict};

#[cfg(feature = "ui")]
pub use ui::{ActivityLog, ActivityRow, Badge, DetailsPanel, LogHandle, Settings};
