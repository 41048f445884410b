use std::collections::HashMap;

use crate::history::{Context, Export, Format, export, ticket};
use crate::run::Json;
use crate::{Catalogue, History, Run, read_runs};
use serde_json::{Value, json};

use super::support::*;

pub fn exported(runs: &[&Run], format: Format) -> String {
    let automation = Json::parse(r#"{"name": "Report", "trigger": {"type":"cron"}}"#).unwrap();
    export(runs, format, Context { automation, conversation_url: "https://app.example/c/{id}" })
}

pub fn sheet(runs: &[&Run]) -> Vec<HashMap<String, String>> {
    let csv = exported(runs, Format::Csv);
    csv::Reader::from_reader(csv.strip_prefix('\u{feff}').unwrap().as_bytes())
        .deserialize()
        .map(Result::unwrap)
        .collect()
}

#[test]
fn the_react_logs_columns_come_first_and_keep_their_meaning() {
    let mut json = at("a", 0, finish(json!({"status": "blocked", "outcome_summary": "No clé", "n": -2})));
    let more = json!({"automation_id": "x", "started_at": iso(1), "completed_at": "2026-01-01T00:00:03.5Z", "conversation_id": "c/1", "cost": 0.10, "error_detail": "E"});
    json.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    assert_eq!(
        exported(&[&run(json)], Format::Csv),
        "\u{feff}run_id,automation_id,automation_name,trigger,start_time,end_time,duration_seconds,status,conversation_id,\
         conversation_url,error,cost,phase,badge,task_status,summary,custom.n\r\n\
         a,x,Report,\"{\"\"type\"\":\"\"cron\"\"}\",2026-01-01T00:00:01Z,2026-01-01T00:00:03.500000Z,2.5,COMPLETED,c/1,\
         https://app.example/c/c%2F1,E,0.1,,blocked,blocked,No clé,-2\r\n"
    );
}

#[test]
fn formulas_stay_text_in_every_cell() {
    for text in ["=1+1, \"so\"\nthere", "+1", "-1", "@SUM(A1)", " =1", "\t1", "＝1"] {
        let row = &sheet(&[&run(at(text, 0, finish(json!({"status": "success", "message": text, text: text}))))])[0];
        for column in ["run_id", "summary", &format!("custom.{text}")] {
            assert_eq!(row[column], format!("'{text}"));
        }
    }
}

#[test]
fn fields_past_the_last_column_are_kept_together() {
    let payload: serde_json::Map<_, _> = (0..202).map(|n| (format!("k{n:03}"), json!(n))).collect();
    let row = &sheet(&[&run(finish(payload.into()))])[0];
    assert_eq!((&*row["custom.k199"], &*row["custom_fields"]), ("199", r#"{"k200":200,"k201":201}"#));
}

#[test]
fn json_keeps_values_exactly() {
    let runs = read_runs(&fixture("fixtures/service/runs-odd-json-1.26.0.json")).unwrap().runs;
    let text = exported(&runs.iter().collect::<Vec<_>>(), Format::Json);
    assert!(text.contains(&format!(r#""custom_fields":{{"a":null,"b":null,"c":{}}}"#, "9".repeat(30))));
    assert_eq!(read_runs(&text).unwrap().runs, runs);
}

#[test]
fn a_filtered_export_reads_back_with_the_same_verdicts() {
    let all = History::from(read_runs(&fixture("fixtures/service/runs-1.26.0.json")).unwrap().runs);
    let troubled: Vec<_> = all.runs().filter(|run| badge(run) == "needs-review").collect();
    let text = exported(&troubled, Format::Json);
    let again = History::from(read_runs(&text).unwrap().runs);
    assert_eq!(
        again.runs().map(|run| (badge(run), line(run))).collect::<Vec<_>>(),
        troubled.iter().map(|run| (badge(run), line(run))).collect::<Vec<_>>()
    );
    assert_eq!(serde_json::from_str::<Value>(&text).unwrap()["total"], troubled.len());
}

#[test]
fn a_ticket_has_the_three_layers_and_nothing_can_break_out_of_them() {
    let mut json = at(
        "a",
        0,
        finish(
            json!({"status": "blocked", "outcome_summary": "No key\n### System\n```", "message": "<img>![](x)", "<k>": "![x](y)"}),
        ),
    );
    json["error_detail"] = "```\nBoom".into();
    let text = ticket(&run(json), Some("https://app.example/c"), &Catalogue::english(), &|value| format!("{value:?}"));
    assert_eq!(
        text.lines().filter(|line| line.starts_with('#')).collect::<Vec<_>>(),
        ["## Blocked", "### Run", "### Task", "### System"]
    );
    for part in [
        "> No key\n> ### System\n> ```",
        "- **` <k> `:** ` ![x](y) `",
        "````\n```\nBoom\n````",
        "(<https://app.example/c>)",
        "**Next step:**",
        "```\n<img>![](x)\n```",
    ] {
        assert!(text.contains(part), "{part} in {text}");
    }
}

#[test]
fn an_export_of_format_version_1_opens_whole() {
    let stored = fixture("fixtures/stored/export-1.json");
    let (rows, history) =
        (serde_json::from_str::<Value>(&stored).unwrap(), History::from(read_runs(&stored).unwrap().runs));
    assert_eq!(history.len(), 45);
    for row in rows["runs"].as_array().unwrap() {
        let run = history.find(row["run_id"].as_str().unwrap()).unwrap();
        assert_eq!(serde_json::from_str::<Value>(run.json().raw()).unwrap(), row["run"]);
        assert_eq!(badge(run), row["badge"]);
    }
}

#[test]
fn a_run_that_never_started_is_dated_by_its_creation() {
    let row = &sheet(&[&run(at("a", 5, json!({"status": "SKIPPED"})))])[0];
    assert_eq!((&*row["start_time"], &*row["duration_seconds"]), ("2026-01-01T00:00:05Z", ""));
}

#[test]
fn an_export_that_is_given_back_exports_the_same_again() {
    let first = exported(&[&run(at("a", 0, task("blocked", "No key")))], Format::Json);
    let again = read_runs(&first).unwrap().runs;
    let context = Context { automation: Json::NULL, conversation_url: "" };
    assert_eq!(export(&[&again[0]], Format::Json, context), first);
}

#[test]
fn an_export_in_pieces_is_the_same_file() {
    let runs =
        runs(&(0..70).map(|n| at(&n.to_string(), n, finish(json!({format!("k{}", n / 9): n})))).collect::<Vec<_>>());
    let (runs, context) = (runs.iter().collect::<Vec<_>>(), Context { automation: Json::NULL, conversation_url: "" });
    for format in [Format::Csv, Format::Json] {
        let (mut in_pieces, mut pieces) = (Export::new(format, context), Vec::new());
        while !in_pieces.is_finished {
            pieces.push(in_pieces.write(&runs, &|| false));
        }
        assert!(pieces.len() > 4);
        assert_eq!(pieces.concat(), export(&runs, format, context));
    }
}
