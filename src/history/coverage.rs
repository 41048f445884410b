//! How much of a list is loaded. Counts and charts take this, so that none shows the unknown as zero.

use crate::run::Time;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    pub loaded: usize,
    /// How many runs the list has. `None` until something has been read.
    pub total: Option<usize>,
    pub is_complete: bool,
    /// Of a list that is not complete, every run that was created after this is loaded.
    pub since: Option<Time>,
}

impl Coverage {
    /// Whether every run from a time on is loaded.
    pub fn covers(&self, time: Time) -> bool {
        self.is_complete || self.since.is_some_and(|since| since < time)
    }
}
