//! The time, as a signal.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::run::Time;
use crate::service::now;

thread_local! {
    static TICK: ArcTrigger = ArcTrigger::new();
    static IS_WOUND: Cell<bool> = const { Cell::new(false) };
}

/// The time, with the caller running again in a second. The one timer stops by itself when nothing reads it.
pub(super) fn ticking_now() -> Time {
    TICK.with(Track::track);
    if !IS_WOUND.replace(true) {
        let tick = || {
            IS_WOUND.set(false);
            TICK.with(Notify::notify);
        };
        Timeout::new(1_000, tick).forget();
    }
    now()
}
