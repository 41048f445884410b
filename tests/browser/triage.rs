use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::support::*;

fn mixed(seed: u64) -> Vec<Value> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let generate = |n| {
        let run = run(n, rng.choice(["success", "blocked", "partial_success", "done"]).unwrap(), "x");
        with(run, json!({"status": rng.choice(["COMPLETED", "COMPLETED", "FAILED", "SKIPPED", "RUNNING"])}))
    };
    (0..6).map(generate).collect()
}

#[wasm_bindgen_test]
async fn one_click_finds_the_one_old_blocked_run() {
    let stage = Stage::log(&[successes(0..500), vec![run(500, "blocked", "No key")]].concat()).await;
    stage.click(&part("r0", "details-toggle")).await;
    let changes = stage.events("activity-change");
    stage.click("button:has([data-count=attention])").await;
    assert_eq!(stage.row_ids(), ["r500"]);
    assert_eq!(
        *changes.borrow(),
        [json!({"filter": "attention", "query": "", "cause": "", "view": "log", "sort": "", "runId": null})]
    );
    assert_eq!(stage.element.get_attribute("filter").unwrap(), "attention");
}

#[wasm_bindgen_test]
async fn counts_strip_and_table_agree_with_the_rows_badges() {
    let stage = Stage::new("activity-log");
    for seed in 0..15 {
        stage.set("view", "log").await;
        stage.set_runs(&mixed(seed)).await;
        let badges = stage.values("[part=badge]", "data-badge");
        assert_eq!(stage.values("[role=option]", "data-tone").into_iter().rev().collect::<Vec<_>>(), badges);
        for badge in &badges {
            assert_eq!(
                stage.text(&format!("[data-count={badge}]")),
                badges.iter().filter(|it| *it == badge).count().to_string()
            );
        }
        stage.set("view", "results").await;
        assert_eq!((stage.values("[part=badge]", "data-badge"), 6), (badges.clone(), badges.len()));
    }
}

#[wasm_bindgen_test]
async fn matches_are_marked_even_where_the_line_does_not_show_them() {
    let mut hidden = run(1, "success", "Posted.");
    hidden["run_metadata"]["finish_tool_response"]["city"] = "Große Straße".into();
    let stage = Stage::log(&[run(0, "success", "Die **Strasse**"), hidden, run(2, "success", "Other")]).await;
    stage.set("query", "STRASSE").await;
    assert_eq!(stage.all("mark").iter().map(|mark| mark.inner_text()).collect::<Vec<_>>(), ["Strasse", "Straße"]);
    stage.set("query", "nothing").await;
    assert!(stage.text(".al-empty").starts_with("No matches."));
}

#[wasm_bindgen_test]
async fn figures_over_part_of_a_history_say_so() {
    let stage = Stage::new("activity-log");
    stage.set("runs", &json!({"runs": successes(0..100), "total": 4_210}).to_string()).await;
    assert_eq!(stage.text("[part=scope]"), "in the latest 100 of 4,210");
    stage.set("filter", "blocked").await;
    assert!(stage.text(".al-empty").starts_with("None found so far · in the latest 100 of 4,210"));
}

#[wasm_bindgen_test]
async fn the_strip_explains_a_run_and_goes_to_it() {
    let stage = Stage::log(&successes(0..40)).await;
    stage.one("[part=strip]").focus().unwrap();
    stage.press("Home").await;
    assert!(stage.text("[part=tooltip]").contains("Posted report 23."));
    stage.press("Enter").await;
    assert_eq!((stage.focused_row().unwrap(), stage.all(&part("r23", "details")).len()), ("r23".into(), 1));
}

#[wasm_bindgen_test]
async fn insights_are_folded_and_a_cause_filters() {
    let runs = [
        run(0, "blocked", "There is no Slack token."),
        run(1, "success", "x"),
        run(2, "blocked", "SLACK_TOKEN is not set for job 22"),
        run(3, "failed", "Bad data"),
    ];
    let stage = Stage::log(&runs).await;
    assert_eq!(stage.all("[part=insights]").len(), 0);
    stage.click(".al-views > [aria-expanded]").await;
    assert!(stage.text("[part=insights] dl").starts_with("Task success25%1 of 4Run completion100%4 of 4"));
    stage.click("[part=cause]:first-of-type").await;
    assert_eq!(stage.row_ids(), ["r0", "r2"]);
    assert!(
        stage
            .text("[part=cause]:first-of-type")
            .starts_with("2Missing credential · SlackThere is no Slack token.AgentStill")
    );
    assert_eq!(stage.text(".al-chip > bdi"), "Missing credential · Slack");
}

#[wasm_bindgen_test]
async fn the_results_table_marks_flaws_and_keeps_its_sort_through_updates() {
    let result = |n, files: Value| {
        with(
            run(n, "", ""),
            json!({"run_metadata": {"finish_tool_response": {"files": files, "link": "https://example.com/1"}}}),
        )
    };
    let mut runs = vec![result(0, json!(10)), result(1, json!("many")), result(2, json!(null)), result(3, json!(9))];
    let stage = Stage::log(&runs).await;
    stage
        .set(
            "resultSchema",
            r#"{"properties": {"files": {"title": "Files", "type": "integer"}}, "required": ["files"]}"#,
        )
        .await;
    stage.set("view", "results").await;
    assert_eq!(
        (stage.values("[data-flaw]", "data-flaw"), stage.all("[role=cell] a").len()),
        (vec!["wrong-type".into(), "missing".into()], 4)
    );

    stage.click("[role=columnheader].al-number button").await;
    assert_eq!(
        (stage.row_ids(), stage.text("[aria-sort=ascending]")),
        (["r3", "r0", "r1", "r2"].map(String::from).into(), "Files".into())
    );
    runs[0] = result(0, json!(1));
    stage.set_runs(&runs).await;
    assert_eq!(stage.row_ids(), ["r0", "r3", "r1", "r2"]);
}

#[wasm_bindgen_test]
async fn the_strip_keeps_its_chosen_run_when_another_arrives() {
    let stage = Stage::log(&successes(0..5)).await;
    stage.one("[part=strip]").focus().unwrap();
    stage.press("ArrowLeft").await;
    stage.set_runs(&successes(-1..5)).await;
    assert!(stage.text("[part=tooltip]").contains("Posted report 1."));
    stage.press("Enter").await;
    assert_eq!(stage.focused_row().unwrap(), "r1");
}

#[wasm_bindgen_test]
async fn an_obvious_spelling_works_and_any_other_mistake_is_an_input_error() {
    let stage = Stage::log(&[run(0, "unknown", "x"), run(1, "success", "x")]).await;
    let errors = stage.events("activity-error");
    stage.set("filter", "needs_review").await;
    assert_eq!((stage.row_ids(), errors.borrow().len()), (vec!["r0".into()], 0));
    for name in ["filter", "view", "sort", "cause", "theme", "actions", "conversationUrl"] {
        stage.set(name, "nonsense").await;
        assert!(stage.text("[part=notice]").starts_with("“nonsense” is not a value"), "{name}");
        assert_eq!(errors.take().iter().map(|error| &error["kind"]).collect::<Vec<_>>(), ["input"]);
        stage.set(name, "").await;
        assert_eq!(stage.all("[part=notice]").len(), 0);
    }
}

#[wasm_bindgen_test]
async fn a_day_that_is_not_loaded_is_not_drawn_as_empty() {
    let stage = Stage::new("activity-log");
    let today = json!({"created_at": js_sys::Date::new_0().to_iso_string().as_string()});
    stage.set("runs", &json!({"runs": [with(run(0, "success", "x"), today)], "total": 500}).to_string()).await;
    stage.click(".al-views > [aria-expanded]").await;
    assert!(stage.values(".al-days > div", "aria-label").iter().all(|label| label.ends_with("Not loaded")));
}

/// The browser has its own Unicode tables, so the rules' tests do not cover this.
#[wasm_bindgen_test]
async fn a_search_ignores_case_and_accents_in_any_script() {
    let stage =
        Stage::log(&[run(0, "success", "Zoë’s Straße, İstanbul, ЗВІТ, Việt, ＡＢＣ"), run(1, "success", "Other")])
            .await;
    stage.set("query", "abc viet звіт istanbul STRASSE zoe's").await;
    let marked: Vec<_> = stage.all("[part=summary] mark").iter().filter_map(|it| it.text_content()).collect();
    assert_eq!(marked, ["Zoë’s", "Straße", "İstanbul", "ЗВІТ", "Việt", "ＡＢＣ"]);
    assert_eq!((stage.row_ids(), stage.text("[data-count=all]")), (vec!["r0".into()], "1".into()));
}

#[wasm_bindgen_test]
async fn a_cause_shows_as_many_runs_as_it_counted_in_a_search() {
    let stage = Stage::log(&[
        run(0, "blocked", "No Slack token for report 1."),
        run(1, "blocked", "No Slack token for report 2."),
    ])
    .await;
    stage.set("query", "2").await;
    stage.click(".al-views > [aria-expanded]").await;
    stage.click("[part=cause]").await;
    assert_eq!((stage.text("[part=cause] > b"), stage.row_ids()), ("1".into(), vec!["r1".into()]));
}
