//! The service's wire format, read into the three layers: [`Lifecycle`], [`Task`] and [`System`].

mod doubt;
mod fields;
pub mod json;
mod lifecycle;
mod list;
mod metadata;
mod outcome;
mod record;
mod system;
mod task;
mod time;

pub use doubt::Doubt;
pub use fields::{Fact, facts};
pub use json::{Json, Kind};
pub use lifecycle::{Lifecycle, RunStatus};
pub use list::{Batch, MAX_BYTES, MAX_RUNS, ReadError, Rejection, read_runs};
pub use outcome::{Outcome, TaskStatus};
pub use record::Run;
pub use system::System;
pub use task::Task;
pub use time::Time;

/// A status or key without its case, padding, `_`, `-` and spaces.
pub(crate) fn letters(name: &str) -> impl Iterator<Item = u8> {
    name.trim().bytes().filter(|byte| !matches!(byte, b'_' | b'-' | b' ')).map(|byte| byte.to_ascii_lowercase())
}

/// `name` is in lower case, without separators.
fn is_spelling_of(spelling: &str, name: &str) -> bool {
    letters(spelling).eq(name.bytes())
}
