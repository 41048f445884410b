use crate::Period;
use crate::history::Span;

use super::support::*;

const BERLIN: Clocks = Clocks(2.0, &[("2026-10-25T01:00:00Z", 1.0)]);
const NOW: &str = "2027-01-04T11:00:00Z";

fn written(span: Span) -> String {
    [span.from, span.until].map(|end| end.map(|time| time.iso().replace(":00Z", "")).unwrap_or_default()).join(" ")
}

#[test]
fn a_period_is_read_in_the_logs_zone_and_a_date_is_its_whole_day() {
    for (text, span) in [
        ("ALL", " "),
        ("7D", "2026-12-28T11:00 "),
        ("2026-10", "2026-09-30T22:00 2026-10-31T23:00"),
        ("2028-02", "2028-01-31T23:00 2028-02-29T23:00"),
        ("2026-12-01..2026-12-01", "2026-11-30T23:00 2026-12-01T23:00"),
        ("..2026-12-31", " 2026-12-31T23:00"),
        ("2026-12-01T09:00..", "2026-12-01T08:00 "),
        ("2026-12-01T09:00:00-05:00..", "2026-12-01T14:00 "),
    ] {
        assert_eq!(written(Period::parse(text).unwrap().span(&BERLIN, time(NOW))), span, "{text}");
    }
    for text in ["0d", "week", "2026-02-30..", "2026-12-02..2026-12-01", "2026-12-01..x", "12/01/2026.."] {
        assert_eq!(Period::parse(text), None, "{text}");
    }
}

#[test]
fn the_period_before_is_as_long_and_a_month_under_way_is_held_to_as_many_days() {
    for (text, before) in [
        ("all", None),
        ("..2026-12-31", None),
        ("2027-02", None),
        ("7d", Some("2026-12-21T11:00 2026-12-28T11:00")),
        ("2026-11", Some("2026-09-30T22:00 2026-10-31T23:00")),
        ("2027-01", Some("2026-11-30T23:00 2026-12-04T11:00")),
        ("2026-10-26..2026-10-27", Some("2026-10-23T22:00 2026-10-25T23:00")),
        ("2027-01-04T09:00:00Z..", Some("2027-01-04T07:00 2027-01-04T09:00")),
    ] {
        assert_eq!(
            Period::parse(text).unwrap().span_before(&BERLIN, time(NOW)).map(written).as_deref(),
            before,
            "{text}"
        );
    }
}
