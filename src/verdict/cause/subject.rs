//! What a fault is about.

use std::ops::Range;

use super::kind::Kind;
use super::reading::Reading;
use crate::text::names::{Name, Shape, names};

// What a name gains and loses, in tenths of a point of its likelihood.
/// For a word beside it that says what it is, and for coming up again.
const TYPED: usize = 20;
const REPEATED: usize = 20;
/// For being in another sentence than the fault.
const ELSEWHERE: usize = 22;
const BYTES_TO_A_TENTH: usize = 3;
/// Distance counts no further than this, so that a name at the other end of a report is still found.
const FARTHEST: usize = 100;
/// A plain word is a subject only within this many bytes.
const BESIDE: usize = 5;

/// The likeliest name for a kind of fault, nearest to the words that state it.
pub(super) fn subject(reading: &Reading<'_>, kind: &Kind, cue: &Range<usize>) -> Option<Name> {
    let (sentence, mut names) = (reading.sentence_around(cue.start), names(reading.text));
    let likelihood = |name: &Name| kind.subjects.get(name.shape as usize).map_or(0, |it| usize::from(*it) * 10);
    let distance = |name: &Name| name.span.start.saturating_sub(cue.end).max(cue.start.saturating_sub(name.span.end));
    let is_stray =
        |name: &Name| name.shape == Shape::Word && (distance(name) > BESIDE || cue.contains(&name.span.start));
    names.retain(|name| {
        likelihood(name) > 0 && !is_stray(name) && (name.shape == Shape::Test || !reading.is_fault(&name.span))
    });
    let mut best = (0, None);
    for name in &names {
        let is_typed = name.is_typed && matches!(name.shape, Shape::Path | Shape::Code | Shape::Noun | Shape::Proper);
        let is_repeated = names.iter().any(|other| other.key == name.key && other.span != name.span);
        let gain = likelihood(name) + usize::from(is_typed) * TYPED + usize::from(is_repeated) * REPEATED;
        let is_elsewhere = !sentence.contains(&name.span.start);
        let loss = distance(name).min(FARTHEST) / BYTES_TO_A_TENTH + usize::from(is_elsewhere) * ELSEWHERE;
        if gain > loss + best.0 {
            best = (gain - loss, Some(name));
        }
    }
    let mut name = best.1?.clone();
    // A service's webhook is another secret than its key.
    if kind.key.ends_with("credential") && name.shape != Shape::Variable && reading.text.contains("ebhook") {
        name.key += "webhook";
    }
    Some(name)
}
