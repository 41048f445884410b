use crate::run::{MAX_BYTES, MAX_RUNS, Rejection};
use crate::{History, ReadError, Run, Time, read_runs};
use serde_json::{Value, json};

use super::support::*;

fn rows(text: &str) -> Vec<(String, &'static str, String)> {
    History::from(read_runs(text).unwrap().runs).runs().map(|run| (run.id().into(), badge(run), line(run))).collect()
}

#[test]
fn json_as_people_save_it_gives_the_same_rows() {
    let (clean, response) =
        (fixture("fixtures/service/runs-1.26.0.json"), fixture_json("fixtures/service/runs-1.26.0.json"));
    let runs = response["runs"].as_array().unwrap();
    let pretty = |value: &Value| serde_json::to_string_pretty(value).unwrap();
    let variants = [
        format!("\u{feff}{clean}\n"),
        pretty(&response).replace('\n', "\r\n"),
        pretty(&response["runs"]),
        format!("```json\n{clean}\n```\n"),
        runs.iter().map(|run| format!("{run}\n")).collect(),
        runs.iter().map(|run| pretty(run) + "\r\n\r\n").collect(),
        runs.chunks(20).map(|page| json!({"runs": page, "total": 45}).to_string()).collect(),
        clean.replace("COMPLETED", "completed").replace("\"blocked\"", "\"Blocked\""),
        clean.replace("\"id\"", "\"\\u0069d\""),
    ];
    for variant in variants {
        assert_eq!(rows(&variant), rows(&clean), "{}", &variant[..60]);
    }
}

#[test]
fn a_bad_entry_is_counted_and_hides_no_other() {
    let batch =
        read_runs(r#"[{"id": "a", "status": "PAUSED"}, null, 1e999, "\ud800", {"status": "FAILED"}, {"id": 7}]"#)
            .unwrap();
    assert_eq!(ids(&batch.runs), ["a", "7"]);
    let not_object = Rejection::NotAnObject;
    assert_eq!(batch.rejected, [(1, not_object), (2, not_object), (3, not_object), (4, Rejection::NoId)]);
}

#[test]
fn a_field_of_the_wrong_type_costs_only_that_field() {
    let mut json = task("blocked", "No key");
    for field in ["cost", "started_at", "conversation_id", "status_detail", "current_phase", "timeout_at"] {
        json[field] = json!([true]);
    }
    json["created_at"] = iso(5).into();
    let run = run(json);
    assert_eq!((badge(&run), &*line(&run)), ("blocked", "No key"));
    assert_eq!((run.lifecycle().cost, run.lifecycle().time().unwrap().iso()), (None, iso(5)));
}

#[test]
fn text_that_is_not_json_is_refused_with_its_cause_and_position() {
    let message = |text: &str| read_runs(text).unwrap_err().to_string();
    assert_eq!(
        message("[\n {\"é\": 1,}\n]"),
        "This is not valid JSON: key must be a string (“,}”) at line 2, column 10."
    );
    assert!(message(r#"{"runs": [{"id": "a", "status": "FAI"#).contains("EOF while parsing a string"));
    assert!(message(r#"[{"cost": NaN}]"#).contains("expected value (“NaN}]”) at line 1, column 11"));
    assert!(message("<html>").contains("line 1, column 1"));
    assert_eq!(read_runs(" \n"), Err(ReadError::Empty));
}

#[test]
fn json_that_is_not_runs_is_refused_with_how_it_begins() {
    for text in [
        "42",
        "null",
        "\"runs\"",
        "[1, 2]",
        r#"{"detail": "Invalid API key"}"#,
        r#"{"runs": 3}"#,
        r#"{"id": "a", "name": "Report"}"#,
    ] {
        assert!(matches!(read_runs(text), Err(ReadError::NotRuns { start, .. }) if start == text), "{text}");
    }
}

#[test]
fn an_export_without_outcomes_is_refused_rather_than_shown_green() {
    let batch = read_runs(r#"{"runs": [{"run_id": "a", "status": "COMPLETED"}], "total": 1}"#).unwrap();
    assert_eq!((batch.runs.len(), batch.rejected), (0, vec![(0, Rejection::ExportWithoutOutcome)]));
}

#[test]
fn half_a_surrogate_pair_costs_one_character() {
    let run: Run =
        r#"{"status": "FAILED", "\udc00": 1, "error_detail": "cut \ud83d here \ud83d\udea7"}"#.parse().unwrap();
    assert_eq!(line(&run), "cut \u{fffd} here 🚧");
}

#[test]
fn times_are_read_in_every_spelling_that_a_database_prints() {
    let spellings = json!([
        "2026-01-01T00:00:05Z",
        "2026-01-01T00:00:05.000000000Z",
        "2026-01-01T09:00:05+09:00",
        "2026-01-01T00:00:05",
        "2026-01-01 00:00:05+00",
        "2025-12-31T19:00:05-0500",
        " 2026-01-01t00:00:05z ",
        1_767_225_605,
        1_767_225_605_000_i64,
    ]);
    for time in spellings.as_array().unwrap() {
        let read = run(json!({"status": "FAILED", "started_at": time})).lifecycle().time();
        assert_eq!(read.map(Time::iso), Some(iso(5)), "{time}");
    }
}

#[test]
fn a_start_that_never_happened_gives_way_to_the_creation_time() {
    for never in [
        json!(null),
        json!(""),
        json!(0),
        json!("1970-01-01T00:00:00Z"),
        json!("0001-01-01T00:00:00"),
        json!("1970-01-01T00:00:00-08:00"),
        json!("2026-02-30T00:00:00Z"),
    ] {
        let run = run(at("a", 5, json!({"started_at": never, "completed_at": iso(9)})));
        assert_eq!((run.lifecycle().time().unwrap().iso(), run.lifecycle().duration()), (iso(5), None), "{never}");
    }
}

#[test]
fn clocks_that_disagree_give_no_negative_duration() {
    assert_eq!(run(at("a", 0, json!({"started_at": iso(9), "completed_at": iso(5)}))).lifecycle().duration(), None);
    let future = run(json!({"status": "RUNNING", "started_at": "2999-01-01T00:00:00Z"}));
    assert_eq!(future.lifecycle().elapsed(NOW), Some(0));
}

#[test]
fn nesting_has_no_limit_but_size() {
    let deep = "[".repeat(200_000) + &"]".repeat(200_000);
    let run = |id| {
        format!(
            r#"{{"id":{id},"status":"COMPLETED","conversation_id":"c","run_metadata":{{"finish_tool_response":{{"a":{deep}}}}}}}"#
        )
    };
    assert_eq!(rows(&(run(1) + &run(2))).iter().map(|row| row.1).collect::<Vec<_>>(), ["needs-review", "successful"]);
}

#[test]
fn past_the_limits_a_document_is_refused() {
    assert_eq!(read_runs(&format!("[{}0]", "0,".repeat(MAX_RUNS))), Err(ReadError::TooManyRuns));
    assert_eq!(read_runs(&"0".repeat(MAX_BYTES + 1)), Err(ReadError::TooLarge));
}

#[test]
fn a_cost_saved_as_text_is_read() {
    let cost = |cost: &str| run(json!({"status": "FAILED", "cost": cost})).lifecycle().cost;
    assert_eq!([cost("0.1834"), cost("n/a"), cost("")], [Some(0.1834), None, None]);
}
