//! The phrases of `cues.txt` in a message, less those that are about something other than the task.

use std::sync::LazyLock;

use crate::text::phrases::{Found, Phrases};
use crate::text::words::Word;

static PHRASES: LazyLock<Phrases> = LazyLock::new(|| Phrases::new(include_str!(concat!(env!("OUT_DIR"), "/cues.txt"))));

/// The headings that speak of failure, gravest first.
const BAD_NEWS: [&str; 4] = ["admits", "undone", "trouble", "negative"];

pub(super) struct Cues {
    /// Each heading that has a phrase in the message.
    pub headings: Vec<&'static str>,
    /// The word at which the worst of the bad news begins.
    pub gravest: Option<usize>,
}

impl Cues {
    pub fn among(words: &[Word<'_>]) -> Self {
        let mut found = PHRASES.find(words);
        let excused = excused_words(words, &found);
        let recovery = found.iter().rfind(|it| it.heading == "recovered").map(|it| it.words.end);
        // A phrase may begin or end with a stop, which belongs to its neighbour as well.
        let inner_words =
            |found: &Found| found.words.clone().filter(|at| words.get(*at).is_some_and(|it| !it.is_stop()));
        let is_excused = |found: &Found| {
            recovery > Some(found.words.end) || inner_words(found).any(|at| excused.get(at) == Some(&true))
        };
        let is_needless = found.iter().any(|it| it.heading == "needless");
        found.retain(|found| !(is_needless && found.heading == "undone"));
        found.retain(|found| !(BAD_NEWS.contains(&found.heading) && is_excused(found)));

        let gravest = BAD_NEWS.iter().find_map(|heading| found.iter().find(|it| it.heading == *heading));
        let mut headings = vec!["any"];
        for Found { heading, .. } in &found {
            if !headings.contains(heading) {
                headings.push(heading);
            }
        }
        Self { headings, gravest: gravest.and_then(|found| inner_words(found).next()) }
    }
}

/// Marks the words that are harmless themselves, or lie in an aside: from its opening to the end of its clause.
fn excused_words(words: &[Word<'_>], found: &[Found]) -> Vec<bool> {
    let (mut excused, mut opens_aside) = (vec![false; words.len()], vec![false; words.len()]);
    for Found { heading, words } in found {
        match *heading {
            "harmless" => excused.get_mut(words.clone()).unwrap_or_default().fill(true),
            "aside" => opens_aside.get_mut(words.end - 1..words.end).unwrap_or_default().fill(true),
            _ => {}
        }
    }
    let mut is_aside = false;
    for ((word, excused), opens) in words.iter().zip(&mut excused).zip(opens_aside) {
        is_aside = opens || (is_aside && !word.is_stop() && word.text != "but");
        *excused |= is_aside;
    }
    excused
}
