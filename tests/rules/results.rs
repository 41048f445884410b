use crate::History;
use crate::history::{Cell, Column, Shown, Wanted, read_schema};
use serde_json::{Value, json};

use super::support::*;

const SCHEMA: &str = r##"{"$defs": {"Risk": {"enum": ["low", "high"], "type": "string"}}, "required": ["success", "files"],
  "properties": {"success": {"title": "Success", "type": "boolean"}, "files": {"type": "integer"},
  "link": {"anyOf": [{"type": "string", "format": "uri"}, {"type": "null"}], "title": "Link"}, "risk": {"$ref": "#/$defs/Risk"}}}"##;

fn results(payloads: Value) -> History {
    let payloads = payloads.as_array().unwrap().iter().enumerate();
    history(&payloads.map(|(n, payload)| at(&n.to_string(), -(n as i64), finish(payload.clone()))).collect::<Vec<_>>())
}

fn columns(history: &History, schema: Vec<Column>) -> Vec<Column> {
    shown(history, &Wanted { columns: true, ..Wanted::default() }).census.columns(schema)
}

fn table(history: &History, columns: &[Column]) -> Vec<String> {
    let cell = |cell| match cell {
        Cell::Value(value) => value.display().into_owned(),
        Cell::WrongType(value) => format!("wrong:{}", value.raw()),
        Cell::Missing => "missing".into(),
        Cell::Empty => "-".into(),
    };
    history.runs().map(|run| Column::cells(columns, run).into_iter().map(cell).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn a_schema_gives_order_titles_and_types_and_flaws_are_marked() {
    let history = results(json!([
        {"risk": "low", "link": "https://example.com", "files": 3, "success": true, "extra": 1},
        {"success": "yes", "files": 2.5, "link": 7, "risk": "medium", "extra": 2},
        {"success": false, "files": null, "link": null, "extra": 3},
    ]));
    let columns = columns(&history, read_schema(SCHEMA).unwrap());
    assert_eq!(columns.iter().map(|it| &*it.title).collect::<Vec<_>>(), ["Success", "Files", "Link", "Risk", "Extra"]);
    let expected = [
        "true 3 https://example.com low 1",
        r#"wrong:"yes" wrong:2.5 wrong:7 wrong:"medium" 2"#,
        "false missing - - 3",
    ];
    assert_eq!(table(&history, &columns), expected);
}

#[test]
fn without_a_schema_runs_are_held_to_what_most_do() {
    let history = results(json!([{"n": 1, "message": "m"}, {"n": 2}, {"n": "three"}, {"rare": true}]));
    assert_eq!(table(&history, &columns(&history, Vec::new())), ["1 -", "2 -", r#"wrong:"three" -"#, "missing true"]);
}

#[test]
fn a_field_that_few_runs_have_is_not_missing_from_the_rest() {
    let history = results(json!([{"n": 1}, null, {"message": "m"}]));
    assert_eq!(table(&history, &columns(&history, Vec::new())), ["1", "-", "-"]);
}

#[test]
fn a_run_that_did_not_complete_is_not_missing_anything() {
    assert_eq!(table(&history(&[at("a", 1, failure("Boom"))]), &read_schema(SCHEMA).unwrap()), ["- - - -"]);
}

#[test]
fn a_schema_that_is_not_one_or_refers_to_itself_does_no_harm() {
    assert!(["", "[]", "{}", r#"{"properties": 1}"#].iter().all(|text| read_schema(text).is_err()));
    let looped = r##"{"$defs": {"A": {"$ref": "#/$defs/A"}}, "properties": {"a": {"$ref": "#/$defs/A"}}}"##;
    assert_eq!(read_schema(looped).unwrap()[0].kind(), None);
}

#[test]
fn a_column_goes_with_the_last_payload_that_had_it() {
    let (mut history, mut shown) = (results(json!([{"old": 1}])), Shown::default());
    let wanted = Wanted { columns: true, ..Wanted::default() };
    shown.update(&history, &wanted, &|| true);
    history.replace(runs(&[at("0", 0, finish(json!({"new": 1})))]), None);
    shown.update(&history, &wanted, &|| true);
    assert_eq!(shown.census.columns(Vec::new()).iter().map(|it| &*it.key).collect::<Vec<_>>(), ["new"]);
}

#[test]
fn values_sort_by_their_type_with_gaps_last() {
    let history = results(
        json!([{"n": 10, "s": "pull/10"}, {}, {"n": 9, "s": "Pull/9"}, {"n": -1.5, "s": "a", "status": "blocked"}]),
    );
    let sorted =
        |sort: &str| shown(&history, &Wanted { sort: sort.parse().unwrap(), ..Wanted::default() }).positions().to_vec();
    assert_eq!([sorted("field:n"), sorted("-field:n")], [[3, 2, 0, 1], [0, 2, 3, 1]]);
    assert_eq!([sorted("field:s"), sorted("badge"), sorted("time")], [[3, 2, 0, 1], [3, 0, 1, 2], [3, 2, 1, 0]]);
}

#[test]
fn an_optional_field_of_any_type_allows_any_value() {
    let schema = read_schema(r#"{"properties": {"a": {"anyOf": [{}, {"type": "null"}]}}}"#).unwrap();
    assert_eq!(table(&results(json!([{"a": 1}, {"a": "x"}])), &schema), ["1", "x"]);
}

#[test]
fn numbers_sent_as_text_sort_as_numbers() {
    let ascending = json!(["-20.00", "-$3", 1, "1.25", "1.3", "+2", "12%", "999", "$1,200.00", 1300, "1,5", "n/a"]);
    let history = results(ascending.as_array().unwrap().iter().rev().map(|it| json!({"n": it})).collect());
    let shown = shown(&history, &Wanted { sort: "field:n".parse().unwrap(), ..Wanted::default() });
    assert_eq!(shown.positions(), (0..history.len()).rev().collect::<Vec<_>>());
}

#[test]
fn a_field_with_no_title_gets_a_readable_one() {
    let history = results(json!([{"files_changed": 1, "pullRequestURL": "", "größe": 2}]));
    let titles: Vec<_> = columns(&history, Vec::new()).into_iter().map(|column| column.title).collect();
    assert_eq!(titles, ["Files changed", "Größe", "Pull Request URL"]);
}
