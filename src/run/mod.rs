//! The service's wire format, read into the three layers: [`Lifecycle`], [`Task`] and [`System`].

mod automation;
mod doubt;
mod error;
mod fields;
pub(crate) mod json;
mod lifecycle;
mod list;
mod metadata;
mod outcome;
mod record;
mod spelling;
mod system;
mod task;
mod time;

pub(crate) use automation::{Automation, Switch};
pub use doubt::Doubt;
pub use error::{ReadError, Rejection};
pub(crate) use fields::facts;
pub use json::{Json, Kind};
pub use lifecycle::{Lifecycle, RunStatus};
pub use list::{Batch, MAX_BYTES, MAX_RUNS, read_runs};
pub use outcome::{Outcome, TaskStatus};
pub use record::Run;
pub(crate) use spelling::{is_spelling_of, letters};
pub use system::System;
pub use task::Task;
pub use time::Time;
