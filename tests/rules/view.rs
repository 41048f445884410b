use serde_json::json;

use super::support::*;
use crate::{BadgeKind, Fault, FaultKind, Filter, Run, View, verdict};

#[test]
fn a_filter_is_badge_keys_or_attention_in_any_obvious_spelling() {
    let allowed = |keys: &str| {
        let filter: Filter = keys.parse().unwrap();
        BadgeKind::ALL.into_iter().filter(|it| filter.allows(*it)).map(BadgeKind::key).collect::<Vec<_>>()
    };
    assert_eq!(allowed("attention"), ["blocked", "failed", "partial", "needs-review"]);
    for keys in [" running  needs-review ", "Running,needs_review", "needsReview RUNNING", "needs review, running"] {
        assert_eq!(allowed(keys), ["needs-review", "running"]);
    }
    assert_eq!([allowed("").len(), allowed("all").len()], [BadgeKind::ALL.len(); 2]);
}

#[test]
fn a_mistyped_part_of_a_view_is_refused_by_name() {
    for (name, text, word) in [
        ("filter", "failed blokked", "blokked"),
        ("view", "table", "table"),
        ("sort", "-cost", "-cost"),
        ("cause", "?", "?"),
    ] {
        assert_eq!(View::default().set(name, text).unwrap_err().0, word);
    }
}

#[test]
fn a_view_reads_back_as_it_was_written() {
    let json =
        json!({"filter": "attention running", "query": " a ", "cause": "", "view": "results", "sort": "-field:a b"});
    assert_eq!(json!(serde_json::from_value::<View>(json.clone()).unwrap()), json);
}

#[test]
fn runs_verdicts_and_faults_fit_serde_and_the_error_trait() {
    let sent = json!([task("blocked", "No **key**")]);
    let runs: Vec<Run> = serde_json::from_str(&sent.to_string()).unwrap();
    assert_eq!((json!(runs), json!(verdict(&runs[0], NOW))), (sent, json!({"badge": "blocked", "line": "No key"})));
    assert!(serde_json::from_value::<Run>(json!({"id": 1})).is_err());
    let error: Box<dyn std::error::Error> = Fault::from(FaultKind::Timeout).into();
    assert_eq!(error.to_string(), "The service did not answer in time.");
}
