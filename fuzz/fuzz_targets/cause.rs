#![no_main]

use agent_activity_log::history::CauseId;
use agent_activity_log::run::json::{object, quote};
use agent_activity_log::text::Query;
use agent_activity_log::{Catalogue, Run, Time, verdict};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (error, detail) = text.split_once('¦').unwrap_or((text, ""));
    let status_detail = object(&[("detail", &quote(detail))]);
    let json = object(&[("status", "\"FAILED\""), ("error_detail", &quote(error)), ("status_detail", &status_detail)]);
    let run: Run = json.parse().expect("the run is valid");
    let line = verdict(&run, Time::from_millis(0)).text(&Catalogue::english());
    assert!(line.len() < 1_100 && !line.contains(char::is_control) && str::from_utf8(line.as_bytes()).is_ok());
    CauseId::of(&run);
    assert!(Query::new(detail).iter().flat_map(|query| query.matches(error, 20)).all(|at| error.get(at).is_some()));
});
