use crate::History;
use crate::history::{CauseGroup, Criteria, recurring_causes};
use crate::verdict::{Cause, CauseId, Origin};
use serde_json::{Value, json};

use super::support::*;

fn causes(history: &History) -> Vec<CauseGroup> {
    recurring_causes(history, &every(history))
}

fn group_sizes(troubles: &[Value]) -> Vec<usize> {
    let runs: Vec<_> =
        troubles.iter().enumerate().map(|(n, fields)| at(&n.to_string(), n as i64, fields.clone())).collect();
    causes(&history(&runs)).iter().map(|group| group.count).collect()
}

#[test]
fn sixty_troubled_runs_from_three_causes_give_three_groups() {
    let mut rng = fastrand::Rng::with_seed(1);
    let trouble = |n: i64| {
        let (id, count) = (format!("{:08x}-{:04x}-4abc", rng.u32(..), rng.u16(..)), rng.u8(1..4));
        let day = ["Mon, Jan 5 at 9:05 AM", "Friday, February 13 at 11:40 PM"][rng.usize(..2)];
        let fields = match n % 6 {
            0..=2 => task("blocked", &format!("Could not post report {id} on {day}: SLACK_TOKEN is not set.")),
            3 | 4 => task(
                "partial_success",
                &format!("{count} contact{} of 1,{n:03} had no email (took {n}.5s)", if count > 1 { "s" } else { "" }),
            ),
            _ => failure(&format!(
                "Traceback\n  File \"a.py\", line {n}\nTimeoutError: sandbox sbx-{id} silent since {}",
                iso(n)
            )),
        };
        at(&format!("run-{n}"), n, fields)
    };
    let history = history(&(0..60).map(trouble).chain([at("fine", 99, json!({}))]).collect::<Vec<_>>());
    let groups = causes(&history);
    let seen: Vec<_> =
        groups.iter().map(|it| (it.count, Cause::of(&it.newest).origin, it.oldest.id(), it.newest.id())).collect();
    assert_eq!(
        seen,
        [
            (30, Origin::Agent, "run-0", "run-56"),
            (20, Origin::Agent, "run-3", "run-58"),
            (10, Origin::System, "run-5", "run-59")
        ]
    );
    for group in groups {
        assert_eq!(select(&history, &Criteria { cause: Some(group.id), ..Criteria::default() }).len(), group.count);
    }
}

#[test]
fn two_missing_keys_are_two_causes() {
    for keys in [
        ["HUBSPOT_API_KEY", "SLACK_TOKEN"],
        ["S3_KEY", "EC2_KEY"],
        ["s3_bucket", "oauth2_token"],
        ["O365_KEY", "SHA256_KEY"],
        ["ключ", "токен"],
        ["密钥", "令牌"],
    ] {
        assert_eq!(group_sizes(&keys.map(|key| failure(&format!("KeyError: '{key}'")))), [1, 1], "{keys:?}");
    }
}

#[test]
fn exceptions_that_share_a_fingerprint_stay_apart() {
    let with =
        |error| json!({"status": "FAILED", "error_detail": error, "status_detail": {"fingerprint": "execution"}});
    assert_eq!(group_sizes(&[with("OAuth2Error: no"), with("S3UploadError: no")]), [1, 1]);
}

#[test]
fn the_agents_causes_and_the_systems_stay_apart() {
    assert_eq!(group_sizes(&[task("failed", "No key"), failure("No key"), failure("no KEY.")]), [2, 1]);
}

#[test]
fn numbers_are_ignored_in_text_without_spaces() {
    assert_eq!(group_sizes(&["20件中18件を更新", "7件中３件を更新"].map(|text| task("partial_success", text))), [2]);
}

#[test]
fn a_causes_id_is_the_same_in_every_build() {
    assert_eq!(CauseId::of(&run(failure("No key"))).key(), "15158904773145134834");
}

#[test]
fn statuses_and_exit_codes_keep_causes_apart() {
    for texts in [
        [401, 409, 504].map(|status| format!("ApiError: request failed with status {status}")),
        [500, 502, 503].map(|status| format!("HTTPError: {status} Server Error for url: https://crm.example/a")),
        [1, 2, 137].map(|code| format!("exit_code={code}\nstdout: Loading")),
        [1, 2, 137].map(|code| format!("Command exited with code {code}")),
        [5432, 6379, 9200].map(|port| format!("Error: connect ECONNREFUSED 127.0.0.1:{port}")),
    ] {
        assert_eq!(group_sizes(&texts.each_ref().map(|text| failure(text))), [1, 1, 1], "{texts:?}");
    }
}

#[test]
fn one_missing_key_is_one_cause_however_it_is_worded() {
    let texts = [
        "`HUBSPOT_API_KEY` is not set.",
        "Read 14 invoices from Stripe. The HubSpot key is missing, so nothing was matched.",
        "I have no credentials for HubSpot.",
        "**Blocked:** no HubSpot token was provided.",
        "The sync needs a HubSpot API key, and none is configured.",
        "The HubSpot token has expired.",
        "The Stripe key is missing.",
    ];
    assert_eq!(group_sizes(&texts.map(|text| task("blocked", text))), [5, 1, 1]);
}

#[test]
fn a_cause_is_still_happening_until_twice_its_usual_gap_has_passed() {
    let is_still_happening = |newest_first: &str| {
        let fields = |mark| match mark {
            'x' => failure("No key"),
            'o' => failure("Other"),
            _ => json!({}),
        };
        let runs: Vec<_> =
            (0..).zip(newest_first.chars()).map(|(n, mark)| at(&n.to_string(), -n, fields(mark))).collect();
        let [group, ..] = &*causes(&history(&runs)) else { panic!() };
        assert_eq!(group.trend.iter().sum::<usize>(), group.count);
        group.is_still_happening()
    };
    assert_eq!(["x...", "oxx", "...x..x..x", "....x..x"].map(is_still_happening), [true; 4]);
    assert_eq!([".x", ".xxxx", ".....x..x..x"].map(is_still_happening), [false; 3]);
}

#[test]
fn a_cause_is_counted_among_the_runs_asked_for_and_has_stopped_by_all_of_them() {
    let runs = [at("fine", 3, json!({})), at("b", 2, failure("No key")), at("a", 1, failure("No key"))];
    let [group] = &*recurring_causes(&history(&runs), &[2]) else { panic!() };
    assert_eq!((group.count, group.newest.id(), group.is_still_happening()), (1, "a", false));
    assert_eq!(recurring_causes(&history(&runs), &[0]), []);
}

#[test]
fn the_trend_spans_the_loaded_runs() {
    let runs = [at("a", 0, json!({})), at("b", 700, failure("No key")), at("c", 1_399, failure("No key"))];
    assert_eq!(causes(&history(&runs))[0].trend, [0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1]);
}

fn kind_of(json: Value) -> &'static str {
    Cause::of(&run(json)).kind.map_or("", |kind| kind.key)
}

#[test]
fn what_was_denied_or_mended_or_is_not_english_is_no_fault() {
    for summary in [
        "The GITHUB_TOKEN is not missing and has not expired. I stopped because the issue has no description.",
        "All good. No timeouts, no 401s, disk is not full.",
        "No merge conflicts and no failing tests. I did not get to the changelog.",
        "Fixed the out-of-memory crash in the worker and opened PR #12. Did not update the docs.",
        "Triaged 14 issues about rate limits and timeouts; 3 are left for tomorrow.",
        "No se pudo enviar el informe: el token de Slack ha caducado.",
        "GITHUB_TOKEN の権限が不足しています。",
    ] {
        assert_eq!(kind_of(task("partial_success", summary)), "", "{summary}");
    }
}

#[test]
fn a_name_or_a_count_in_an_error_is_not_its_kind() {
    for (error, kind) in [
        ("SyntaxError: Invalid or unexpected token", "crash"),
        ("TypeError: request() got an unexpected keyword argument 'timeout'", "crash"),
        ("ReferenceError: MAX_RETRIES is not defined", "crash"),
        ("KeyError: 'ORDER_ID'", "crash"),
        ("  File \"a.py\"\n    os.environ['SHEET_ID']\nKeyError: 'SHEET_ID'", "missing-credential"),
        ("Error: Cannot find module './utils/helper'", "not-found"),
        ("Error: pattern matched 503 files", ""),
        ("Error: request failed with status 503", "outage"),
    ] {
        assert_eq!(kind_of(failure(error)), kind, "{error}");
    }
}

#[test]
fn other_hosts_files_tests_and_scopes_are_other_causes() {
    for pair in [
        ["db1.acme.example is down.", "db2.acme.example is down."].map(|it| task("blocked", it)),
        ["report.csv was not found.", "report.pdf was not found."].map(|it| task("blocked", it)),
        ["Error: connect ECONNREFUSED 10.0.0.5:443", "Error: connect ECONNREFUSED 10.0.9.7:443"].map(failure),
        ["a", "b"].map(|it| failure(&format!("exit_code=1\nstdout: FAILED test_{it}.py::test_create - assert 1 == 2"))),
        ["chat:write", "files:read"].map(|it| failure(&json!({"error": "missing_scope", "needed": it}).to_string())),
        [json!({"reason": "No key"}), json!({"blockers": ["Disk is full"]})].map(|mut fields| {
            fields["status"] = "blocked".into();
            finish(fields)
        }),
    ] {
        assert_eq!(group_sizes(&pair), [1, 1], "{pair:?}");
    }
}
