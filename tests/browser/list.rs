use leptos::prelude::*;
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::support::*;

#[wasm_bindgen_test]
async fn of_a_hundred_thousand_runs_few_are_drawn_and_the_last_can_be_scrolled_to() {
    let stage = Stage::new("activity-log");
    let runs: Vec<_> = (0..100_000).map(|n| format!(r#"{{"id":"r{n}","status":"FAILED"}}"#)).collect();
    stage.set("runs", &format!("[{}]", runs.join(","))).await;
    for (width, position) in [(800, 0), (800, 3_000_000), (800, i32::MAX), (320, i32::MAX)] {
        stage.resize(width).await;
        stage.scroll_to(position.min(stage.scroller.scroll_height())).await;
        let rows = stage.all("[part=row]");
        assert!(rows.len() <= 100 && top(&rows[0]) < 120.0 && top(rows.last().unwrap()) > 380.0, "{position}");
    }
    let last =
        stage.one("[data-run-id=r99999][aria-posinset='100000'][aria-setsize='100000']").get_bounding_client_rect();
    assert!(last.top() > 0.0 && last.bottom() <= 501.0);
}

#[wasm_bindgen_test]
async fn rows_of_varying_height_scroll_without_jumps() {
    let runs: Vec<_> = (0..2_000).map(|n| run(n, "success", &"Posted the report. ".repeat(n as usize % 4))).collect();
    let stage = Stage::log(&runs).await;
    stage.resize(340).await;
    stage.scroll_to(80_000).await;
    for step in [-170, -170, -170, -170, -170, -170, 170, 170] {
        let row = stage.all("[part=row]").into_iter().find(|row| top(row) > 180.0).unwrap();
        let before = top(&row);
        stage.scroll_to(stage.scroller.scroll_top() + step).await;
        assert!((top(&row) - (before - f64::from(step))).abs() < 2.0);
    }
}

#[wasm_bindgen_test]
async fn an_update_keeps_open_rows_focus_and_selection_and_touches_no_other_row() {
    let mut runs = successes(0..5);
    runs[1]["status"] = "RUNNING".into();
    let stage = Stage::log(&runs).await;
    stage.click(&part("r1", "details-toggle")).await;
    stage.one(&part("r1", "details-toggle")).focus().unwrap();
    let (focused, text) = (stage.focused(), stage.one(&part("r0", "summary")).first_child().unwrap());
    let selection = window().get_selection().unwrap().unwrap();
    selection.set_base_and_extent(&text, 0, &text, 6).unwrap();

    runs[1] = run(1, "blocked", "No key");
    runs.insert(0, run(-1, "success", "New"));
    stage.set_runs(&runs).await;
    assert_eq!(stage.text(&part("r1", "badge")), "Blocked");
    assert!(stage.text(&part("r1", "layer-task")).contains("No key"));
    assert_eq!((stage.focused(), stage.one(&part("r0", "summary")).first_child()), (focused, Some(text)));
    assert_eq!(selection.to_string(), "Posted");
    selection.remove_all_ranges().unwrap();
}

#[wasm_bindgen_test]
async fn an_open_row_and_the_focus_survive_scrolling_away() {
    let stage = Stage::log(&successes(0..1_000)).await;
    stage.click(&part("r0", "details-toggle")).await;
    stage.one(&part("r3", "details-toggle")).focus().unwrap();
    for position in [300, 900, 30_000] {
        stage.scroll_to(position).await;
        assert_eq!(stage.focused_row().unwrap(), "r3");
    }
    assert_eq!(stage.all("[data-run-id=r0]").len(), 0);
    stage.scroll_to(0).await;
    assert_eq!((stage.all(&part("r0", "details")).len(), stage.focused_row().unwrap()), (1, "r3".into()));
}

#[wasm_bindgen_test]
async fn new_runs_and_notices_move_nothing_and_a_button_leads_to_the_runs() {
    let stage = Stage::log(&successes(0..200)).await;
    stage.scroll_to(3_000).await;
    let row = stage.one("[data-run-id=r50]");
    let before = top(&row);
    stage.set_runs(&successes(-3..200)).await;
    assert!((top(&row) - before).abs() < 1.5);
    stage.set("runs", "oops").await;
    frames().await;
    assert!((top(&row) - before).abs() < 1.5);

    assert_eq!(stage.text("[part=new-runs]"), "3 new runs");
    stage.click("[part=new-runs]").await;
    assert_eq!((stage.focused_row().unwrap(), stage.all("[part=new-runs]").len()), ("r-3".into(), 0));
    assert!((0.0..120.0).contains(&top(&stage.one("[data-run-id=r-3]"))));
}

#[wasm_bindgen_test]
async fn arrow_keys_move_between_rows_and_slash_finds_the_search() {
    let stage = Stage::log(&successes(0..1_000)).await;
    stage.one(&part("r0", "details-toggle")).focus().unwrap();
    for (key, id) in [("ArrowDown", "r1"), ("End", "r999"), ("ArrowUp", "r998"), ("Home", "r0"), ("ArrowUp", "r0")] {
        stage.press(key).await;
        assert_eq!(stage.focused_row().unwrap(), id);
        assert!((0.0..500.0).contains(&top(&stage.focused().unwrap())), "{key}");
    }
    stage.press("/").await;
    assert_eq!(stage.focused().unwrap().tag_name(), "INPUT");
}

#[wasm_bindgen_test]
async fn run_id_opens_its_run_once_or_says_that_there_is_none() {
    let stage = Stage::log(&successes(0..1_000)).await;
    stage.set("runId", "r700").await;
    assert!((0.0..40.0).contains(&top(&stage.one("[data-run-id=r700]:has([part=details])"))));
    stage.scroll_to(0).await;
    stage.set_runs(&successes(0..1_001)).await;
    assert_eq!(stage.scroller.scroll_top(), 0);
    stage.set("runId", "nowhere").await;
    assert!(stage.text("[part=notice]").contains("nowhere does not exist"));
}

#[wasm_bindgen_test]
async fn bad_input_gets_a_notice_and_the_rows_stay() {
    let stage =
        Stage::log(&[run(0, "success", "x"), json!(null), with(run(1, "", ""), json!({"status": "PAUSED"}))]).await;
    assert_eq!(stage.text("[part=notice]"), "1 entry could not be read. Entry 2: not a JSON object.");
    stage.set_runs(&successes(0..2)).await;
    let errors = stage.events("activity-error");
    stage.set("runs", "[\n{]").await;
    assert!(stage.text("[part=notice]").contains("line 2, column 2"));
    assert_eq!((stage.row_ids().len(), errors.borrow().len()), (2, 1));
    stage.set_runs(&[]).await;
    assert_eq!((stage.all("[part=notice]").len(), stage.text(".al-empty")), (0, "No runs yet.".into()));
}

#[wasm_bindgen_test]
async fn whatever_has_the_focus_keeps_it_when_its_run_changes() {
    let costing = |cost| {
        [with(
            run(0, "blocked", "See https://example.com"),
            json!({"conversation_id": "c", "error_detail": "Boom", "cost": cost}),
        )]
    };
    let stage = Stage::log(&costing(0)).await;
    stage.set("conversationUrl", "/c/{id}").await;
    stage.click("[part=details-toggle]").await;
    for (cost, selector) in (1..).zip(["[part=conversation]", "[part=layer-task] a", "pre", "[part=strip]"]) {
        stage.one(selector).focus().unwrap();
        stage.set_runs(&costing(cost)).await;
        assert_eq!(stage.focused(), Some(stage.one(selector).into()), "{selector}");
    }
}

#[wasm_bindgen_test]
async fn the_focus_follows_the_view() {
    let stage = Stage::log(&successes(0..1_000)).await;
    let focused_index = || stage.focused_row().unwrap()[1..].parse::<i32>().unwrap();
    stage.one(&part("r0", "details-toggle")).focus().unwrap();
    for _ in 0..10 {
        stage.press("PageDown").await;
    }
    let (index, scrolled) = (focused_index(), stage.scroller.scroll_top());
    stage.press("ArrowDown").await;
    assert_eq!((index > 60, focused_index(), stage.scroller.scroll_top()), (true, index + 1, scrolled));

    stage.scroll_to(30_000).await;
    stage.press("ArrowDown").await;
    assert_eq!((focused_index() > 480, stage.scroller.scroll_top()), (true, 30_000));
}

#[wasm_bindgen_test]
async fn opened_details_scroll_into_view() {
    let stage = Stage::log(&successes(0..50)).await;
    stage.click(&part("r5", "details-toggle")).await;
    frames().await;
    let row = stage.one("[data-run-id=r5]").get_bounding_client_rect();
    assert!(row.top() >= 0.0 && row.bottom() <= 501.0 && stage.scroller.scroll_top() > 0);
}

#[wasm_bindgen_test]
async fn another_language_keeps_the_readers_place_and_open_rows() {
    let stage = Stage::log(&successes(0..500)).await;
    stage.scroll_to(12_000).await;
    stage.click(&part("r197", "details-toggle")).await;
    frames().await;
    let before = top(&stage.one("[data-run-id=r197]"));
    stage.set("lang", "de").await;
    frames().await;
    assert!((top(&stage.one("[data-run-id=r197]:has([part=details])")) - before).abs() < 2.0);
    assert_eq!(stage.text(&part("r197", "badge")), "Erfolgreich");
}
