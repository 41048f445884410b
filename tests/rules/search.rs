use crate::history::Criteria;
use crate::text::Query;
use crate::{History, read_runs};
use serde_json::json;

use super::support::*;

fn found<'a>(history: &'a History, query: &str) -> Vec<&'a str> {
    ids(select(history, &Criteria { query: Query::new(query), ..Criteria::default() }))
}

#[test]
fn search_reads_summaries_errors_custom_fields_and_ids() {
    let history = history(&[
        at("run-summary", 4, task("success", "Opened **three** pull\nrequests")),
        at("run-error", 3, failure("Traceback\n  File \"deals.py\"\n\u{1b}[31mKeyError\u{1b}[0m: 'X'")),
        at("run-custom", 2, finish(json!({"owner": {"team": "Support"}}))),
        at("run-chat", 1, json!({"conversation_id": "ABC-123"})),
    ]);
    for (query, id) in [
        (" opened three pull requests ", "run-summary"),
        ("DEALS.PY", "run-error"),
        ("keyerror: 'x'", "run-error"),
        ("support", "run-custom"),
        ("abc-123", "run-chat"),
        ("N-CUSTOM", "run-custom"),
    ] {
        assert_eq!(found(&history, query), [id], "{query}");
    }
    assert_eq!(found(&history, "outcome_summary"), [""; 0]);
}

#[test]
fn escapes_in_nested_fields_are_searched_as_their_characters() {
    let text =
        r#"{"id": "a", "status": "COMPLETED", "run_metadata": {"finish_tool_response": {"in": [["Z\u00fcrich"]]}}}"#;
    assert_eq!(found(&History::from(read_runs(text).unwrap().runs), "ZÜRICH"), ["a"]);
}

#[test]
fn case_is_ignored_in_any_script_and_the_match_is_marked_exactly() {
    for (text, query, marked) in [
        ("Große Straße 5", "STRASSE", "Straße"),
        ("Η ΟΔΟΣ μας", "οδος", "ΟΔΟΣ"),
        ("ẞ İstanbul", "istanbul", "İstanbul"),
        ("KIRMIZI", "kırmızı", "KIRMIZI"),
        ("Звіт ГОТОВО", "готово", "ГОТОВО"),
        ("🚧日本語", "本", "本"),
        ("Maß", "s", "ß"),
    ] {
        let ranges = Query::new(query).unwrap().matches(text, 9);
        assert_eq!(ranges.iter().map(|range| &text[range.clone()]).collect::<Vec<_>>(), [marked]);
    }
}
