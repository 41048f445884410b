//! Seeded properties over generated input.

use crate::history::{
    Coverage, Criteria, Filter, Format, Insights, Selection, Shown, Wanted, recurring_causes, search::search_text,
    ticket,
};
use crate::text::{Query, markdown};
use crate::{BadgeKind, Catalogue, History, Run, read_runs};
use fastrand::Rng;
use serde_json::{Value, json};

use super::export::{exported, sheet};
use super::support::*;

const KEYS: [&str; 14] = [
    "id",
    "status",
    "success",
    "runs",
    "run_metadata",
    "finish_tool_response",
    "outcome_summary",
    "message",
    "error_detail",
    "status_detail",
    "detail",
    "created_at",
    "conversation_id",
    "_openhands_malformed_tool_call",
];
const WORDS: [&str; 22] = [
    "success",
    "SUCCESS ",
    "blocked",
    "failed",
    "partial_success",
    "done",
    "COMPLETED",
    "FAILED",
    "RUNNING",
    "",
    "\n",
    "\u{1b}[",
    "é",
    "🚧",
    "\u{202e}",
    "**",
    "[a](",
    "  File \"",
    "[kind=",
    "> ",
    "https://a.b/",
    "2026-01-01T00:00:00Z",
];

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

fn any_json(rng: &mut Rng, depth: usize) -> Value {
    match rng.u8(..if depth == 0 { 6 } else { 10 }) {
        0 => Value::Null,
        1 => rng.bool().into(),
        2 => pick(rng, &[0.0, -1.0, 1e300, 1.8e9]).into(),
        3 | 4 => pick(rng, &WORDS).into(),
        5 => (0..rng.usize(..8)).map(|_| pick(rng, &WORDS)).collect::<String>().into(),
        6 => (0..rng.usize(..4)).map(|_| any_json(rng, depth - 1)).collect(),
        _ => (0..rng.usize(..6)).map(|_| (pick(rng, &KEYS), any_json(rng, depth - 1))).collect(),
    }
}

fn run_of_any_fields(rng: &mut Rng) -> Value {
    let mut run = at("a", 0, finish(any_json(rng, 2)));
    run["status"] = pick(rng, &["COMPLETED", "FAILED", "RUNNING"]).into();
    for field in ["error_detail", "status_detail", "current_phase", "started_at", "cost"] {
        run[field] = any_json(rng, 2);
    }
    run
}

fn any_runs(rng: &mut Rng) -> Vec<Value> {
    let run = |_| {
        let mut run = at(&rng.u8(..40).to_string(), 0, task(pick(rng, &WORDS[..6]), pick(rng, &["a", "b 1", "b 2"])));
        let id: i64 = run["id"].as_str().unwrap().parse().unwrap();
        (run["created_at"], run["started_at"]) = (iso(id / 3).into(), iso(id).into());
        run["status"] =
            pick(rng, &["COMPLETED", "COMPLETED", "COMPLETED", "FAILED", "RUNNING", "SKIPPED", "PAUSED"]).into();
        run["conversation_id"] = rng.u8(..3).into();
        run
    };
    (0..25).map(run).collect()
}

#[test]
fn any_text_gives_verdicts_or_a_clear_error() {
    let (mut rng, mut read) = (Rng::with_seed(1), 0);
    for _ in 0..4_000 {
        let mut text = if rng.bool() {
            any_json(&mut rng, 4)
        } else {
            json!([any_json(&mut rng, 3), run_of_any_fields(&mut rng)])
        }
        .to_string();
        if rng.u8(..5) == 0 {
            text = text.chars().take(rng.usize(..=text.len())).collect();
        }
        match read_runs(&text) {
            Err(error) => assert!(error.to_string().len() > 20 && !error.to_string().contains("{reason}"), "{text}"),
            Ok(batch) => {
                for run in History::from(batch.runs).runs() {
                    read += 1;
                    assert!(!line(run).contains(|c: char| c.is_control() || c == '\u{202e}'), "{text}");
                    assert_eq!(
                        read_runs(&exported(&[run], Format::Json)).unwrap().runs.iter().map(badge).collect::<Vec<_>>(),
                        [badge(run)]
                    );
                    assert!(!ticket(run, None, &Catalogue::english(), &|_| String::new()).is_empty());
                    assert!(markdown::parse(&search_text(run)).is_ok());
                }
            }
        }
    }
    assert!(read > 1_000);
}

#[test]
fn successful_appears_exactly_where_the_rules_allow() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..10_000 {
        let (payload, status) = (any_json(&mut rng, 1), pick(&mut rng, &["COMPLETED", "COMPLETED", "FAILED", "DONE"]));
        let field = |name| payload.get(name).filter(|value| !value.is_null());
        let task_allows = match (&payload, field("status"), field("success")) {
            _ if field("_openhands_malformed_tool_call").is_some() => false,
            (_, Some(said), success) => {
                said.as_str().is_some_and(|it| it.trim().eq_ignore_ascii_case("success"))
                    && success != Some(&json!(false))
            }
            (_, None, Some(success)) => *success == json!(true),
            (Value::Object(_), None, None) => field("outcome_summary").is_none(),
            (other, ..) => other.is_null() || other.as_str().is_some_and(|text| text.trim().is_empty()),
        };
        let run = run(json!({"status": status, "run_metadata": {"finish_tool_response": payload}}));
        // Only where no status is stated can another field take the green away, and then it is named.
        let is_doubted = task_allows && field("status").is_none() && run.task().doubt().is_some();
        assert_eq!(
            badge(&run) == "successful",
            status == "COMPLETED" && task_allows && !is_doubted,
            "{status} {payload}"
        );
    }
}

#[test]
fn merging_is_idempotent_and_agrees_with_reading_it_all_at_once() {
    let verdicts = |history: &History| {
        let mut verdicts: Vec<_> = history.runs().map(|run| (run.id().to_owned(), badge(run))).collect();
        verdicts.sort();
        verdicts
    };
    for seed in 0..100 {
        let (mut rng, mut merged) = (Rng::with_seed(seed), History::default());
        for _ in 0..4 {
            let page: Vec<Run> = history(&any_runs(&mut rng)).runs().cloned().collect();
            merged.merge(page.clone(), &|_| true);
            let revision = merged.revision();
            assert_eq!(
                (merged.merge(page, &|_| true), merged.revision()),
                (Default::default(), revision),
                "seed {seed}"
            );
            let at_once = History::from(merged.runs().cloned().collect::<Vec<_>>());
            assert_eq!((verdicts(&merged), merged.counts()), (verdicts(&at_once), at_once.counts()), "seed {seed}");
        }
    }
}

#[test]
fn work_done_in_slices_while_runs_change_equals_work_done_at_once() {
    for seed in 0..100 {
        let (mut rng, mut history, mut sliced) = (Rng::with_seed(seed), History::default(), Shown::default());
        let mut wanted = Wanted::default();
        for _ in 0..12 {
            let mut page = any_runs(&mut rng);
            page.iter_mut().for_each(|run| run["id"] = rng.u8(..90).to_string().into());
            match rng.u8(..5) {
                0 => drop(history.replace(runs(&page), None)),
                1 => wanted.criteria.query = Query::new(pick(&mut rng, &["", "a", "failed"])),
                2 => wanted.sort = pick(&mut rng, &["", "time", "-badge", "field:status"]).parse().unwrap(),
                _ => drop(history.merge(runs(&page), &|_| false)),
            }
            sliced.update(&history, &wanted, &|| false);
            let whole = shown(&history, &wanted);
            if sliced.is_finished {
                assert_eq!(
                    (sliced.positions(), sliced.in_scope()),
                    (whole.positions(), whole.in_scope()),
                    "seed {seed}"
                );
            } else {
                let all_loaded = Coverage { is_complete: true, ..Coverage::default() };
                assert!(!sliced.coverage(all_loaded).is_complete && whole.in_scope().starts_with(sliced.in_scope()));
            }
        }
    }
}

/// In its words, or as the whole of an id.
fn has_a_one(run: &Run) -> bool {
    let text = search_text(run);
    let (words, ids) = text.split_once('\t').unwrap();
    words.contains('1') || ids.lines().any(|id| id == "1")
}

#[test]
fn counts_filters_tables_and_exports_agree_with_the_rows_badges() {
    for seed in 0..100 {
        let (mut rng, mut history) = (Rng::with_seed(seed), History::default());
        let kind = pick(&mut rng, &BadgeKind::ALL);
        let criteria = Criteria {
            filter: Filter::only(kind),
            query: Query::new(pick(&mut rng, &["", "1"])),
            ..Criteria::default()
        };
        // Kept across updates, so that what they remember is checked too.
        let (mut selection, mut by_badge) = (Selection::default(), Shown::default());
        for _ in 0..6 {
            let page = runs(&any_runs(&mut rng)[..rng.usize(1..25)]);
            if rng.bool() {
                history.merge(page, &|_| false)
            } else {
                history.replace(page, None)
            };
            let with = |test: &dyn Fn(BadgeKind) -> bool| {
                history.runs().filter(|run| test(BadgeKind::of(run))).collect::<Vec<_>>()
            };
            let (of_kind, troubled) = (with(&|it| it == kind), with(&BadgeKind::needs_attention).len());
            assert_eq!(
                (history.counts().of(criteria.filter), history.counts().of(Filter::attention())),
                (of_kind.len(), troubled)
            );
            assert_eq!(
                recurring_causes(&history, &every(&history)).iter().map(|group| group.count).sum::<usize>(),
                troubled
            );
            assert_eq!(
                Insights::of(&history, &every(&history)).succeeded,
                with(&|it| it == BadgeKind::Successful).len()
            );

            selection.update(&history, &criteria);
            let selected: Vec<_> =
                selection.positions().iter().map(|position| history.get(*position).unwrap()).collect();
            let expected: Vec<_> =
                of_kind.into_iter().filter(|run| criteria.query.is_none() || has_a_one(run)).collect();
            assert_eq!(selected, expected, "seed {seed}");
            assert_eq!(
                sheet(&selected).iter().map(|row| &*row["badge"]).collect::<Vec<_>>(),
                vec![kind.key(); expected.len()]
            );

            by_badge.update(&history, &Wanted { sort: "badge".parse().unwrap(), ..Wanted::default() }, &|| true);
            let table = by_badge.positions();
            assert!(
                table.len() == history.len()
                    && table.iter().map(|at| BadgeKind::of(history.get(*at).unwrap())).is_sorted(),
                "seed {seed}"
            );
        }
    }
}
