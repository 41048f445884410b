use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::support::*;

const TOGGLE: &str = "[part=summary-toggle]";

#[wasm_bindgen_test]
async fn every_gallery_state_shows_its_badge_with_an_icon_of_its_own() {
    let states: Vec<serde_json::Value> = serde_json::from_str(include_str!("../../fixtures/states.json")).unwrap();
    let mut icons = std::collections::BTreeMap::new();
    for state in states.iter().filter(|state| state["badge"].is_string()) {
        let stage = Stage::log(state["runs"].as_array().unwrap()).await;
        let badges = stage.values("[part=badge]", "data-badge");
        assert_eq!((&json!(badges[0]), badges.len()), (&state["badge"], stage.row_ids().len()));
        icons.insert(stage.values("[part=badge] path", "d").remove(0), badges[0].clone());
    }
    assert_eq!(icons.len(), 10);
}

#[wasm_bindgen_test]
async fn a_lone_badge_follows_its_run_and_keeps_it_through_bad_input() {
    let stage = Stage::single("activity-badge", json!({"status": "PAUSED"})).await;
    assert_eq!(stage.text("[part=badge][data-badge=other]"), "PAUSED");
    stage.set("run", r#"{"status": "SKIPPED"}"#).await;
    stage.set("run", "{").await;
    assert_eq!(stage.text("[part=badge]"), "Skipped");
    assert!(stage.text("[part=notice]").contains("line 1"));
}

#[wasm_bindgen_test]
async fn an_oversized_summary_folds_to_one_line_and_opens_as_markdown() {
    let summary = format!("**Done**: https://example.com/a\n\n{}", "- Checked one more service\n".repeat(12));
    let stage = Stage::single("activity-row", run(0, "success", &summary)).await;
    let height = || stage.one("[part=summary]").offset_height();
    let folded = height();
    assert!(folded < 30);

    stage.one(TOGGLE).focus().unwrap();
    stage.click(TOGGLE).await;
    assert!(height() > 240);
    assert_eq!((stage.text("strong"), stage.all("li").len()), ("Done".into(), 12));
    assert_eq!(stage.values("a[href='https://example.com/a']", "rel"), ["noopener noreferrer"]);
    assert_eq!(stage.focused().unwrap().get_attribute("aria-expanded").unwrap(), "true");

    stage.click(TOGGLE).await;
    assert_eq!(height(), folded);
}

#[wasm_bindgen_test]
async fn the_toggle_follows_the_width_and_the_text() {
    let stage = Stage::single("activity-row", run(0, "success", &"Posted the report. ".repeat(7))).await;
    assert_eq!(stage.all(TOGGLE).len(), 1);
    stage.resize(1_600).await;
    assert_eq!(stage.all(TOGGLE).len(), 0);
    stage.resize(320).await;
    assert_eq!((stage.all(TOGGLE).len(), stage.one("[part=summary]").offset_height()), (1, 36));
    assert!(stage.scroller.scroll_width() <= 320);
    stage.set("run", &run(0, "success", "Posted.").to_string()).await;
    assert_eq!(stage.all(TOGGLE).len(), 0);
}

#[wasm_bindgen_test]
async fn a_traceback_opens_as_preformatted_text() {
    let error = "Traceback\n  File \"a.py\"\n**KeyError**: x";
    let stage = Stage::single("activity-row", json!({"status": "FAILED", "error_detail": error})).await;
    assert_eq!(stage.text("[part=summary]"), "**KeyError**: x");
    stage.click(TOGGLE).await;
    assert_eq!(stage.text("[part=summary] pre"), error);
}

#[wasm_bindgen_test]
async fn times_are_in_the_zone_asked_for_and_name_it() {
    let stage = Stage::log(&[with(run(0, "success", "x"), json!({"started_at": "1970-01-01T00:00:00Z"}))]).await;
    stage.set("timeZone", "Asia/Tokyo").await;
    assert_eq!(stage.text("[part=time]").replace('\u{202f}', " "), "9:00 PM GMT+9");
    assert_eq!(
        stage.values("[part=row]", "aria-label")[0].replace('\u{202f}', " "),
        "Jan 1, 2026, 9:00 PM GMT+9, Successful"
    );
    stage.set("timeZone", "Mars/Olympus").await;
    assert!(stage.text("[part=notice]").contains("Mars/Olympus") && stage.text("[part=day]").contains("2026"));
}

#[wasm_bindgen_test]
async fn the_conversation_link_appears_in_place() {
    let running = with(run(0, "", ""), json!({"status": "RUNNING"}));
    let stage = Stage::log(std::slice::from_ref(&running)).await;
    stage.set("conversationUrl", "/c/{id}").await;
    let row = stage.one("[part=row]");
    assert_eq!(stage.all("a, [part=notice]").len(), 0);
    stage.set_runs(&[with(running, json!({"conversation_id": "a/b"}))]).await;
    assert_eq!((stage.values("a", "href"), stage.one("[part=row]")), (vec!["/c/a%2Fb".into()], row));
}

#[wasm_bindgen_test]
async fn columns_line_up_from_row_to_row() {
    let costly = with(run(1, "unknown", "x"), json!({"cost": 0.00001, "conversation_id": "c"}));
    let stage = Stage::log(&[with(run(0, "", ""), json!({"status": "PENDING"})), costly]).await;
    let lefts: Vec<_> = stage.all("[part=badge]").iter().map(|badge| badge.offset_left()).collect();
    assert_eq!(lefts[0], lefts[1]);
    assert_eq!(stage.text("[data-run-id=r1] .al-cost"), "<$0.0001");
}

#[wasm_bindgen_test]
async fn arabic_lays_out_right_to_left_and_a_summary_takes_its_own_direction() {
    let stage = Stage::log(&[run(0, "blocked", "No key."), run(1, "blocked", "لا يوجد مفتاح")]).await;
    stage.set("lang", "ar").await;
    assert!(stage.one(&part("r0", "badge")).offset_left() < stage.one(&part("r0", "time")).offset_left());
    assert_eq!(
        stage.all("[part=summary]").iter().map(|it| it.matches(":dir(rtl)").unwrap()).collect::<Vec<_>>(),
        [false, true]
    );
}

#[wasm_bindgen_test]
async fn costs_have_two_decimals_unless_they_are_under_a_cent() {
    let costs = [0.0, 0.0042, 0.01, 0.0567, 1234.5];
    let runs: Vec<_> = (0..).zip(costs).map(|(n, cost)| with(run(n, "success", "x"), json!({"cost": cost}))).collect();
    let shown: Vec<_> = Stage::log(&runs).await.all(".al-cost").iter().filter_map(|it| it.text_content()).collect();
    assert_eq!(shown, ["$0.00", "$0.0042", "$0.01", "$0.06", "$1,234.50"]);
}

#[wasm_bindgen_test]
async fn a_long_summary_folds_from_its_end_and_its_top_comes_back_into_view() {
    let stage = Stage::log(&[vec![run(0, "success", &"- A step\n".repeat(80))], successes(1..40)].concat()).await;
    stage.click(&part("r0", "summary-toggle")).await;
    frames().await;
    stage.one(".al-less").scroll_into_view();
    frames().await;
    stage.click(".al-less").await;
    frames().await;
    let toggle = stage.one(&part("r0", "summary-toggle"));
    assert_eq!(
        (toggle.get_attribute("aria-expanded").unwrap(), stage.focused()),
        ("false".into(), Some(toggle.clone().into()))
    );
    assert!((0.0..500.0).contains(&top(&toggle)));
}
