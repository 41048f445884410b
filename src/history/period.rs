//! The stretch of time that a view covers, and the one before it.

use std::fmt;

use super::calendar::{DAY_MILLIS, Day, Span, Zone};
use crate::run::Time;

/// `7d`, `all`, `2026-12`, or `FROM..TO` in ISO dates or times, of which either may be left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Period(String);

struct Utc;

impl Zone for Utc {
    fn offset_at(&self, _: Time) -> i64 {
        0
    }
}

impl Period {
    /// `None` for other text, and for a range that ends before it begins.
    pub fn parse(text: &str) -> Option<Self> {
        let period = Self(text.trim().to_ascii_lowercase().replace('t', "T").replace('z', "Z"));
        if matches!(&*period.0, "" | "all" | "..") {
            return Some(Self::default());
        }
        let Span { from, until } = period.read(&Utc, Time::from_millis(0))?;
        (until.is_none() || from < until).then_some(period)
    }

    pub(crate) fn of_day(day: Day) -> Self {
        Self([day.iso(), day.iso()].join(".."))
    }

    pub(crate) fn of_month(day: Day) -> Self {
        Self(day.iso().chars().take("2026-12".len()).collect())
    }

    pub(crate) fn since(time: Time) -> Self {
        Self(time.iso() + "..")
    }

    pub(crate) fn last_days(&self) -> Option<u16> {
        self.0.strip_suffix('d')?.parse().ok().filter(|days| *days > 0)
    }

    /// The first day of the month that it is.
    pub(crate) fn month(&self) -> Option<Day> {
        Day::parse(&[&self.0, "-01"].concat())
    }

    pub(crate) fn span(&self, zone: &dyn Zone, now: Time) -> Span {
        self.read(zone, now).unwrap_or_default()
    }

    /// As long a time just before it. A period that has not ended is held against as much of that as has passed of it.
    pub(crate) fn span_before(&self, zone: &dyn Zone, now: Time) -> Option<Span> {
        let Span { from, until } = self.span(zone, now);
        let (start, end) = (zone.reading_at(from?), zone.reading_at(until.unwrap_or(now)));
        let earlier = self.month().map_or(start - (end - start), |month| month.month_before().0 * DAY_MILLIS);
        let as_far =
            until.is_some_and(|until| now < until).then(|| zone.time_of(earlier + zone.reading_at(now) - start));
        (from? < now).then(|| Span { from: Some(zone.time_of(earlier)), until: from.min(as_far.or(from)) })
    }

    fn read(&self, zone: &dyn Zone, now: Time) -> Option<Span> {
        if let Some(days) = self.last_days() {
            let from = Time::from_millis(now.millis() - i64::from(days) * DAY_MILLIS);
            return Some(Span { from: Some(from), until: None });
        }
        if let Some(first) = self.month() {
            let next = Day(first.0 + 31).first_of_month();
            return Some(Span { from: Some(zone.start_of(first)), until: Some(zone.start_of(next)) });
        }
        // Both ends belong to the range, so it stops one day or one millisecond past the second.
        let end = |text: &str, past: i64| match (Day::parse(text), Time::parse(text)) {
            _ if text.is_empty() => Some(None),
            (Some(day), _) => Some(Some(zone.start_of(Day(day.0 + past)))),
            (_, Some(time)) if text.get(10..)?.contains(['Z', '+', '-']) => {
                Some(Some(Time::from_millis(time.millis() + past)))
            }
            (_, time) => Some(Some(zone.time_of(time?.millis() + past))),
        };
        let (first, last) = self.0.split_once("..")?;
        Some(Span { from: end(first, 0)?, until: end(last, 1)? })
    }
}

/// Empty for all time.
impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
