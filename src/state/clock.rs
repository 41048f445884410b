//! The time, by the service's clock where that is known.

use std::cell::Cell;
use std::thread::LocalKey;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::run::Time;
use crate::service::Moment;

/// A `Date` header has whole seconds and takes time to arrive, so a smaller difference is no sign of a wrong clock.
const TOLERANCE_MILLIS: f64 = 10_000.0;

thread_local! {
    static SECONDS: Ticker = Ticker::default();
    static MINUTES: Ticker = Ticker::default();
}

/// One timer for the whole page, which stops by itself when nothing reads it.
#[derive(Default)]
struct Ticker {
    trigger: ArcTrigger,
    is_wound: Cell<bool>,
}

fn run_again_in(millis: u32, ticker: &'static LocalKey<Ticker>) {
    let tick = || {
        ticker.with(|it| {
            it.is_wound.set(false);
            it.trigger.notify();
        });
    };
    ticker.with(|it| {
        it.trigger.track();
        if !it.is_wound.replace(true) {
            Timeout::new(millis, tick).forget();
        }
    });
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

    /// The time, with the caller running again in a second.
    pub fn ticking(self) -> Time {
        run_again_in(1_000, &SECONDS);
        self.now()
    }

    /// The time, with the caller running again in a minute.
    pub fn by_the_minute(self) -> Time {
        run_again_in(60_000, &MINUTES);
        self.now()
    }

    pub(super) fn correct(self, date_header: &str) {
        let skew = js_sys::Date::parse(date_header) - js_sys::Date::now();
        if (skew - self.skew.get_value()).abs() > TOLERANCE_MILLIS {
            self.skew.set_value(skew);
            MINUTES.with(|it| it.trigger.notify());
        }
    }
}

/// For intervals, which must not jump when somebody sets the clock.
pub fn moment() -> Moment {
    window().performance().map_or_else(js_sys::Date::now, |performance| performance.now().round())
}
