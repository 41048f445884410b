//! Days as the reader's time zone has them.

use crate::run::Time;

pub(super) const DAY_MILLIS: i64 = 24 * 3_600_000;

/// A date, as the number of days since 1970 began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i64);

impl Day {
    pub fn parse(text: &str) -> Option<Self> {
        Time::parse(&[text, "T00:00:00Z"].concat()).map(|midnight| Self(midnight.millis() / DAY_MILLIS))
    }

    pub fn iso(self) -> String {
        Time::from_millis(self.0 * DAY_MILLIS).iso().chars().take("2026-12-31".len()).collect()
    }

    pub fn first_of_month(self) -> Self {
        let date = self.iso();
        Self::parse(&[date.rsplit_once('-').map_or("", |(month, _)| month), "-01"].concat()).unwrap_or(self)
    }

    /// Its first day.
    pub fn month_before(self) -> Self {
        Self(self.first_of_month().0 - 1).first_of_month()
    }
}

/// From one instant up to, but not including, another. Either end may be open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub from: Option<Time>,
    pub until: Option<Time>,
}

impl Span {
    pub(crate) fn contains(self, time: Option<Time>) -> bool {
        self.from <= time && (self.until.is_none() || time < self.until)
    }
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
