use crate::verdict::{Cause, Line, Origin, error_text, readable_error};
use serde_json::json;

use super::support::*;

const FRAME: &str = "  File \"main.py\", line 1, in <module>\n    main()\n    ^^^^^^\n";

fn cause(error: &str) -> String {
    line(&run(failure(error)))
}

#[test]
fn the_line_is_the_final_exception_whatever_surrounds_it() {
    let noise = "\u{1b}[33mUserWarning: old\u{1b}[0m\n".repeat(30);
    let traceback = format!("Traceback (most recent call last):\n{FRAME}KeyError: 'KEY'");
    for error in [
        format!("{noise}{traceback}"),
        format!("{traceback}\nShutting down\n"),
        traceback.replace('\n', "\r\n"),
        format!("Traceback (most recent call last):\n{FRAME}OSError: first\n\nDuring handling:\n\n{traceback}"),
        format!(
            "exit_code=1\nstderr: {traceback}\nstdout: Traceback (most recent call last):\n{FRAME}ValueError: handled"
        ),
        format!("exit_code=1\nstderr: ne 9, in cut_off\n{FRAME}KeyError: 'KEY'"),
        format!("  + Exception Group Traceback\n  | {}\n    | File \"a.py\"\n    +------\n", "x")
            .replace("    | File \"a.py\"", "    |   File \"a.py\", line 1\n    | KeyError: 'KEY'"),
    ] {
        assert_eq!(cause(&error), "KeyError: 'KEY'", "{error}");
        assert!(Line::of(&run(failure(&error))).omits());
    }
}

#[test]
fn other_runtimes_errors_are_found_too() {
    assert_eq!(
        cause("app.js:1\nfoo()\n^\n\nTypeError: foo is not a function\n    at app.js:1\n\nNode.js v20"),
        "TypeError: foo is not a function"
    );
    assert_eq!(cause("Cloning…\nfatal: repository not found"), "fatal: repository not found");
    assert_eq!(cause(&("WARNING: old pip\n".repeat(30) + "Out of disk space")), "Out of disk space");
}

#[test]
fn a_timeout_is_not_hidden_by_the_exception_that_it_caused() {
    assert_eq!(cause(&format!("Timed out: killed\nstderr: Traceback\n{FRAME}KeyboardInterrupt")), "Timed out: killed");
}

#[test]
fn tags_and_pointers_are_dropped_and_need_no_toggle() {
    for error in [
        "No [kind=auth, source=environment]",
        "No\nFor more information check: https://example.com",
        "\u{1b}[31mNo\u{1b}[0m",
    ] {
        assert_eq!(cause(error), "No");
        assert!(!Line::of(&run(failure(error))).omits());
    }
}

#[test]
fn of_two_texts_the_longer_is_used_or_else_both() {
    let with =
        |error, detail| run(json!({"status": "SKIPPED", "error_detail": error, "status_detail": {"detail": detail}}));
    assert_eq!(line(&with("Disabled", "Disabled by user")), "Disabled by user");
    assert_eq!(line(&with("Timed out: no reply", "no reply")), "Timed out: no reply");
    assert_eq!(line(&with("Run failed", "No disk")), "Run failed — No disk");
    assert_eq!(line(&with("", "Too many sandboxes")), "Too many sandboxes");
    assert_eq!(error_text(&with("Same", "Same\n").system().unwrap()).unwrap(), "Same");
}

#[test]
fn a_failure_with_no_text_gives_its_code_or_nothing() {
    assert_eq!(line(&run(json!({"status": "FAILED", "status_detail": {"detail": "", "code": "OOM"}}))), "OOM");
    assert_eq!(line(&run(json!({"status": "FAILED"}))), "");
}

#[test]
fn control_and_reordering_characters_never_reach_the_line() {
    assert_eq!(cause("a\0b\u{7}c\u{202e}d\u{2069}e\u{9b}f\rg"), "abcdef g");
    assert_eq!(cause("\u{1b}]0;an unfinished title\nThe cause"), "The cause");
}

#[test]
fn a_long_line_is_cut_between_characters() {
    for lead in 0..4 {
        let line = cause(&("x".repeat(lead) + &"🚧".repeat(5_000)));
        assert!(line.ends_with("🚧…") && line.len() < 1_100);
    }
}

#[test]
fn a_name_that_holds_a_log_level_is_not_noise() {
    assert_eq!(cause("INFO starting\nExit code 1\nMissing USER_INFO_URL"), "Exit code 1 Missing USER_INFO_URL");
}

#[test]
fn a_chain_gives_its_root_unless_the_wrapper_quotes_it() {
    let chain = |root, wrapper| {
        let link = "The above exception was the direct cause of the following exception:";
        cause(&format!(
            "exit_code=1\nstderr: {FRAME}{root}\n\n{link}\n\nTraceback (most recent call last):\n{FRAME}{wrapper}\n"
        ))
    };
    assert_eq!(chain("KeyError: 'region'", "RuntimeError: step failed"), "KeyError: 'region'");
    assert_eq!(chain("OSError: ledger is read-only", "SyncError: no totals today"), "OSError: ledger is read-only");
    assert_eq!(
        chain("OSError: reset by peer", "ApiError: crm.example: reset by peer"),
        "ApiError: crm.example: reset by peer"
    );
}

#[test]
fn a_json_error_gives_its_message_and_is_decoded_in_the_details() {
    let error = r#"{"error":{"message":"Quota used up.\nTry again on Monday.","code":429}}"#;
    assert_eq!(cause(error), "Quota used up. Try again on Monday.");
    let run = run(failure(error));
    assert!(readable_error(&run.system().unwrap()).unwrap().contains("Quota used up.\nTry again on Monday."));
    assert_eq!(error_text(&run.system().unwrap()).unwrap(), error);
}

#[test]
fn output_with_no_error_in_it_gives_the_exit_code_and_how_far_it_came() {
    assert_eq!(cause("exit_code=3\nstdout: Page 1\nPage 2\n"), "exit_code=3 · Page 2");
    assert_eq!(cause("exit_code=137"), "exit_code=137");
}

#[test]
fn a_failure_with_no_reason_quotes_the_agent() {
    for error in [json!(null), json!(" "), json!("Completion callback reported failure")] {
        let mut json = task("blocked", "The **HubSpot** key is missing.");
        (json["status"], json["error_detail"]) = ("FAILED".into(), error);
        assert_eq!(line(&run(json.clone())), "Agent: The HubSpot key is missing.");
        assert_eq!(Cause::of(&run(json)).origin, Origin::Agent);
    }
}

#[test]
fn an_html_page_gives_its_title() {
    let page = "<html>\n<head><title>502 Bad Gateway</title></head>\n<body><h1>502 Bad Gateway</h1></body></html>";
    assert_eq!(cause(page), "502 Bad Gateway");
}

#[test]
fn a_task_with_no_summary_gives_its_reason_unless_it_succeeded() {
    assert_eq!(line(&run(finish(json!({"status": "blocked", "blockers": ["Disk is full"]})))), "Disk is full");
    assert_eq!(line(&run(finish(json!({"status": "success", "reason": "Nothing new"})))), "");
}
