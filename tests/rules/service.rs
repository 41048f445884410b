use agent_activity_log::Catalogue;
use agent_activity_log::run::Json;
use agent_activity_log::service::{Disabled, Endpoints, Fault, FaultKind, Logs, Page, retry_delay};
use serde_json::json;

use crate::support::*;

#[test]
fn the_other_urls_follow_from_the_list_url() {
    let endpoints = Endpoints::new("https://example.com/p/api/automation/v1/A/runs/?org=1&limit=500#top");
    assert_eq!(endpoints.page(Page::FIRST), "https://example.com/p/api/automation/v1/A/runs?org=1&limit=100&offset=0");
    assert_eq!(endpoints.dispatch().unwrap(), "https://example.com/p/api/automation/v1/A/dispatch?org=1");
    assert_eq!(endpoints.cancel("r/1").unwrap(), "https://example.com/p/api/automation/v1/runs/r%2F1/cancel?org=1");
    assert_eq!(Endpoints::new("/v1/A/runs").automation().unwrap(), "/v1/A");
    assert_eq!(Endpoints::new("/saved.json").automation(), None);
}

#[test]
fn each_shape_of_error_body_gives_its_words() {
    let message = |status, body: &str| Fault::of_reply(status, body).unwrap().message(&Catalogue::english());
    assert_eq!(
        message(401, r#"{"detail": "Invalid API key"}"#),
        "You are signed out, or the key is wrong. (HTTP 401: Invalid API key)"
    );
    assert!(message(422, r#"{"detail": [{"msg": "Not a UUID"}]}"#).ends_with("(HTTP 422: Not a UUID)"));
    assert!(message(409, r#"{"detail": {"message": "Disabled"}}"#).ends_with("(HTTP 409: Disabled)"));
    assert_eq!(message(502, "<html>Bad gateway"), "The service is down or failing. (HTTP 502)");
    assert_eq!(Fault::of_reply(200, "\n<!doctype html>").unwrap().kind, FaultKind::Html);
}

#[test]
fn retries_back_off_with_jitter_up_to_a_minute() {
    let range = |failures| (retry_delay(failures, 0.0), retry_delay(failures, 1.0));
    assert_eq!([range(1), range(2), range(500)], [(3e3, 6e3), (6e3, 12e3), (30e3, 60e3)]);
}

#[test]
fn a_disabled_automation_says_who_did_it_and_why() {
    let of = |name| Disabled::of(Json::parse(&fixture(&format!("fixtures/service/{name}-1.26.0.json"))).unwrap());
    assert_eq!((of("automation"), of("automation-disabled-manually")), (None, Some(Disabled::ByUser)));
    let Some(Disabled::ByService(reason)) = of("automation-auto-disabled") else { panic!() };
    assert!(reason.contains("model provider. This failed the last 3 runs"), "{reason}");
}

#[test]
fn logs_are_paged_and_keep_their_end() {
    let mut logs = Logs::default();
    logs.add_page(
        &json!({"items": [{"stdout": "é".repeat(300_000), "stderr": null}], "next_page_id": "2&"}).to_string(),
    )
    .unwrap();
    assert_eq!(
        logs.next_url("/s", "c").unwrap(),
        "/s?kind__eq=BashOutput&command_id__eq=c&sort_order=TIMESTAMP&page_id=2%26"
    );
    logs.add_page(r#"{"items": [{"stdout": "!"}, {"stderr": "Boom"}], "next_page_id": null}"#).unwrap();
    assert!(logs.is_cut && logs.stdout.len() <= 200_000 && logs.stdout.ends_with("é!"));
    assert_eq!((&*logs.stderr, logs.next_url("/s", "c")), ("Boom", None));
    assert_eq!(logs.add_page("{}").unwrap_err().kind, FaultKind::Unreadable);
}
