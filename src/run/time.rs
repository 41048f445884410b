//! Instants, in the spellings that the service and its databases use.

use speedate::MicrosecondsPrecisionOverflowBehavior::Truncate;
use speedate::{DateTime, TimeConfig};

use super::Json;

/// A time in 1970 or before is a database's way of saying "never".
const FIRST_REAL_MICROS: i64 = 365 * 24 * 3_600 * 1_000_000;

/// An instant, to the microsecond.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(i64);

impl Time {
    pub const fn from_millis(millis: i64) -> Self {
        Self(millis.saturating_mul(1_000))
    }

    pub const fn millis(self) -> i64 {
        self.0 / 1_000
    }

    /// Milliseconds since `earlier`, or `None` where clocks that disagree put it later.
    pub fn since(self, earlier: Self) -> Option<i64> {
        (self >= earlier).then(|| self.millis() - earlier.millis())
    }

    /// Reads ISO 8601, taken as UTC where it has no zone, or Unix seconds or milliseconds.
    pub fn read(value: Json<'_>) -> Option<Self> {
        let config = TimeConfig { microseconds_precision_overflow_behavior: Truncate, ..TimeConfig::default() };
        let parse = |text: &str| DateTime::parse_bytes_rfc3339_with_config(text.as_bytes(), &config);
        let parsed = match value.as_str() {
            // PostgreSQL prints whole-hour offsets as `+00`.
            Some(text) => parse(text.trim()).or_else(|_| parse(&[text.trim(), ":00"].concat())),
            None => DateTime::from_timestamp(value.as_number()? as i64, 0),
        };
        let parsed = parsed.ok()?;
        let micros = parsed.timestamp_tz() * 1_000_000 + i64::from(parsed.time.microsecond);
        (micros >= FIRST_REAL_MICROS).then_some(Self(micros))
    }

    /// ISO 8601 in UTC.
    pub fn iso(self) -> String {
        let micros = u32::try_from(self.0 % 1_000_000).unwrap_or_default();
        DateTime::from_timestamp(self.millis(), micros % 1_000).map(|time| format!("{time}Z")).unwrap_or_default()
    }
}
