//! Words, dates, numbers and plurals in the reader's language.

use std::cell::RefCell;

use super::intl::{Formats, Style};
use super::languages;
use crate::history::{Coverage, Zone};
use crate::run::{Run, Time};
use crate::verdict::report::Value;
use crate::verdict::{Catalogue, badge_label};

const SMALLEST_COST: f64 = 0.0001;

thread_local! {
    static CHOICES: RefCell<Vec<&'static Choice>> = RefCell::default();
}

/// A page has few, so each is made once and kept. That lets it be copied, and its words be borrowed for good.
#[derive(Clone, Copy, Debug)]
pub struct Locale(&'static Choice);

#[derive(Debug)]
struct Choice {
    /// The language tag and the zone as they were given.
    asked: [String; 2],
    words: Catalogue,
    language: &'static str,
    formats: Formats,
}

impl PartialEq for Locale {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Locale {
    pub fn of(tag: &str, zone: &str) -> Self {
        let (language, words) = languages::get(tag);
        let known = CHOICES
            .with_borrow(|all| all.iter().find(|it| it.asked == [tag, zone] && it.language == language).copied());
        Self(known.unwrap_or_else(|| {
            let (asked, formats) = ([tag.into(), zone.into()], Formats::new(tag, language, zone));
            let choice = &*Box::leak(Box::new(Choice { asked, words, language, formats }));
            CHOICES.with_borrow_mut(|all| all.push(choice));
            choice
        }))
    }

    pub fn words(self) -> &'static Catalogue {
        &self.0.words
    }

    /// The language of the words.
    pub fn language(self) -> &'static str {
        self.0.language
    }

    pub fn is_right_to_left(self) -> bool {
        self.language() == "ar"
    }

    /// A zone that the browser does not know, in place of which its own is used and named.
    pub fn unknown_zone(self) -> Option<&'static str> {
        self.0.formats.unknown_zone.as_deref()
    }

    pub fn text(self, key: &str) -> &'static str {
        self.words().get(key)
    }

    pub fn format(self, key: &str, values: &[(&str, &str)]) -> String {
        self.words().format(key, values)
    }

    /// What the figures cover, where that is not every run.
    pub fn partial_scope(self, coverage: Coverage) -> Option<String> {
        let (loaded, total) = (self.count(coverage.loaded), self.count(coverage.total?));
        (!coverage.is_complete).then(|| self.format("scope.partial", &[("loaded", &loaded), ("total", &total)]))
    }

    /// What a screen reader calls a run.
    pub fn run_name(self, run: &Run) -> String {
        [self.time(run.lifecycle().time()), badge_label(run, self.words())].join(", ")
    }

    /// A message whose `{count}` picks its plural form.
    pub fn counted(self, key: &str, count: usize) -> String {
        let category = self.0.formats.plural_category(count);
        self.format(&self.words().plural_key(key, &category.unwrap_or_default()), &[("count", &self.count(count))])
    }

    pub fn count(self, count: usize) -> String {
        self.styled(Style::Number, count as f64)
    }

    pub fn percent(self, part: usize, whole: usize) -> String {
        // Rounded down, so that one failure among many never reads 100%.
        self.styled(Style::Percent, (part as f64 * 1000.0 / whole as f64).floor() / 1000.0)
    }

    pub fn time(self, time: Option<Time>) -> String {
        match time {
            Some(time) => self.styled(Style::Time, time.millis() as f64),
            None => self.text("row.no-time").into(),
        }
    }

    pub fn time_of_day(self, time: Time) -> String {
        self.styled(Style::Clock, time.millis() as f64)
    }

    /// The heading over a day's runs.
    pub fn day_heading(self, time: Time, now: Time) -> String {
        match self.day_of(now).0 - self.day_of(time).0 {
            0 => self.text("day.today").into(),
            1 => self.text("day.yesterday").into(),
            _ => self.styled(Style::Date, time.millis() as f64),
        }
    }

    pub fn day(self, time: Time) -> String {
        self.styled(Style::Day, time.millis() as f64)
    }

    /// The two largest units, such as `1m 31s`.
    pub fn duration(self, millis: i64) -> String {
        let unit = |name, value: i64| self.styled(Style::Unit(name), value as f64);
        let pair = |large, small, value, per| match value % per {
            0 => unit(large, value / per),
            rest => [unit(large, value / per), unit(small, rest)].join(" "),
        };
        match millis / 1_000 {
            0 if millis > 0 => ["<", &unit("second", 1)].concat(),
            seconds @ ..60 => unit("second", seconds),
            seconds @ ..3_600 => pair("minute", "second", seconds, 60),
            seconds @ ..86_400 => pair("hour", "minute", seconds / 60, 60),
            seconds => pair("day", "hour", seconds / 3_600, 24),
        }
    }

    pub fn dollars(self, cost: f64) -> String {
        match cost {
            ..=0.0 | 0.01.. => self.styled(Style::Dollars, cost),
            ..SMALLEST_COST => ["<", &self.styled(Style::UnderACent, SMALLEST_COST)].concat(),
            _ => self.styled(Style::UnderACent, cost),
        }
    }

    pub fn value(self, value: &Value) -> String {
        match value {
            Value::Text(text) => text.clone(),
            Value::Time(time) => self.styled(Style::ExactTime, time.millis() as f64),
            Value::Millis(millis) => self.duration(*millis),
            Value::Dollars(cost) => self.dollars(*cost),
            Value::Count(count) => self.styled(Style::Number, *count),
        }
    }

    fn styled(self, style: Style, value: f64) -> String {
        self.0.formats.format(style, value).unwrap_or_default()
    }
}

impl Zone for Locale {
    fn offset_at(&self, time: Time) -> i64 {
        // Such as `1/5/2026, GMT+05:30`, or a bare `GMT`.
        let text = self.styled(Style::Offset, time.millis() as f64);
        let offset = text.split_once("GMT").map_or("", |(_, offset)| offset);
        let number = |range| offset.get(range).and_then(|digits: &str| digits.parse::<u32>().ok()).unwrap_or(0);
        i64::from(number(1..3) * 60 + number(4..6)) * if offset.starts_with('-') { -60_000 } else { 60_000 }
    }
}
