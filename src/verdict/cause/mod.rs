//! Why a run needs attention. Two runs share a cause when one fix mends both.

#[cfg(test)]
mod fitting;
mod kind;
mod of_error;
mod of_report;
mod reading;
mod signature;
mod subject;
mod value;
mod votes;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub use kind::KINDS;
pub use value::{Cause, CauseId, Origin};

use crate::run::{Run, RunStatus};
use crate::verdict::error::{condense, has_no_text};

impl Cause {
    pub fn of(run: &Run) -> Self {
        let system = run.system().filter(|_| run.status() != RunStatus::Completed);
        match system.filter(|system| run.task().summary().is_none() || !has_no_text(system)) {
            Some(system) => of_error::cause(&system, &condense(&system).unwrap_or_default()),
            None => of_report::cause(run),
        }
    }
}

impl CauseId {
    pub fn of(run: &Run) -> Self {
        Cause::of(run).id
    }
}
