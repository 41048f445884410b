//! No list of phrases covers how models word a fault. So a summary's phrases and words vote for kinds,
//! each with a weight that was fitted to labelled summaries.

use std::ops::Range;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::kind::{KINDS, Kind};
use super::reading::Reading;
use crate::text::stem;

/// What a kind must get, in fifths of a log-odds like the weights.
const THRESHOLD: f32 = 18.0;
/// With no phrase for it: what it must get to be a guess, and to be sure.
const GUESS: f32 = 26.0;
const SURE: f32 = 32.0;
/// What a phrase that states a kind adds to its fitted weight, since it holds for texts unlike the labelled ones too.
const STATED: f32 = 5.0;
/// Past so many words, each says less.
const FULL_WORDS: f32 = 40.0;

/// A stem, or a heading of `kinds.txt` after `[`.
pub(super) type Feature<'a> = [&'a str; 2];

/// Each line of the file is a kind, a weight, and the features that have it, separated by tabs.
static WEIGHTS: LazyLock<FxHashMap<Feature<'static>, [u8; KINDS.len()]>> = LazyLock::new(|| {
    let mut weights = FxHashMap::<_, [u8; KINDS.len()]>::default();
    for line in include_str!("votes.txt").lines() {
        let mut fields = line.split('\t');
        let (key, weight) = (fields.next(), fields.next().and_then(|it| it.parse().ok()).unwrap_or(0));
        let kind = KINDS.iter().position(|kind| Some(kind.key) == key).unwrap_or(0);
        for feature in fields.map(|it| it.split_once(' ').unwrap_or(("", it))) {
            weights.entry(feature.into()).or_default().get_mut(kind).into_iter().for_each(|it| *it = weight);
        }
    }
    weights
});

pub(super) struct Vote {
    pub kind: &'static Kind,
    /// The bytes that say most for it.
    pub cue: Range<usize>,
    /// A guess will do for grouping, where the subject must match too, but is not shown.
    pub is_sure: bool,
}

pub(super) fn vote(reading: &Reading<'_>) -> Option<Vote> {
    let (mut scores, mut cues, mut counted) = ([0.0; KINDS.len()], [(0, 0); KINDS.len()], Vec::new());
    each_feature(reading, &mut |feature, word, share| {
        let Some(weights) = WEIGHTS.get(&feature).filter(|_| !counted.contains(&feature)) else { return };
        counted.push(feature);
        for ((score, cue), weight) in scores.iter_mut().zip(&mut cues).zip(weights) {
            *score += f32::from(*weight) * share;
            *cue = if *weight > cue.0 { (*weight, word) } else { *cue };
        }
    });
    for (kind, score) in KINDS.iter().zip(&mut scores) {
        *score += if reading.cue(kind).is_some() { STATED } else { 0.0 };
    }
    let ranked = KINDS.iter().zip(scores).zip(cues);
    let ((kind, score), (_, word)) = ranked.reduce(|best, it| if it.0.1 > best.0.1 { it } else { best })?;
    let cue = reading.cue(kind).or_else(|| Some(reading.words.get(word)?.span.clone()))?;
    let has_phrase = reading.found.iter().any(|it| it.heading.starts_with(kind.key));
    let is_sure = score >= if has_phrase { THRESHOLD } else { SURE };
    (is_sure || score >= GUESS).then_some(Vote { kind, cue, is_sure })
}

/// Gives each with the word where it is, and the share of its weight that counts.
pub(super) fn each_feature<'a>(reading: &'a Reading<'_>, visit: &mut dyn FnMut(Feature<'a>, usize, f32)) {
    let share = (FULL_WORDS / reading.words.len() as f32).sqrt().min(1.0);
    for (at, word) in reading.words.iter().enumerate().filter(|(_, word)| !word.text.is_empty()) {
        visit(["", stem(&word.text)], at, share);
    }
    reading.found.iter().for_each(|found| visit(["[", found.heading], found.words.start, 1.0));
}
