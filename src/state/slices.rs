//! Long work in short tasks, so that the page can draw and the user can type between them.

use leptos::prelude::document;

use super::clock::moment;
use crate::service::Moment;

/// It leaves room within 50 ms for drawing what was found.
const SLICE_MILLIS: f64 = 16.0;

#[derive(Clone, Copy)]
pub struct Slice(Moment);

impl Slice {
    pub fn start() -> Self {
        Self(moment())
    }

    /// A hidden tab has no frames to make room for, and its timers are slowed to one a second.
    pub fn has_time(self) -> bool {
        moment() - self.0 < SLICE_MILLIS || document().hidden()
    }
}
