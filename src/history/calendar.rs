//! Days as the reader's time zone has them.

use crate::run::Time;

pub(super) const DAY_MILLIS: i64 = 24 * 3_600_000;

/// A date, as the number of days since 1970 began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i64);

/// From one instant up to, but not including, another. Either end may be open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub from: Option<Time>,
    pub until: Option<Time>,
}

pub trait Zone {
    /// How many milliseconds its clocks are ahead of UTC at a time.
    fn offset_at(&self, time: Time) -> i64;

    /// What its clocks read at a time, in milliseconds since they read 1970.
    fn reading_at(&self, time: Time) -> i64 {
        time.millis() + self.offset_at(time)
    }

    /// The first time at which its clocks reach a reading. As they change, they skip some and repeat others.
    fn time_of(&self, reading: i64) -> Time {
        let by_offset_of = |millis| Time::from_millis(reading - self.offset_at(Time::from_millis(millis)));
        let (before, after) = (by_offset_of(reading - DAY_MILLIS), by_offset_of(reading + DAY_MILLIS));
        let earlier = before.min(after);
        if before == after || self.reading_at(earlier) >= reading { earlier } else { before.max(after) }
    }

    fn day_of(&self, time: Time) -> Day {
        Day(self.reading_at(time).div_euclid(DAY_MILLIS))
    }

    fn start_of(&self, day: Day) -> Time {
        self.time_of(day.0 * DAY_MILLIS)
    }
}
