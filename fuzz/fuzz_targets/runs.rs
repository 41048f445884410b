#![no_main]

use agent_activity_log::history::{Census, Context, Format, Insights, export, read_schema, search_text, ticket};
use agent_activity_log::run::Json;
use agent_activity_log::{BadgeKind, Catalogue, History, Time, read_runs, verdict};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = read_schema(text);
    let Ok(batch) = read_runs(text).map_err(|error| error.to_string()) else { return };
    let history = History::from(batch.runs);
    let (runs, words): (Vec<_>, _) = (history.runs().collect(), Catalogue::english());
    for run in &runs {
        verdict(run, Time::from_millis(0)).text(&words);
        ticket(run, None, &words, &|_| String::new());
        search_text(run);
        assert!(Json::parse(&run.json().pretty(usize::MAX)).is_ok());
    }
    Insights::of(&history);
    Census::default().update(&history);

    let context = Context { automation: Json::NULL, conversation_url: "/{id}" };
    export(&runs, Format::Csv, context);
    let again = read_runs(&export(&runs, Format::Json, context)).expect("an export can be read");
    assert!(again.runs.iter().map(BadgeKind::of).eq(runs.into_iter().map(BadgeKind::of)));
});
