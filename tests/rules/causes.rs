use crate::history::{Criteria, recurring_causes};
use crate::verdict::{CauseId, Origin};
use serde_json::{Value, json};

use super::support::*;

fn group_sizes(troubles: &[Value]) -> Vec<usize> {
    let runs: Vec<_> =
        troubles.iter().enumerate().map(|(n, fields)| at(&n.to_string(), n as i64, fields.clone())).collect();
    recurring_causes(&history(&runs)).iter().map(|group| group.count).collect()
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
    let groups = recurring_causes(&history);
    let seen: Vec<_> =
        groups.iter().map(|it| (it.count, Origin::of(&it.newest), it.oldest.id(), it.newest.id())).collect();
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
