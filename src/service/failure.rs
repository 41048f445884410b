//! When the notice of a failed action or export clears.

use super::{Fault, Moment};

/// How long a passing failure is left on screen, however well the service answers.
const NOTICE_MILLIS: f64 = 10_000.0;

/// The latest time that the runs were read.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Answer {
    pub at: Moment,
    pub is_recovery: bool,
}

/// Why something that the user asked for was not done.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub fault: Fault,
    pub at: Moment,
}

impl Failure {
    /// Whether its notice has had its day. A refusal stands while nothing has changed.
    pub fn is_ended_by(&self, answer: Answer) -> bool {
        if answer.is_recovery {
            self.at <= answer.at
        } else {
            !self.fault.is_lasting() && self.at + NOTICE_MILLIS <= answer.at
        }
    }
}
