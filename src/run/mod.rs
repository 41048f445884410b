//! The service's wire format, read into the three layers: [`Lifecycle`], [`Task`] and [`System`].

mod fields;
pub mod json;
mod lifecycle;
mod list;
mod record;
mod system;
mod task;
mod time;

pub use fields::{Fact, facts};
pub use json::{Json, Kind};
pub use lifecycle::{Lifecycle, RunStatus};
pub use list::{Batch, MAX_BYTES, MAX_RUNS, ReadError, Rejection, read_runs};
pub use record::Run;
pub use system::System;
pub use task::{Outcome, Task, TaskStatus};
pub use time::Time;

/// Whether a status is `name` (in lower case, without separators), whatever its case, padding, `_`, `-` and spaces.
fn is_spelling_of(status: &str, name: &str) -> bool {
    let letters = status.trim().bytes().filter(|byte| !matches!(byte, b'_' | b'-' | b' '));
    letters.map(|byte| byte.to_ascii_lowercase()).eq(name.bytes())
}
