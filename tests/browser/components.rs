use agent_activity_log::{
    ActivityLog, ActivityRow, Badge, Change, DetailsPanel, Fetcher, Filter, OutcomeEvent, Request, Response, Run,
    Settings, View,
};
use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::support::*;

#[wasm_bindgen_test]
async fn the_components_follow_their_signals_and_bring_their_styles() {
    let stage = Stage::new("div");
    let json = RwSignal::new(run(0, "blocked", "No key").to_string());
    let _mounted = leptos::mount::mount_to(stage.element.clone(), move || {
        view! { <Badge run=json settings=Settings::in_language("de") /> <ActivityRow run=json /> <DetailsPanel run=json /> <ActivityLog runs=json /> }
    });
    let all = |selector| js_sys::Array::from(&stage.element.query_selector_all(selector).unwrap()).to_vec();
    let texts = |selector| {
        all(selector).into_iter().map(|it| web_sys::Node::from(it).text_content().unwrap()).collect::<Vec<_>>()
    };
    frames().await;
    assert_eq!(texts("[part$=badge]"), ["Blockiert", "Blocked", "Blocked", "Blocked"]);
    let style = window().get_computed_style(&all("[part=badge]").remove(0).into()).unwrap().unwrap();
    assert_eq!(style.get_property_value("border-top-left-radius").unwrap(), "12px");

    json.set(run(0, "success", "Posted").to_string());
    frames().await;
    assert_eq!(texts("[part=summary]"), ["Posted", "Posted"]);
}

#[wasm_bindgen_test]
async fn a_component_can_be_removed_with_an_update_on_its_way() {
    let stage = Stage::new("div");
    let (is_shown, settings) = (RwSignal::new(true), RwSignal::new(Settings::default()));
    let json = run(0, "blocked", "No key").to_string();
    let _mounted = leptos::mount::mount_to(stage.element.clone(), move || {
        move || {
            is_shown.get().then(|| view! { <ActivityRow run=json.clone() settings /> <ActivityLog runs=json.clone() run_id="r0" settings /> })
        }
    });
    frames().await;
    is_shown.set(false);
    settings.set(Settings::in_language("fr"));
    frames().await;
    assert_eq!(stage.element.text_content().unwrap(), "");
    is_shown.set(true);
    frames().await;
    assert!(stage.element.text_content().unwrap().contains("No key"));
}

#[wasm_bindgen_test]
async fn a_rust_app_gives_typed_props_and_hears_through_callbacks() {
    let stage = Stage::new("div");
    let typed = |runs: &[serde_json::Value]| serde_json::from_value::<Vec<Run>>(runs.into()).unwrap();
    let (runs, heard) = (RwSignal::new(typed(&successes(1..3))), RwSignal::new(Vec::new()));
    let view = View { filter: Filter::attention(), ..View::default() };
    let settings = Settings { lang: "fr".into(), ..Settings::default() };
    let on_outcome = move |outcome: OutcomeEvent| heard.write().push(outcome.verdict.line);
    let on_change = move |change: Change| heard.write().push(change.run_id.unwrap());
    let _mounted = leptos::mount::mount_to(
        stage.element.clone(),
        move || view! { <ActivityLog runs view settings on_outcome on_change /> },
    );
    frames().await;
    runs.write().extend(typed(&[run(0, "blocked", "No key")]));
    frames().await;
    let one = |selector| {
        web_sys::HtmlElement::from(wasm_bindgen::JsValue::from(stage.element.query_selector(selector).unwrap()))
    };
    one("[part=row]:only-child [part=details-toggle]").click();
    assert_eq!(
        (one("[part=badge]").inner_text().trim(), heard.get_untracked()),
        ("Bloquée", vec!["No key".into(), "r0".into()])
    );
}

#[wasm_bindgen_test]
async fn a_rust_fetcher_serves_the_log() {
    let stage = Stage::new("div");
    let fetcher = Fetcher::new(|request: Request| async move {
        Ok(Response { status: 200, date: None, body: format!("[{}]", run(0, "blocked", &request.url)) })
    });
    let settings = Settings { fetcher, ..Settings::default() };
    let _mounted =
        leptos::mount::mount_to(stage.element.clone(), move || view! { <ActivityLog src="/v1/a/runs" settings /> });
    frames().await;
    assert!(stage.element.text_content().unwrap().contains("/v1/a/runs?limit=100&offset=0"));
}
