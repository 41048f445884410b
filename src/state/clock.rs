//! The time, by the service's clock where that is known.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::run::Time;
use crate::service::Moment;

/// A `Date` header has whole seconds and takes time to arrive, so a smaller difference is no sign of a wrong clock.
const TOLERANCE_MILLIS: f64 = 10_000.0;

thread_local! {
    static TICK: ArcTrigger = ArcTrigger::new();
    static IS_WOUND: Cell<bool> = const { Cell::new(false) };
}

#[derive(Clone, Copy, Default)]
pub struct Clock {
    /// How far the service's clock is ahead of the browser's, in milliseconds.
    skew: StoredValue<f64>,
}

impl Clock {
    pub fn now(self) -> Time {
        Time::from_millis((js_sys::Date::now() + self.skew.try_get_value().unwrap_or_default()) as i64)
    }

    /// The time, with the caller running again in a second. The one timer stops by itself when nothing reads it.
    pub fn ticking(self) -> Time {
        TICK.with(Track::track);
        if !IS_WOUND.replace(true) {
            let tick = || {
                IS_WOUND.set(false);
                TICK.with(Notify::notify);
            };
            Timeout::new(1_000, tick).forget();
        }
        self.now()
    }

    pub(super) fn correct(self, date_header: &str) {
        let skew = js_sys::Date::parse(date_header) - js_sys::Date::now();
        if (skew - self.skew.get_value()).abs() > TOLERANCE_MILLIS {
            self.skew.set_value(skew);
        }
    }
}

/// For intervals, which must not jump when somebody sets the clock.
pub fn moment() -> Moment {
    window().performance().map_or_else(js_sys::Date::now, |performance| performance.now().round())
}
