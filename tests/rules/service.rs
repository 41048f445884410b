use crate::Catalogue;
use crate::run::{Automation, Switch};
use crate::service::{Endpoints, Fault, FaultKind, Logs, Page};
use serde_json::json;

use super::support::*;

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
fn an_automation_says_who_turned_it_off_and_why() {
    let of = |name| Automation::read(&fixture(&format!("fixtures/service/{name}-1.26.0.json"))).unwrap().switch();
    assert_eq!((of("automation"), of("automation-disabled-manually")), (Switch::On, Switch::OffByUser));
    let Switch::OffByService(reason) = of("automation-auto-disabled") else { panic!() };
    assert!(reason.contains("This failed the last 3 runs"), "{reason}");
}

#[test]
fn whether_one_that_is_off_can_be_started_depends_on_the_release() {
    for (record, can) in [
        (json!({"enabled": false}), true),
        (json!({"enabled": false, "disabled_reason": null}), false),
        (json!({"enabled": true, "disabled_reason": null}), true),
        (json!({"enabled": false, "disabled_reason": "manual", "state": "INACTIVE"}), true),
        (json!({"enabled": false, "disabled_reason": null, "state": "DRAFT"}), false),
    ] {
        assert_eq!(Automation::read(&record.to_string()).unwrap().can_be_started(), can, "{record}");
    }
}

#[test]
fn logs_are_read_from_the_end_and_put_in_order() {
    let mut logs = Logs::default();
    let page = r#"{"items": [{"order": 1, "stdout": "b"}, {"order": 2, "stdout": "c", "stderr": "Boom", "exit_code": 1}], "next_page_id": "2&"}"#;
    logs.add_page(page).unwrap();
    assert_eq!(
        logs.next_url("/s", "c").unwrap(),
        "/s?kind__eq=BashOutput&command_id__eq=c&sort_order=TIMESTAMP_DESC&limit=2&page_id=2%26"
    );
    let mut repeated = logs.clone();
    repeated.add_page(page).unwrap();
    assert_eq!((repeated.streams(), repeated.has_earlier()), (logs.streams(), false));

    logs.add_page(r#"{"items": [{"order": 0, "stdout": "a", "stderr": null}], "next_page_id": null}"#).unwrap();
    assert_eq!(
        (logs.streams(), logs.has_ended(), logs.next_url("/s", "c")),
        (["abc".into(), "Boom".into()], true, None)
    );
    assert_eq!(logs.add_page("{}").unwrap_err().kind, FaultKind::Unreadable);
}
