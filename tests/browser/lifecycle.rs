use leptos::prelude::*;
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::support::*;

#[wasm_bindgen_test]
async fn a_move_in_the_dom_keeps_state_and_follows_the_new_scroller() {
    let (stage, other) = (Stage::log(&successes(0..500)).await, Stage::new("div"));
    stage.click(&part("r0", "details-toggle")).await;
    let details = stage.one("[part=details]");
    other.element.append_child(&stage.element).unwrap();
    stage.updated().await;
    assert_eq!(stage.one("[part=details]"), details);
    other.scroll_to(15_000).await;
    assert!(stage.row_ids().contains(&"r243".into()));
}

#[wasm_bindgen_test]
async fn removal_empties_the_element_and_putting_it_back_draws_it_again() {
    let stage = Stage::log(&successes(0..3)).await;
    stage.element.remove();
    stage.updated().await;
    assert_eq!(stage.all("*").len(), 0);
    stage.scroller.append_child(&stage.element).unwrap();
    stage.updated().await;
    assert_eq!(stage.row_ids(), ["r0", "r1", "r2"]);
}

#[wasm_bindgen_test]
async fn it_follows_the_pages_language() {
    let stage = Stage::single("activity-badge", run(0, "blocked", "x")).await;
    stage.scroller.set_lang("de");
    frames().await;
    assert_eq!(stage.text("[part=badge]"), "Blockiert");
    stage.set("lang", "not a tag").await;
    assert_eq!(stage.text("[part=badge]"), "Blocked");
}

#[wasm_bindgen_test]
async fn the_pages_styles_stay_out_and_its_tokens_come_in() {
    let stage = Stage::log(&successes(0..1)).await;
    for (name, value) in [("letter-spacing", "9px"), ("font-size", "40px"), ("--oh-foreground", "rgb(1, 2, 3)")] {
        web_sys::HtmlElement::style(&stage.scroller).set_property(name, value).unwrap();
    }
    let style = |name| {
        window().get_computed_style(&stage.one("[part=time]")).unwrap().unwrap().get_property_value(name).unwrap()
    };
    assert_eq!([style("letter-spacing"), style("font-size"), style("color")], ["normal", "14px", "rgb(1, 2, 3)"]);
    stage.set("theme", "dark").await;
    assert_eq!(style("color"), "color(srgb 0.92549 0.92549 0.92549)");
}

#[wasm_bindgen_test]
async fn an_outcome_is_told_once_and_history_never() {
    let stage = Stage::new("activity-log");
    let outcomes = stage.events("activity-outcome");
    stage.set_runs(&[]).await;
    stage.set_runs(&[with(run(0, "", ""), json!({"status": "RUNNING"})), run(1, "failed", "Old")]).await;
    let ended = [run(0, "blocked", "No **key**"), run(1, "failed", "Old"), run(2, "failed", "Older")];
    stage.set_runs(&ended).await;
    stage.set_runs(&ended).await;
    let cause = agent_activity_log::CauseId::of(&ended[0].to_string().parse().unwrap()).key();
    let verdict = json!({"badge": "blocked", "line": "No key", "cause": cause});
    let expected = json!({"run": ended[0], "verdict": verdict, "needsAttention": true});
    assert_eq!(*outcomes.borrow(), [expected]);
    assert!(stage.text(".al-card > [role=status]").ends_with(", Blocked"));
}

#[wasm_bindgen_test]
async fn once_the_service_has_said_that_there_are_no_runs_the_first_is_news_whatever_the_clock_says() {
    let stage = Stage::new("activity-log");
    let outcomes = stage.events("activity-outcome");
    stage.set("runs", r#"{"runs": [], "total": 0}"#).await;
    stage.set_runs(&[run(0, "blocked", "No key")]).await;
    assert_eq!(outcomes.borrow().len(), 1);
}
