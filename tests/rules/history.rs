use crate::history::{Coverage, Filter, Insights, Zone, outcomes_by_day};
use crate::{History, Time};
use serde_json::{Value, json};

use super::support::*;

fn in_thread(id: &str, second: i64, payload: Value) -> Value {
    let mut run = at(id, second, finish(payload));
    run["conversation_id"] = "thread".into();
    run
}

fn badges(history: &History) -> Vec<&'static str> {
    history.runs().map(badge).collect()
}

#[test]
fn overlapping_pages_give_one_row_to_an_id_newest_first() {
    let [a, b, c] = [at("a", 1, json!({})), at("b", 2, json!({})), at("c", 3, json!({}))];
    let mut merged = history(&[c.clone(), b.clone()]);
    merged.merge(runs(&[b.clone(), a.clone()]), &|_| false);
    assert_eq!(ids(merged.runs()), ["c", "b", "a"]);
    assert_eq!(ids(history(&[a, b.clone(), c, b]).runs()), ["c", "b", "a"]);
}

#[test]
fn of_two_copies_of_a_run_the_ended_one_is_kept() {
    let (running, blocked) = (at("a", 1, json!({"status": "RUNNING"})), at("a", 1, task("blocked", "No")));
    assert_eq!(badges(&history(&[running.clone(), blocked.clone()])), ["blocked"]);
    assert_eq!(badges(&history(&[blocked, running])), ["blocked"]);
}

#[test]
fn an_equal_payload_in_the_same_conversation_is_inherited() {
    let first = in_thread("first", 1, json!({"status": "success", "n": {"a": 1, "b": 2}}));
    let again = in_thread("again", 2, json!(r#"{ "n": {"b": 2, "a": 1}, "status": "succ\u0065ss" }"#));
    let fresh = in_thread("fresh", 3, json!({"status": "success", "n": {"a": 2, "b": 1}}));
    let elsewhere = at("elsewhere", 4, json!({"conversation_id": "other", "run_metadata": first["run_metadata"]}));
    assert_eq!(
        badges(&history(&[elsewhere, fresh, again, first])),
        ["successful", "successful", "needs-review", "successful"]
    );
}

#[test]
fn a_message_alone_can_be_inherited_but_nothing_cannot() {
    let twice = |payload: Value| badges(&history(&[in_thread("b", 2, payload.clone()), in_thread("a", 1, payload)]));
    assert_eq!(twice(json!({"message": "Done"})), ["needs-review", "successful"]);
    assert_eq!(twice(json!({})), ["successful", "successful"]);
}

#[test]
fn within_one_second_the_earlier_start_wrote_the_outcome() {
    let [mut first, mut second] = ["first", "second"].map(|id| in_thread(id, 1, json!({"status": "success"})));
    (first["started_at"], second["started_at"]) = (iso(2).into(), iso(3).into());
    assert_eq!(badges(&history(&[first, second])), ["successful", "needs-review"]);
}

#[test]
fn an_older_page_can_show_an_outcome_to_be_inherited_and_is_no_news() {
    let [newer, older] = [("b", 2), ("a", 1)].map(|(id, second)| in_thread(id, second, json!({"status": "success"})));
    let mut merged = history(std::slice::from_ref(&newer));
    assert_eq!(merged.merge(runs(std::slice::from_ref(&older)), &|_| false), Default::default());
    assert_eq!((badges(&merged), merged.counts().of(Filter::attention())), (vec!["needs-review", "successful"], 1));

    let mut replaced = history(std::slice::from_ref(&newer));
    assert_eq!(replaced.replace(runs(&[newer, older]), None), Default::default());
}

#[test]
fn a_final_verdict_is_news_once() {
    let mut history = history(&[at("a", 1, json!({"status": "PENDING"}))]);
    let mut outcomes =
        |fields| history.replace(runs(&[at("a", 1, fields)]), None).outcomes.iter().map(badge).collect::<Vec<_>>();
    assert_eq!(outcomes(json!({"status": "RUNNING"})), [""; 0]);
    assert_eq!(outcomes(failure("Timed out: x")), ["failed"]);
    assert_eq!(outcomes(failure("Timed out: x, y")), [""; 0]);
    assert_eq!(outcomes(task("blocked", "Late")), ["blocked"]);
    assert_eq!(outcomes(task("blocked", "Late")), [""; 0]);
}

#[test]
fn only_runs_newer_than_those_known_are_arrivals() {
    let [old, known, new] =
        [("old", 1), ("known", 2), ("new", 3)].map(|(id, second)| at(id, second, json!({"automation_id": "x"})));
    let mut history = History::default();
    assert_eq!(history.replace(runs(std::slice::from_ref(&known)), Some(NOW)), Default::default());
    let news = history.replace(runs(&[new, known, old]), Some(NOW));
    assert_eq!((ids(&news.arrivals), ids(&news.outcomes)), (vec!["new"], vec!["new"]));
    assert_eq!(history.replace(runs(&[at("other", 9, json!({"automation_id": "y"}))]), Some(NOW)), Default::default());
}

#[test]
fn skipped_cancelled_and_unfinished_runs_count_as_neither_success_nor_failure() {
    let timed = |id, second, seconds, fields| {
        let mut run = at(id, second, fields);
        (run["started_at"], run["completed_at"], run["cost"]) =
            (iso(second).into(), iso(second + seconds).into(), 0.25.into());
        run
    };
    let history = history(&[
        at("running", 700, json!({"status": "RUNNING"})),
        timed("skipped", 600, 0, json!({"status": "SKIPPED"})),
        timed("cancelled", 500, 1, json!({"status": "CANCELLED"})),
        timed("blocked", 400, 10, task("blocked", "No")),
        timed("crashed", 300, 20, failure("Boom")),
        timed("good", 200, 30, task("success", "Yes")),
        timed("older", 100, 90, json!({})),
    ]);
    let time = |second: i64| Time::from_millis(1_767_225_600_000 + second * 1_000);
    let expected = Insights {
        judged: 4,
        succeeded: 2,
        completed: 3,
        median_duration: Some(25_000),
        cost: 1.5,
        runs_with_cost: 6,
        last_success: Some(time(200)),
    };
    assert_eq!(Insights::of(&history, &every(&history)), expected);
}

#[test]
fn the_chart_runs_to_today_and_shows_no_unloaded_day_as_empty() {
    const DAY: i64 = 86_400;
    let history =
        history(&[at("c", 3 * DAY, failure("Boom")), at("b", 2 * DAY, json!({})), at("a", DAY + 5, json!({}))]);
    let coverage = Coverage { since: Some(time("2026-01-02T00:00:05Z")), ..Coverage::default() };
    let days = outcomes_by_day(&history, &every(&history), coverage, &UTC, time("2026-01-06T08:00:00Z"));
    let counts = days.iter().rev().map(|(_, day)| day.map(|it| (it.of(Filter::default()), it.of(Filter::attention()))));
    assert_eq!(counts.take(5).collect::<Vec<_>>(), [Some((0, 0)), Some((0, 0)), Some((1, 1)), Some((1, 0)), None]);
}

#[test]
fn an_earlier_run_that_ends_late_corrects_the_verdict_of_its_heir() {
    let [heir, author] = [("b", 2), ("a", 1)].map(|(id, second)| in_thread(id, second, json!({"status": "success"})));
    let before = [heir.clone(), at("a", 1, json!({"status": "RUNNING"}))];
    let merged = history(&before).merge(runs(std::slice::from_ref(&author)), &|_| false);
    let replaced = history(&before).replace(runs(&[heir, author]), None);
    for news in [merged, replaced] {
        assert_eq!(
            news.outcomes.iter().map(|run| (run.id(), badge(run))).collect::<Vec<_>>(),
            [("a", "successful"), ("b", "needs-review")]
        );
    }
}

#[test]
fn a_host_that_empties_the_list_or_pages_back_brings_no_news() {
    let [older, newer] = [[at("a", 1, json!({}))], [at("b", 2, json!({}))]];
    let mut history = history(&newer);
    for page in [&[][..], &newer, &older, &newer] {
        assert_eq!(history.replace(runs(page), Some(Time::from_millis(0))), Default::default());
    }
}

#[test]
fn a_list_of_several_automations_tells_every_outcome() {
    let of = |id: &str, second| at(id, second, json!({"automation_id": id[..1]}));
    let mut list = vec![of("a1", 10), of("b1", 5)];
    let mut history = history(&list);
    // The newest of all, one that is newest only in its own automation, the first of another, and an older page.
    for (run, told) in [(of("b2", 20), 1), (of("a2", 15), 1), (of("c1", 30), 1), (of("a0", 1), 0), (of("d1", 2), 0)] {
        list.push(run);
        assert_eq!(history.replace(runs(&list), None).outcomes.len(), told, "{list:?}");
    }
}

#[test]
fn a_stale_list_tells_no_outcome_twice_and_loses_none() {
    let (old, running, ended) =
        (at("a", 1, json!({})), at("b", 2, json!({"status": "RUNNING"})), at("b", 2, failure("x")));
    let mut history = history(&[old.clone(), running.clone()]);
    let told = [None, Some(&ended), Some(&running), Some(&ended), None, Some(&ended)].map(|newest| {
        history.replace(runs(&newest.into_iter().chain([&old]).cloned().collect::<Vec<_>>()), None).outcomes.len()
    });
    assert_eq!(told, [0, 1, 0, 0, 0, 0]);
}

#[test]
fn a_day_begins_at_its_first_instant_however_the_clocks_change() {
    let start = |zone: Clocks, noon: &str| zone.start_of(zone.day_of(time(noon))).iso();
    // Midnight is skipped, midnight comes twice, and a day of 25 hours ends.
    assert_eq!(start(Clocks(-4.0, &[("2026-09-06T04:00:00Z", -3.0)]), "2026-09-06T15:00:00Z"), "2026-09-06T04:00:00Z");
    assert_eq!(start(Clocks(-4.0, &[("2026-11-01T05:00:00Z", -5.0)]), "2026-11-01T17:00:00Z"), "2026-11-01T04:00:00Z");
    assert_eq!(start(Clocks(-3.0, &[("2026-04-05T03:00:00Z", -4.0)]), "2026-04-05T16:00:00Z"), "2026-04-05T04:00:00Z");
    assert_eq!(start(Clocks(5.75, &[]), "2026-01-01T18:15:00Z"), "2026-01-01T18:15:00Z");
}
