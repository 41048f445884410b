use crate::run::{Outcome, facts};
use crate::verdict::badge_label;
use crate::verdict::report::task_report;
use crate::{BadgeKind, Catalogue, Run};
use serde_json::{Value, json};

use super::support::*;

fn assert_badges(expected: &str, payloads: Value) {
    for payload in payloads.as_array().unwrap() {
        assert_eq!(badge(&run(finish(payload.clone()))), expected, "{payload}");
    }
}

#[test]
fn only_a_completed_run_takes_its_badge_from_the_task() {
    for status in ["PENDING", "RUNNING", "FAILED", "CANCELLED", "SKIPPED"] {
        let mut json = task("success", "Posted.");
        json["status"] = status.into();
        assert_eq!(badge(&run(json.clone())), status.to_lowercase());
        assert_eq!(line(&run(json)), if status == "FAILED" { "Agent: Posted." } else { "" });
    }
}

#[test]
fn statuses_match_whatever_their_case_padding_or_separators() {
    assert_badges(
        "partial",
        json!([{"status": "partial_success"}, {"status": " Partial-Success\n"}, {"status": "PARTIAL SUCCESS"}]),
    );
    assert_badges(
        "blocked",
        json!([{"status": "BLOCKED"}, {"status": "blocked", "success": true}, r#" {"status": "blocked"}"#]),
    );
    assert_eq!(badge(&run(json!({"status": " failed "}))), "failed");
}

#[test]
fn no_outcome_is_a_success() {
    let none = json!([null, "", " ", {}, "{}", {"message": "Hi"}, {"tickets": 7}, {"status": null, "success": null}]);
    assert_badges("successful", none);
}

#[test]
fn a_boolean_success_stands_in_for_a_status() {
    assert_badges("successful", json!([{"success": true}, {"status": null, "success": true}]));
    assert_badges("failed", json!([{"success": false}]));
}

#[test]
fn whatever_cannot_be_read_needs_review() {
    let unreadable = json!([
        {"status": "done"}, {"status": ""}, {"status": 1}, {"status": ["success"]}, {"status": "unknown"},
        {"status": "success", "success": false}, {"success": "true"}, {"success": 1}, {"outcome_summary": "Did it"},
        {"_openhands_malformed_tool_call": true, "status": "success"}, [], [1], 0, true, "success", "[1]",
        r#"{"status": "blocked", "status": "success"}"#,
    ]);
    assert_badges("needs-review", unreadable);
}

#[test]
fn metadata_of_the_wrong_type_hides_no_blocked_task() {
    let with = |metadata: Value| badge(&run(json!({"status": "COMPLETED", "run_metadata": metadata})));
    assert_eq!(with(json!(r#"{"finish_tool_response": {"status": "blocked"}}"#)), "blocked");
    assert_eq!(with(json!([{"finish_tool_response": {"status": "blocked"}}])), "needs-review");
}

#[test]
fn an_unknown_status_is_neutral_and_shown_as_sent() {
    let paused = run(json!({"status": "PAUSED", "error_detail": "Held by an operator"}));
    assert_eq!((badge(&paused), &*line(&paused)), ("other", "Held by an operator"));
    assert_eq!(badge_label(&paused, &Catalogue::english()), "PAUSED");
}

#[test]
fn the_line_is_the_first_of_the_agents_texts_and_never_the_systems() {
    let line_of = |payload| line(&run(finish(payload)));
    assert_eq!(line_of(json!({"status": "success", "outcome_summary": " ", "message": "m", "summary": "s"})), "m");
    assert_eq!(line_of(json!({"status": "success", "outcome_summary": 4, "summary": "s"})), "s");
    assert_eq!(line_of(json!([1])), "The agent’s report could not be read.");
    assert_eq!(line(&run(json!({"status": "COMPLETED", "error_detail": "Boom"}))), "");
}

#[test]
fn the_phase_shows_only_while_running() {
    let with = |status| line(&run(json!({"status": status, "current_phase": "Reading"})));
    assert_eq!([with("RUNNING"), with("COMPLETED"), with("PENDING")], ["Reading", "", ""]);
}

#[test]
fn a_running_run_notes_trouble_and_a_missed_deadline() {
    let trouble = json!({"status": "RUNNING", "status_detail": {"transient": true, "detail": "HTTP 429"}});
    assert_eq!(line(&run(trouble)), "Temporary trouble, still trying");
    let overdue = run(json!({"status": "RUNNING", "current_phase": "Reading", "timeout_at": iso(0)}));
    assert_eq!((badge(&overdue), &*line(&overdue)), ("running", "Reading · Overdue"));
    assert_eq!(line(&run(json!({"status": "RUNNING", "timeout_at": "2999-01-01T00:00:00Z"}))), "");
}

#[test]
fn a_failed_run_keeps_its_tasks_own_badge() {
    let mut json = task("success", "Posted.");
    json["status"] = "FAILED".into();
    assert_eq!(task_report(&run(json).task(), &Catalogue::english()).badge, Some(BadgeKind::Successful));
}

#[test]
fn a_running_run_does_not_claim_an_earlier_turns_outcome() {
    let mut json = finish(json!({"status": "success", "outcome_summary": "Posted.", "link": "x"}));
    json["status"] = "RUNNING".into();
    let run = run(json);
    assert_eq!(task_report(&run.task(), &Catalogue::english()).badge, None);
    assert_eq!((run.task().summary(), facts(&run.task(), 10).0.len()), (None, 0));
}

#[test]
fn custom_fields_keep_their_order_and_digits() {
    let payload =
        r#"{"z": 1.50, "status": "success", "security_risk": "LOW", "a": {"b": [{"c": 1e400}]}, "l": [1, 2]}"#;
    let run: Run =
        format!(r#"{{"status": "COMPLETED", "run_metadata": {{"finish_tool_response": {payload}}}}}"#).parse().unwrap();
    let (fields, left_out) = facts(&run.task(), 10);
    let fields: Vec<_> = fields.iter().map(|fact| (&*fact.path, fact.value.raw())).collect();
    assert_eq!((fields, left_out), (vec![("z", "1.50"), ("a.b[0].c", "1e400"), ("l", "[1, 2]")], 0));
    assert_eq!(facts(&run.task(), 1).1, 2);
    assert_ne!(run.outcome(), Outcome::Unreadable);
}
