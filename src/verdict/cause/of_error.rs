//! The cause in a system error. A program words a fault the same way each time, so it goes by its words, unless it is
//! one that each HTTP client, shell or runtime has its own words for.

use super::kind::Kind;
use super::reading::Reading;
use super::signature::signature;
use super::subject::subject;
use super::value::{Cause, CauseId, Origin};
use crate::run::System;
use crate::text::names::{Name, Shape, names};
use crate::verdict::error::Condensed;

/// The kinds that the service names itself.
const SERVICE_KINDS: [(&str, &str); 6] = [
    ("auth", "rejected-credential"),
    ("quota", "quota"),
    ("daily_sandbox_limit", "quota"),
    ("rate_limit", "rate-limit"),
    ("rate_limited", "rate-limit"),
    ("timeout", "timeout"),
];
/// The exit codes that shells give a meaning.
const EXIT_KINDS: [(&str, &str); 4] =
    [("124", "timeout"), ("127", "missing-tool"), ("137", "memory"), ("139", "crash")];

pub(super) fn cause(system: &System<'_>, error: &Condensed) -> Cause {
    let (line, exit_code) = (&error.line.text, error.exit_code.as_deref());
    let text = [line, "\nstatus ", error.status.as_deref().unwrap_or_default()].concat();
    let (reading, mut names) = (Reading::of(&text), names(&text));
    names.retain(|name| name.shape == Shape::Test || !reading.is_fault(&name.span));
    let first = |shape| names.iter().find(|name| name.shape == shape).cloned();
    let kind = kind_of(system, error, &reading, first(Shape::Variable).is_some());
    let (name, is_enough): (Option<Name>, _) = match kind.map_or("", |kind| kind.key) {
        // Any host in it is the service's own.
        _ if system.is_timeout() => (None, false),
        "missing-credential" => (first(Shape::Variable), true),
        "failing-checks" => (first(Shape::Test), true),
        "missing-tool" => (kind.and_then(|kind| subject(&reading, kind, &reading.cue(kind)?)), true),
        "rejected-credential" | "rate-limit" | "outage" | "network" | "timeout" => (first(Shape::Host), true),
        _ => (first(Shape::Host), false),
    };
    let (mut subject, mut codes) = (name.as_ref().map(|name| name.shown(&text)), reading.codes());
    if let Some((Shape::Variable, all)) = &mut subject {
        for other in names.iter().filter(|name| name.shape == Shape::Variable).map(|name| name.shown(&text).1) {
            if !all.contains(&other) {
                all.extend([", ", &other]);
            }
        }
    }
    let key = match (kind, &subject, name) {
        // Two files can each have a test of one name.
        (_, Some((Shape::Test, _)), Some(name)) => {
            codes.clear();
            text.get(name.span).unwrap_or_default().into()
        }
        (Some(kind), Some((shape, subject)), _) if is_enough => {
            codes.retain(|code| *shape == Shape::Host && is_http_status(code));
            [kind.key, subject].join(" ")
        }
        _ => {
            let url = line.split_once(" for url").filter(|_| !codes.is_empty());
            codes.extend(exit_code);
            signature(url.map_or(line, |(_, url)| url))
        }
    };
    let id = CauseId::new(Origin::System, &(key + &codes.join(" ")));
    Cause { id, origin: Origin::System, kind, subject, advice: None }
}

fn kind_of(system: &System<'_>, error: &Condensed, reading: &Reading<'_>, has_variable: bool) -> Option<&'static Kind> {
    let line = &error.line.text;
    let listed = |list: &[(&str, &str)], code| Kind::named(list.iter().find(|(it, _)| Some(*it) == code)?.1);
    let is_unset = if line.starts_with("KeyError") {
        reading.has("missing-credential") || system.error.as_ref().is_some_and(|error| error.contains("environ"))
    } else {
        reading.has("unset") && !reading.has("bug")
    };
    match listed(&SERVICE_KINDS, system.kind.as_deref()) {
        _ if system.is_timeout() => Kind::named("timeout"),
        None if error.names_test => Kind::named("failing-checks"),
        None if has_variable && is_unset => Kind::named("missing-credential"),
        None if reading.has("bug") => Kind::named("crash"),
        None if line.contains("module '.") || line.contains("module '/") => Kind::named("not-found"),
        kind => kind.or(reading.stated_kind()).or(listed(&EXIT_KINDS, error.exit_code.as_deref())),
    }
}

fn is_http_status(code: &str) -> bool {
    code != "443" && matches!(code.as_bytes(), [b'4' | b'5', _, _])
}
