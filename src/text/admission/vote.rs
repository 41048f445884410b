//! Good news mentions failure all the time: "Fixed the failing test". So a listed cue only puts a message under
//! suspicion. Its cues, words and pairs of words then vote, each with a weight that was fitted to labelled messages.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::cues::Cues;
use crate::text::words::{FULL_STOP, Word, words};

/// In tenths of a log-odds, like the weights. Above zero, since most messages are good news.
const THRESHOLD: f64 = 4.0;
/// Small, so that fitting does not lean on cues that were written with the same messages in view.
const CUE_SHARE: f64 = 0.25;

/// A word, two words in a row, or a heading of cues after `[`.
pub(super) type Feature<'a> = (&'a str, &'a str);

static WEIGHTS: LazyLock<FxHashMap<Feature<'static>, f64>> =
    LazyLock::new(|| read_weights(include_str!("weights.txt")));

/// The sentence that admits it, if there is one.
pub fn admission(message: &str) -> Option<&str> {
    let words = words(message);
    let cues = Cues::among(&words);
    let (before, after) = words.split_at_checked(cues.gravest?)?;
    let vote = |(feature, share): (Feature<'_>, f64)| WEIGHTS.get(&feature).map_or(0.0, |weight| weight * share);
    if features(&words, &cues).map(vote).sum::<f64>() < THRESHOLD {
        return None;
    }
    let is_full_stop = |word: &&Word<'_>| word.text == FULL_STOP;
    message.get(before.iter().rfind(is_full_stop)?.span.end..after.iter().find(is_full_stop)?.span.end).map(str::trim)
}

/// Each with the share of its weight that counts. In a long message, one word says less.
pub(super) fn features<'a>(words: &'a [Word<'_>], cues: &'a Cues) -> impl Iterator<Item = (Feature<'a>, f64)> {
    let share = (10.0 / (10.0 + words.len() as f64)).sqrt();
    let names = || words.iter().map(|word| if word.is_number() { "_number" } else { &word.text });
    let wording = names().map(|name| (name, "")).chain(names().zip(names().skip(1)));
    let headings = cues.headings.iter().map(|heading| (("[", *heading), CUE_SHARE));
    wording.map(move |feature| (feature, share)).chain(headings)
}

/// Each line is a weight, and then the features that have it, separated by tabs.
fn read_weights(text: &str) -> FxHashMap<Feature<'_>, f64> {
    let mut weights = FxHashMap::default();
    for (weight, features) in text.lines().filter_map(|line| line.split_once('\t')) {
        let weight = f64::from(weight.parse::<i32>().unwrap_or_default());
        weights.extend(features.split('\t').map(|feature| (feature.split_once(' ').unwrap_or((feature, "")), weight)));
    }
    weights
}
