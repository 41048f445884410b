//! What must hold for any text. This is part of the crate under `cargo fuzz`, since it reaches for what is private.

#![allow(clippy::expect_used)]

use crate::history::{Context, Format, Insights, Shown, Wanted, export, match_context, read_schema, ticket};
use crate::run::json::{Json, object, quote};
use crate::text::link_target;
use crate::text::markdown::{Node, flatten, parse};
use crate::{BadgeKind, Catalogue, CauseId, History, Query, Run, Time, read_runs, verdict};

pub fn runs(text: &str) {
    let _ = read_schema(text);
    let Ok(batch) = read_runs(text).map_err(|error| error.to_string()) else { return };
    let history = History::from(batch.runs);
    let (runs, words): (Vec<_>, _) = (history.runs().collect(), Catalogue::english());
    for run in &runs {
        verdict(run, Time::from_millis(0)).text(&words);
        ticket(run, None, &words, &|_| String::new());
        Query::new("a").and_then(|query| match_context(run, "", &query));
        assert!(Json::parse(&run.json().pretty(usize::MAX)).is_ok());
    }
    let mut shown = Shown::default();
    shown.update(&history, &Wanted { figures: true, columns: true, ..Wanted::default() }, &|| true);
    Insights::of(&history, shown.in_scope());

    let context = Context { automation: Json::NULL, conversation_url: "/{id}" };
    export(&runs, Format::Csv, context);
    let again = read_runs(&export(&runs, Format::Json, context)).expect("an export can be read");
    assert!(again.runs.iter().map(BadgeKind::of).eq(runs.into_iter().map(BadgeKind::of)));
}

pub fn cause(text: &str) {
    let (error, detail) = text.split_once('¦').unwrap_or((text, ""));
    let status_detail = object(&[("detail", &quote(detail))]);
    let json = object(&[("status", "\"FAILED\""), ("error_detail", &quote(error)), ("status_detail", &status_detail)]);
    let run: Run = json.parse().expect("the run is valid");
    let line = verdict(&run, Time::from_millis(0)).text(&Catalogue::english());
    assert!(line.len() < 1_100 && !line.contains(char::is_control) && str::from_utf8(line.as_bytes()).is_ok());
    CauseId::of(&run);
    assert!(Query::new(detail).iter().flat_map(|query| query.matches(error, 20)).all(|at| error.get(at).is_some()));
}

pub fn markdown(text: &str) {
    assert!(!flatten(text).text.contains(char::is_control));
    check_nodes(&parse(text).unwrap_or_default());
}

fn check_nodes(nodes: &[Node]) {
    for node in nodes {
        match node {
            Node::Text(text) => assert!(!text.contains(['\u{202e}', '\u{1b}'])),
            Node::Element(element) => {
                assert!(element.attribute.iter().all(|(name, url)| *name != "href" || link_target(url).is_some()));
                check_nodes(&element.children);
            }
        }
    }
}
