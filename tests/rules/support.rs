use crate::history::{Criteria, Selection, Shown, Wanted, Zone};
use crate::{Catalogue, History, Run, Time, read_runs, verdict};
use serde_json::{Value, json};

pub const NOW: Time = Time::from_millis(1_800_000_000_000);

pub fn fixture(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn fixture_json(path: &str) -> Value {
    serde_json::from_str(&fixture(path)).unwrap()
}

pub fn run(json: Value) -> Run {
    json.to_string().parse().unwrap()
}

pub fn runs(json: &[Value]) -> Vec<Run> {
    read_runs(&json!(json).to_string()).unwrap().runs
}

pub fn history(json: &[Value]) -> History {
    History::from(runs(json))
}

/// A run created `second` seconds into a day, with `fields` added.
pub fn at(id: &str, second: i64, fields: Value) -> Value {
    let mut run = json!({"id": id, "status": "COMPLETED", "created_at": iso(second)});
    run.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    run
}

pub fn iso(second: i64) -> String {
    Time::from_millis(1_767_225_600_000 + second * 1_000).iso()
}

pub fn finish(payload: Value) -> Value {
    json!({"status": "COMPLETED", "run_metadata": {"finish_tool_response": payload}})
}

pub fn task(status: &str, summary: &str) -> Value {
    finish(json!({"status": status, "outcome_summary": summary}))
}

pub fn failure(error: &str) -> Value {
    json!({"status": "FAILED", "error_detail": error})
}

pub fn badge(run: &Run) -> &'static str {
    verdict(run, NOW).badge.key()
}

pub fn line(run: &Run) -> String {
    verdict(run, NOW).text(&Catalogue::english())
}

pub fn ids<'a>(runs: impl IntoIterator<Item = &'a Run>) -> Vec<&'a str> {
    runs.into_iter().map(Run::id).collect()
}

pub fn select<'a>(history: &'a History, criteria: &Criteria) -> Vec<&'a Run> {
    let mut selection = Selection::default();
    selection.update(history, criteria);
    selection.positions().iter().map(|position| history.get(*position).unwrap()).collect()
}

pub fn every(history: &History) -> Vec<usize> {
    (0..history.len()).collect()
}

pub fn shown(history: &History, wanted: &Wanted) -> Shown {
    let mut shown = Shown::default();
    shown.update(history, wanted, &|| true);
    shown
}

pub fn time(iso: &str) -> Time {
    Time::read(crate::run::Json::parse(&json!(iso).to_string()).unwrap()).unwrap()
}

/// Hours ahead of UTC: at first, and from each of some times on.
pub struct Clocks(pub f64, pub &'static [(&'static str, f64)]);

pub const UTC: Clocks = Clocks(0.0, &[]);

impl Zone for Clocks {
    fn offset_at(&self, at: Time) -> i64 {
        (self.1.iter().rfind(|(from, _)| time(from) <= at).map_or(self.0, |(_, hours)| *hours) * 3_600_000.0) as i64
    }
}
