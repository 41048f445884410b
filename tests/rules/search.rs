use crate::history::{Criteria, match_context};
use crate::text::Query;
use crate::{Catalogue, History, read_runs};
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

fn typical() -> History {
    history(&[
        at("slack", 6, task("blocked", "Couldn’t post: the **Slack** token is missing.")),
        at("key", 5, failure("Traceback (most recent call last):\nKeyError: 'HUBSPOT_API_KEY'")),
        at("mail", 4, task("success", "Emailed Zoë and Łukasz, see [the draft](https://example.com/1) for more.")),
        at("fields", 3, finish(json!({"status": "success", "pr_link": "pull/7", "language": "C++"}))),
        at("apart", 2, task("partial_success", "Slack is fine. One token was found, but a report is missing.")),
    ])
}

#[test]
fn every_word_must_be_found_in_any_order_whatever_its_accents_and_punctuation() {
    let history = typical();
    for (query, expected) in [
        ("missing slack", &["slack", "apart"][..]),
        ("KeyError HUBSPOT_API_KEY", &["key"]),
        ("(keyerror), 'hubspot_api_key'?", &["key"]),
        ("couldn't", &["slack"]),
        ("zoe lukasz", &["mail"]),
        ("ZOË", &["mail"]),
        ("pr link", &["fields"]),
        ("c++", &["fields"]),
        ("slack keyerror", &[]),
        ("/", &["mail", "fields"]),
    ] {
        assert_eq!(found(&history, query), expected, "{query}");
    }
}

#[test]
fn words_in_quotes_are_a_phrase_as_the_row_shows_it() {
    let history = typical();
    for (query, expected) in [
        (r#""slack token""#, &["slack"][..]),
        ("“post the slack” missing", &["slack"]),
        (r#""token slack""#, &[]),
        (r#""the draft for more""#, &["mail"]),
        // As it is while the user is still typing.
        (r#""slack tok"#, &["slack"]),
        (r#""missing slack""#, &[]),
    ] {
        assert_eq!(found(&history, query), expected, "{query}");
    }
    assert_eq!([Query::new(r#" "" "#), Query::new("\"")], [None, None]);
}

#[test]
fn badges_are_found_by_name_in_english_and_the_readers_language() {
    let history = typical();
    assert_eq!([found(&history, "blocked"), found(&history, "slack partial")], [["slack"], ["apart"]]);
    let in_german = Criteria { query: Query::new("blockiert"), words: Catalogue::bundled("de"), ..Criteria::default() };
    assert_eq!(ids(select(&history, &in_german)), ["slack"]);
}

#[test]
fn each_word_and_phrase_is_marked_once() {
    let text = "Zoë’s *new* report: a report, reported";
    let ranges = Query::new(r#"reported zoe's "new report" report"#).unwrap().matches(text, 9);
    let marked: Vec<_> = ranges.into_iter().map(|range| &text[range]).collect();
    assert_eq!(marked, ["Zoë’s", "new* report", "report", "reported"]);
}

#[test]
fn a_row_shows_the_match_that_its_line_and_badge_do_not() {
    let run = run(finish(json!({"status": "blocked", "outcome_summary": "No Slack token.", "channel": "#sales"})));
    let context = |query| match_context(&run, &line(&run), &Query::new(query).unwrap());
    assert_eq!([context("slack blocked"), context("slack sales")], [None, Some("channel: #sales".into())]);
}

#[test]
fn a_short_number_is_not_found_inside_an_id() {
    let history = history(&[
        at("9f404c1e-77aa", 3, task("success", "Merged PR #12.")),
        at("b", 2, task("success", "Merged PR #404.")),
        at("12", 1, json!({})),
    ]);
    assert_eq!([found(&history, "PR #404"), found(&history, "9F404C")], [["b"], ["9f404c1e-77aa"]]);
    assert_eq!(found(&history, "12"), ["9f404c1e-77aa", "12"]);
}

#[test]
fn signs_belong_to_their_word_and_arabic_vowel_marks_do_not() {
    let history = history(&[at("x", 2, task("success", "C#: 5% up. تَمَّ إرسال")), at("y", 1, task("success", "C, 5"))]);
    for query in ["c#", "(5%)", "تم ارسال"] {
        assert_eq!(found(&history, query), ["x"], "{query}");
    }
}
