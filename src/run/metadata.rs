//! Finding what the agent reported in `run_metadata`, however it is nested or quoted.

use std::ops::Range;

use super::outcome::{Envelope, Key};
use super::{Json, Kind, Outcome};

#[derive(Debug)]
pub(super) enum Payload {
    Empty,
    At(Range<u32>),
    /// JSON that was sent inside a string.
    Unquoted(Box<str>),
}

/// Where a value that was borrowed from `outer` lies in it.
pub(super) fn span_in(outer: Json<'_>, value: Json<'_>) -> Range<u32> {
    let start = value.raw().as_ptr().addr().saturating_sub(outer.raw().as_ptr().addr());
    start as u32..(start + value.raw().len()) as u32
}

/// The payload, the nested outcome, and what they say together.
pub(super) fn read_metadata(run: Json<'_>, metadata: Json<'_>) -> (Payload, Payload, Outcome) {
    let keep = |value: Json<'_>| match run.raw().as_bytes().as_ptr_range().contains(&value.raw().as_ptr()) {
        true => Payload::At(span_in(run, value)),
        false => Payload::Unquoted(value.raw().into()),
    };
    let unquoted = metadata.unquoted_object();
    let metadata = unquoted.as_deref().map_or(metadata, Json::trusted);
    // Metadata of the wrong type could be hiding any outcome, so it is judged as an unreadable one.
    let (mut payload, mut beside) = (if metadata.kind() == Kind::Object { Json::NULL } else { metadata }, None);
    metadata.each_field(&mut |key, value| match Key::of(key) {
        Some(Key::TaskOutcome) => beside = value.present(),
        _ if key == "finish_tool_response" => payload = value,
        _ => {}
    });
    let unquoted = payload.unquoted_object();
    let envelope = Envelope::read(unquoted.as_deref().map_or(payload, Json::trusted));

    let nested = beside.or(envelope.nested);
    // Two accounts that differ could mean either.
    let is_contested = beside.zip(envelope.nested).is_some_and(|(one, other)| !says_the_same(one, other));
    let unquoted = nested.and_then(Json::unquoted_object);
    let nested = unquoted.as_deref().map(Json::trusted).or(nested);
    let outcome = if is_contested { Outcome::Unreadable } else { Outcome::read(&envelope, nested, &|_| None) };
    match (envelope.is_empty, nested.map_or(Payload::Empty, keep)) {
        (true, alone) => (alone, Payload::Empty, outcome),
        (false, nested) => (keep(envelope.payload), nested, outcome),
    }
}

fn says_the_same(one: Json<'_>, other: Json<'_>) -> bool {
    let outcome = |nested: Json<'_>| {
        let unquoted = nested.unquoted_object();
        Outcome::read(&Envelope::read(unquoted.as_deref().map_or(nested, Json::trusted)), None, &|_| None)
    };
    outcome(one) == outcome(other)
}
