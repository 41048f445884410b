use serde_json::{Value, json};

use super::support::*;
use crate::history::ticket;
use crate::verdict::{Cause, KINDS, NextStep};
use crate::{BadgeKind, Catalogue, History, read_runs};

fn next_step(json: Value) -> Option<NextStep> {
    let run = run(json);
    NextStep::of(&run, &Cause::of(&run), &Catalogue::english())
}

fn step(json: Value) -> String {
    next_step(json).map(|step| step.text).unwrap_or_default()
}

#[test]
fn every_run_that_needs_attention_has_one_and_no_successful_run_does() {
    let history = History::from(read_runs(&fixture("fixtures/service/runs-1.26.0.json")).unwrap().runs);
    for run in history.runs().filter(|run| BadgeKind::of(run).is_judged()) {
        let step = NextStep::of(run, &Cause::of(run), &Catalogue::english());
        assert_eq!(step.is_some_and(|it| !it.text.is_empty()), BadgeKind::of(run).needs_attention(), "{}", run.id());
    }
}

#[test]
fn it_names_what_is_missing() {
    let add = "Add the secret `HUBSPOT_API_KEY`, then run it again.";
    assert_eq!(step(task("blocked", "HUBSPOT_API_KEY is not set, so I stopped.")), add);
    assert_eq!(step(failure("KeyError: 'HUBSPOT_API_KEY'")), add);
    assert_eq!(step(failure("ModuleNotFoundError: No module named 'xlrd'")), "Install `xlrd`, then run it again.");
    assert!(
        step(failure("Error: Missing variables:\n  - SLACK_TOKEN\n  - JIRA_URL")).contains("SLACK_TOKEN, JIRA_URL")
    );
    assert!(step(task("blocked", "DATABASE_URL is not set.")).starts_with("Add the secret `DATABASE_URL`"));
    let none = json!({"status": "blocked", "outcome_summary": "HUBSPOT_API_KEY is missing.", "next_steps": "None"});
    assert_eq!(step(finish(none)), add);
    assert!(step(task("blocked", "The HubSpot key is missing.")).starts_with("Add the HubSpot key"));
}

#[test]
fn a_name_with_markup_stays_out_of_our_sentence() {
    assert!(!step(failure("KeyError: A_KEY:*B*_TOKEN is unset")).contains('*'));
}

#[test]
fn the_agents_own_is_shown_as_the_agents() {
    let in_field = json!({"status": "blocked", "outcome_summary": "No luck.", "nextSteps": ["Call the bank."]});
    for (json, text) in [
        (finish(in_field), "Call the bank."),
        (
            task("failed", "Stripe timed out midway. Running it again would charge twice."),
            "Running it again would charge twice.",
        ),
        (task("blocked", "The bot is not in #ops. Please invite it. I saved the draft."), "Please invite it."),
        (task("blocked", "No access.\n\n**Next step:** share the folder with me."), "share the folder with me."),
    ] {
        assert_eq!(next_step(json), Some(NextStep { text: text.into(), is_agents: true }));
    }
}

#[test]
fn where_nothing_is_recognised_no_cause_is_invented() {
    let mut blocked = task("blocked", "I got through about half of them.");
    assert_eq!(step(blocked.clone()), "Look in the logs to see what happened.");
    blocked["conversation_id"] = "c".into();
    assert_eq!(step(blocked), "Open the conversation to see what happened.");
    assert!(step(failure("CRM said no")).starts_with("Look for the cause"));
    assert!(step(task("merged", "Fixed the failing test and merged #12.")).starts_with("Check whether this status"));
}

#[test]
fn the_services_own_advice_goes_by_the_action_then_transience_then_kind() {
    let step = |status, detail: Value| step(json!({"status": status, "status_detail": detail}));
    assert_eq!(step("FAILED", json!({"kind": "timeout", "transient": true})), "Temporary: running it again may work.");
    let needs_settings = json!({"kind": "crm", "transient": true, "user_action": "settings"});
    assert!(step("FAILED", needs_settings).starts_with("Fix the settings"));
    assert!(step("FAILED", json!({"kind": "timeout"})).starts_with("Raise the timeout"));
    assert!(step("RUNNING", json!({"kind": "transport", "transient": true})).starts_with("Nothing to do yet"));
    assert!(step("SKIPPED", json!({"kind": "blocked"})).starts_with("Turn the automation back on"));
    assert_eq!(step("CANCELLED", json!({"kind": "unknown"})), "");
}

#[test]
fn the_copied_markdown_opens_with_the_reason_and_the_step() {
    let text =
        ticket(&run(task("blocked", "SLACK_TOKEN is not set.")), None, &Catalogue::english(), &|_| String::new());
    let opening = "## Blocked\n\nMissing credential · SLACK_TOKEN\n\nSLACK_TOKEN is not set.\n\n\
                   **Next step:** Add the secret `SLACK_TOKEN`, then run it again.\n\n### Run";
    assert!(text.starts_with(opening), "{text}");
}

#[test]
fn every_kind_has_a_gallery_state_of_one_cause_and_a_row_in_the_docs() {
    let (states, docs, words) =
        (fixture_json("fixtures/states.json"), fixture("docs/verdicts.md"), Catalogue::english());
    for kind in &KINDS {
        let state = states.as_array().unwrap().iter().find(|state| state["kind"] == kind.key).expect(kind.key);
        let causes: Vec<_> =
            state["runs"].as_array().unwrap().iter().map(|json| Cause::of(&run(json.clone()))).collect();
        assert!(causes.iter().all(|it| it.kind == Some(kind) && it.id == causes[0].id), "{}: {causes:?}", kind.key);
        assert!(["kind.", "next."].iter().all(|group| docs.contains(words.get(&[group, kind.key].concat()))));
    }
}
