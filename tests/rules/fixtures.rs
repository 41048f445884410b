use crate::run::facts;
use crate::{BadgeKind, History, read_runs};

use super::support::*;

fn recorded(name: &str) -> History {
    let batch = read_runs(&fixture(&format!("fixtures/service/{name}.json"))).unwrap();
    assert_eq!((batch.rejected.len(), batch.total), (0, Some(batch.runs.len())), "{name}");
    History::from(batch.runs)
}

#[test]
fn every_recorded_run_gets_its_expected_badge_and_line() {
    let (history, expected) = (recorded("runs-1.26.0"), fixture_json("fixtures/service/expected-1.26.0.json"));
    assert_eq!(history.len(), 45);
    for run in history.runs() {
        let (expected, line) = (&expected[run.id()], line(run));
        assert_eq!(badge(run), expected["badge"], "{expected}");
        assert!(expected["line_has"].as_str().is_none_or(|text| line.contains(text)), "{line}: {expected}");
        assert!(expected["line_lacks"].as_str().is_none_or(|text| !line.contains(text)), "{line}: {expected}");
        assert!(expected["line_is_empty"].is_null() || line.is_empty(), "{line}: {expected}");
    }
}

#[test]
fn older_releases_are_read_whole() {
    for (name, count) in [("runs-1.8.0", 35), ("runs-1.13.1", 44), ("runs-empty-1.26.0", 0)] {
        let history = recorded(name);
        assert_eq!(history.len(), count);
        assert!(history.runs().all(|run| badge(run) != "other" && run.lifecycle().time().is_some()));
    }
}

#[test]
fn deep_nesting_and_long_integers_are_kept_exactly() {
    let history = recorded("runs-odd-json-1.26.0");
    let values = |position| {
        facts(&history.get(position).unwrap().task(), 10).0.iter().map(|it| it.value.pretty(10_000)).collect::<Vec<_>>()
    };
    assert!(history.runs().all(|run| badge(run) == "successful"));
    assert_eq!(values(0)[0].split_whitespace().collect::<String>(), "[".repeat(150) + &"]".repeat(150));
    assert_eq!(values(1), ["null", "null", &"9".repeat(30)]);
}

#[test]
fn what_the_sdk_leaves_behind_is_judged_safely() {
    for (name, case) in fixture_json("fixtures/service/sdk-finish-cases.json").as_object().unwrap() {
        let is_broken = ["bad_status_then_text", "malformed_json_then_text", "array_then_text"].contains(&&**name);
        let expected = if is_broken { "needs-review" } else { "successful" };
        assert_eq!(badge(&run(finish(case["finish_tool_response"].clone()))), expected, "{name}");
    }
}

#[test]
fn every_badge_has_a_gallery_state_that_shows_it() {
    let states = fixture_json("fixtures/states.json");
    let states: Vec<_> = states.as_array().unwrap().iter().filter(|state| state["badge"].is_string()).collect();
    for state in &states {
        assert_eq!(
            badge(history(state["runs"].as_array().unwrap()).get(0).unwrap()),
            state["badge"],
            "{}",
            state["id"]
        );
    }
    for kind in BadgeKind::ALL {
        assert!(states.iter().any(|state| state["badge"] == kind.key()), "no gallery state shows {kind:?}");
    }
}
