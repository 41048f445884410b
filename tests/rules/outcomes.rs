//! Green must be earned.

use crate::history::{Criteria, Format};
use crate::run::TaskStatus;
use crate::text::Query;
use crate::verdict::report::task_report;
use crate::{Catalogue, History, Rules, StatusMap, read_runs};
use serde_json::{Value, json};

use super::export::{exported, sheet};
use super::support::*;

fn remark(payload: Value) -> String {
    task_report(&run(finish(payload)).task(), &Catalogue::english()).remark.unwrap()
}

fn rules(status_map: &str) -> Rules {
    Rules { status_map: status_map.parse().unwrap(), runs_agent: false }
}

fn abandoned(id: &str, second: i64) -> Value {
    at(id, second, json!({"started_at": iso(second), "timeout_at": iso(second + 60), "completed_at": iso(second + 61)}))
}

#[test]
fn every_listed_payload_gets_its_badge() {
    let cases = fixture_json("fixtures/cases/outcomes.json");
    let is_wrong = |case: &&Value| {
        badge(&run(json!({"status": "COMPLETED", "run_metadata": case["run_metadata"]}))) != case["badge"]
    };
    assert_eq!(cases.as_array().unwrap().iter().filter(is_wrong).map(Value::to_string).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn most_admissions_are_caught_and_few_good_messages_doubted() {
    let messages = fixture_json("fixtures/cases/messages-held-out.json");
    let doubted = |kind: &str| {
        let all = messages[kind].as_array().unwrap();
        all.iter().filter(|message| badge(&run(finish(json!({"message": message})))) == "needs-review").count() as f64
            / all.len() as f64
    };
    let (caught, wronged) = (doubted("admits"), doubted("good"));
    assert!(caught >= 0.85 && wronged <= 0.04, "{caught} {wronged}");
}

#[test]
fn a_nested_outcome_gives_the_badge_and_its_summary_or_else_the_message() {
    let verdict = |metadata: Value| {
        let run = run(json!({"status": "COMPLETED", "run_metadata": metadata}));
        (badge(&run), line(&run))
    };
    let blocked = json!({"status": "blocked", "summary": "No token."});
    for metadata in [
        json!({"finish_tool_response": {"message": "Stopped.", "task_outcome": blocked}}),
        json!({"finish_tool_response": {"status": "success", "Task_Outcome": blocked.to_string()}}),
        json!({"finish_tool_response": {"message": "No token."}, "task_outcome": {"status": "blocked"}}),
        json!({"finish_tool_response": {"Status": "blocked", "Message": "No token."}, "task_outcome": {"status": "success"}}),
        json!({"finish_tool_response": null, "task_outcome": blocked.to_string()}),
        json!(json!({"task_outcome": blocked}).to_string()),
    ] {
        assert_eq!(verdict(metadata.clone()), ("blocked", "No token.".into()), "{metadata}");
    }
    for nested in [json!("blocked"), json!("{\"status\": \"blo"), json!({"summary": "No token."}), json!([blocked])] {
        assert_eq!(verdict(json!({"task_outcome": nested})).0, "needs-review", "{nested}");
    }
    let contested = json!({"finish_tool_response": {"task_outcome": blocked}, "task_outcome": {"status": "success"}});
    assert_eq!(verdict(contested).0, "needs-review");
}

#[test]
fn the_line_and_the_task_layer_say_what_raised_a_doubt() {
    let payload = json!({"message": "Done.", "result": {"success": false}});
    assert_eq!(line(&run(finish(payload.clone()))), "Done. · result.success: false");
    assert_eq!(remark(payload), "This field suggests that the task was not done: result.success: false");
    assert_eq!(line(&run(finish(json!({"error": "No such table"})))), "error: No such table");

    let message = "Fetched the deals. I couldn’t post them! Goodbye.";
    assert_eq!(line(&run(finish(json!({"message": message})))), message);
    assert!(remark(json!({"message": message})).ends_with("“I couldn’t post them!”"));
}

#[test]
fn a_status_map_gives_a_custom_status_its_meaning_and_changes_no_other() {
    let rules = rules(r#"{"No Changes": "success", "held": "blocked", "failed": "success"}"#);
    let judged = |payload| badge(&rules.apply(run(finish(payload))));
    assert_eq!(judged(json!({"status": "no_changes"})), "successful");
    assert_eq!(judged(json!({"task_outcome": {"status": "HELD"}})), "blocked");
    assert_eq!(judged(json!({"status": "failed"})), "failed");
    for doubtful in [
        json!({"status": "merged"}),
        json!({"status": "no_changes", "success": false}),
        json!({"status": "no_changes", "needs_user_action": true}),
    ] {
        assert_eq!(judged(doubtful), "needs-review");
    }
    assert!(r#"{"merged": "fine"}"#.parse::<StatusMap>().unwrap_err().to_string().ends_with(r#"merged: "fine""#));
    assert!("[]".parse::<StatusMap>().is_err());
}

#[test]
fn a_history_follows_its_rules_as_they_change() {
    let mut history = history(&[at("a", 1, task("merged", "x"))]);
    history.set_rules(Rules { status_map: [("merged", TaskStatus::Success)].into_iter().collect(), runs_agent: false });
    history.merge(runs(&[at("b", 2, task("merged", "y"))]), &|_| false);
    assert_eq!(history.runs().map(badge).collect::<Vec<_>>(), ["successful"; 2]);
    history.set_rules(Rules::default());
    assert_eq!(history.runs().map(badge).collect::<Vec<_>>(), ["needs-review"; 2]);
}

#[test]
fn a_custom_status_keeps_its_word_in_search_and_exports_whatever_it_means() {
    for rules in [Rules::default(), rules(r#"{"merged": "success"}"#)] {
        let mut history =
            history(&[at("a", 1, task("merged", "Done")), at("b", 2, finish(json!({"status": "merged"})))]);
        history.set_rules(rules);
        let found = select(&history, &Criteria { query: Query::new("merged"), ..Criteria::default() });
        assert_eq!(found.iter().map(|run| line(run)).collect::<Vec<_>>(), ["Reported as “merged”.", "Done"]);
        assert!(sheet(&found).iter().all(|row| row["task_status"] == "merged" && row["custom.status"] == "merged"));
    }
}

#[test]
fn a_schemas_own_status_and_summary_are_in_the_csv_and_in_search() {
    let history =
        history(&[at("a", 1, finish(json!({"message": "Done", "status": "failed", "summary": "Q3 was flat"})))]);
    let row = &sheet(&history.runs().collect::<Vec<_>>())[0];
    assert_eq!([&row["custom.status"], &row["custom.summary"], &row["summary"]], ["failed", "Q3 was flat", "Done"]);
    for query in ["failed", "was flat"] {
        assert_eq!(select(&history, &Criteria { query: Query::new(query), ..Criteria::default() }).len(), 1);
    }
}

#[test]
fn a_run_that_the_watchdog_ended_needs_review_where_an_agent_is_known_to_run() {
    let lost = run(abandoned("lost", 9));
    assert_eq!((badge(&lost), lost.lifecycle().duration()), ("successful", None));
    assert_eq!(line(&lost), "No outcome was reported before the run’s deadline.");
    assert_eq!(badge(&Rules { runs_agent: true, ..Rules::default() }.apply(lost)), "needs-review");

    let (agent, script) = (at("agent", 2, json!({"conversation_id": "c"})), at("script", 1, json!({})));
    let mut history = history(&[abandoned("lost", 9)]);
    history.merge(runs(&[agent]), &|_| false);
    assert_eq!(badge(history.get(0).unwrap()), "needs-review");
    let alone = History::from(read_runs(&exported(&[history.get(0).unwrap()], Format::Json)).unwrap().runs);
    assert_eq!(badge(alone.get(0).unwrap()), "needs-review");
    history.merge(runs(&[script]), &|_| false);
    assert_eq!(badge(history.get(0).unwrap()), "successful");
}

#[test]
fn runs_that_differ_and_share_an_id_are_named() {
    let [one, other, same] = [at("a", 1, task("blocked", "x")), at("a", 2, json!({})), at("b", 3, json!({}))];
    assert_eq!(history(&[one, same.clone(), other, same]).contested_ids(), ["a"]);
}
