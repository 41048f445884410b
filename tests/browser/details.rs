use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::support::*;

#[wasm_bindgen_test]
async fn the_three_layers_are_labelled_and_kept_apart() {
    let system =
        json!({"error_detail": "KEY is not set", "status_detail": {"detail": "KEY is not set", "kind": "config"}});
    let stage = Stage::single("activity-details", with(run(0, "blocked", "Could not read"), system)).await;
    assert_eq!(stage.values("[part^=layer-]", "aria-label"), ["Run", "Task", "System"]);
    let [run, task, system] = ["run", "task", "system"].map(|layer| stage.text(&format!("[part=layer-{layer}]")));
    assert!(run.contains("COMPLETED") && !run.contains("Blocked"));
    assert!(task.contains("Blocked") && task.contains("Could not read") && !task.contains("KEY"));
    assert!(system.matches("KEY is not set").count() == 1);
}

#[wasm_bindgen_test]
async fn details_open_with_the_reason_and_the_next_step() {
    let stage = Stage::single("activity-details", run(0, "blocked", "HUBSPOT_API_KEY is not set.")).await;
    assert!(stage.text("[part=details]").starts_with("Missing credential · HUBSPOT_API_KEY"));
    assert!(stage.text("[part=next-step]").ends_with("Add the secret HUBSPOT_API_KEY, then run it again."));
    assert_eq!(stage.text("[part=next-step] code"), "HUBSPOT_API_KEY");

    let stage = Stage::single("activity-details", run(0, "success", "Fixed the failing test. Please review it.")).await;
    assert_eq!(stage.all("[part=next-step]").len(), 0);
}

#[wasm_bindgen_test]
async fn a_failed_run_shows_its_error_and_its_tasks_own_badge() {
    let stage =
        Stage::log(&[with(run(0, "success", "Posted"), json!({"status": "FAILED", "error_detail": "Boom"}))]).await;
    stage.click("[part=details-toggle]").await;
    assert_eq!(
        [stage.text("[part=badge]"), stage.text("[part=task-badge]"), stage.text("[part=layer-system] pre")],
        ["Failed", "Successful", "Boom"]
    );
    stage.click("[part=details-toggle]").await;
    assert_eq!(stage.all("[part=details]").len(), 0);
}

#[wasm_bindgen_test]
async fn missing_unreadable_and_inherited_outcomes_are_labelled() {
    let in_thread = |n| with(run(n, "success", "Answered"), json!({"conversation_id": "c"}));
    let stage =
        Stage::log(&[in_thread(0), run(1, "", "x"), with(run(2, "", ""), json!({"run_metadata": null})), in_thread(3)])
            .await;
    for (id, label) in [("r0", "Inherited outcome"), ("r1", "Unreadable outcome"), ("r2", "No task outcome reported")] {
        stage.click(&part(id, "details-toggle")).await;
        assert!(stage.text("[part=layer-task]").contains(label));
        assert_eq!(stage.all("[part=layer-system]").len(), 0);
        stage.click(&part(id, "details-toggle")).await;
    }
}

#[wasm_bindgen_test]
async fn deep_nesting_and_long_integers_show_correctly() {
    let stage = Stage::new("activity-log");
    stage.set("runs", include_str!("../../fixtures/service/runs-odd-json-1.26.0.json")).await;
    stage.all("[part=details-toggle]").iter().for_each(|toggle| toggle.click());
    stage.updated().await;
    let text = stage.text(".al-list");
    assert!(text.contains(&"9".repeat(30)));
    assert_eq!((text.matches('[').count(), text.matches(']').count()), (150, 150));
}

#[wasm_bindgen_test]
async fn untrusted_text_stays_text_everywhere() {
    let attack = "<img src=x onerror=alert(1)>[a](javascript:alert(1))![b](https://example.com/b.png)\u{202e}";
    let payload =
        json!({"status": "blocked", "outcome_summary": attack, "message": attack.repeat(2), attack: [attack]});
    let hostile = json!({"id": attack, "status": "COMPLETED", "error_detail": attack, "run_metadata": {"finish_tool_response": payload}});
    let stage = Stage::log(&[hostile]).await;
    stage.set("resultSchema", &json!({"properties": {attack: {"title": attack}}}).to_string()).await;
    stage.click("[part=details-toggle]").await;
    stage.click(".al-tools > * > [aria-expanded]").await;
    for view in ["log", "results"] {
        stage.set("view", view).await;
        assert!(stage.text("[part=layer-task]").contains("<img src=x onerror=alert(1)>"));
        assert_eq!(stage.all("img, script, a:not([href^='https://'][rel='noopener noreferrer'])").len(), 0);
        assert!(!stage.text(".al").contains('\u{202e}'));
    }
}

#[wasm_bindgen_test]
async fn a_huge_run_gets_bounded_previews_that_offer_the_rest() {
    let mut huge = run(0, "success", &"word ".repeat(200_000));
    huge["run_metadata"]["finish_tool_response"]["blob"] = "x".repeat(2_000_000).into();
    let stage = Stage::single("activity-details", huge).await;
    let text = stage.text("[part=layer-task]");
    assert_eq!((text.len() < 40_000, text.matches("Download all").count()), (true, 2));
}

#[wasm_bindgen_test]
async fn markdown_that_nests_too_deep_is_shown_plain_and_says_why() {
    let stage = Stage::single("activity-details", run(0, "success", &(">".repeat(5_000) + "x"))).await;
    assert!(stage.text("[part=layer-task]").contains("more than 32 levels"));
    assert_eq!(stage.all("blockquote").len(), 0);
}
