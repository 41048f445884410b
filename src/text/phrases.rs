//! Finding listed phrases among [words](super::words), in time that is linear in the text.
//!
//! A list is plain text, with one phrase to a line under a `[heading]`. `build.rs` drops its `#` comments.
//! A phrase is steps separated by spaces:
//!
//! | Step | Matches |
//! |---|---|
//! | `sent\|posted` | Any one of these words |
//! | `@work` | Any word of an earlier line `@work = sent posted` |
//! | `not?` | The word, or nothing |
//! | `..` | Up to five words, within the clause |
//! | `.` and `,` | The end of a sentence, and of a clause |
//! | `_number`, `_past`, `_quote` | A number other than 0, a word in `-ed`, and quoted text |

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::words::{Word, stem};

const LONGEST_GAP: usize = 5;

/// A word's number in the vocabulary.
type Id = usize;

enum Step {
    Word { choices: Vec<Id>, is_optional: bool },
    Gap,
}

struct Phrase {
    heading: &'static str,
    steps: Vec<Step>,
}

/// A phrase that was found, and which words it covers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub heading: &'static str,
    pub words: Range<usize>,
}

#[derive(Default)]
pub struct Phrases {
    vocabulary: FxHashMap<&'static str, Id>,
    phrases: Vec<Phrase>,
    /// For each word, the phrases that can begin with it.
    beginnings: Vec<Vec<usize>>,
    ignores_endings: bool,
}

/// A word as itself and as its shape.
struct Token {
    ids: [Option<Id>; 2],
    is_stop: bool,
}

impl Phrases {
    pub fn new(list: &'static str) -> Self {
        Self::default().with(list)
    }

    /// A list in which each word stands for all its forms.
    pub fn of_stems(list: &'static str) -> Self {
        Self { ignores_endings: true, ..Self::default() }.with(list)
    }

    fn form<'a>(&self, word: &'a str) -> &'a str {
        if self.ignores_endings { stem(word) } else { word }
    }

    fn with(self, list: &'static str) -> Self {
        let (mut phrases, mut heading) = (self, "");
        let mut classes = FxHashMap::default();
        for line in list.lines() {
            if let Some(name) = line.strip_prefix('[') {
                heading = name.trim_end_matches(']');
            } else if let Some((name, members)) = line.split_once(" = ") {
                let members = phrases.ids(members, &classes);
                classes.entry(name).or_default().extend(members);
            } else {
                phrases.add(heading, line, &classes);
            }
        }
        phrases
    }

    fn ids(&mut self, words: &'static str, classes: &FxHashMap<&str, Vec<Id>>) -> Vec<Id> {
        let mut ids = Vec::new();
        for word in words.split([' ', '|']) {
            debug_assert!(!word.starts_with('@') || classes.contains_key(word), "{word} is not defined");
            let next = self.vocabulary.len();
            match classes.get(word) {
                Some(members) => ids.extend(members),
                None => ids.push(*self.vocabulary.entry(self.form(word)).or_insert(next)),
            }
        }
        self.beginnings.resize(self.vocabulary.len(), Vec::new());
        ids
    }

    fn add(&mut self, heading: &'static str, line: &'static str, classes: &FxHashMap<&str, Vec<Id>>) {
        let step = |step: &'static str| match step.strip_suffix('?').filter(|word| !word.is_empty()) {
            _ if step == ".." => Step::Gap,
            optional => {
                Step::Word { choices: self.ids(optional.unwrap_or(step), classes), is_optional: optional.is_some() }
            }
        };
        let steps: Vec<Step> = line.split(' ').map(step).collect();
        if let Some(Step::Word { choices, .. }) = steps.first() {
            for first in choices {
                self.beginnings.get_mut(*first).into_iter().for_each(|phrases| phrases.push(self.phrases.len()));
            }
        }
        self.phrases.push(Phrase { heading, steps });
    }

    /// Every listed phrase in the text, by where it begins.
    pub fn find(&self, words: &[Word<'_>]) -> Vec<Found> {
        let id = |word: &str| self.vocabulary.get(word).copied();
        let token = |word: &Word<'_>| Token {
            ids: [id(self.form(&word.text)), shape(word).and_then(id)],
            is_stop: word.is_stop(),
        };
        let tokens: Vec<Token> = words.iter().map(token).collect();
        let mut found = Vec::new();
        for (start, token) in tokens.iter().enumerate() {
            let candidates = token.ids.iter().filter_map(|id| self.beginnings.get((*id)?)).flatten();
            for phrase in candidates.filter_map(|index| self.phrases.get(*index)) {
                let end = end_of(phrase.steps.get(1..).unwrap_or_default(), &tokens, start + 1);
                found.extend(end.map(|end| Found { heading: phrase.heading, words: start..end }));
            }
        }
        found
    }
}

fn shape(word: &Word<'_>) -> Option<&'static str> {
    if word.is_number() {
        Some("_number")
    } else {
        (word.text.len() > 4 && word.text.ends_with("ed")).then_some("_past")
    }
}

/// Where the steps end, if they match from a token on.
fn end_of(steps: &[Step], tokens: &[Token], at: usize) -> Option<usize> {
    let Some((step, rest)) = steps.split_first() else { return Some(at) };
    match step {
        Step::Word { choices, is_optional } => {
            let fits = tokens.get(at).is_some_and(|token| token.ids.iter().flatten().any(|id| choices.contains(id)));
            let taken = fits.then(|| end_of(rest, tokens, at + 1)).flatten();
            taken.or_else(|| is_optional.then(|| end_of(rest, tokens, at))?)
        }
        Step::Gap => {
            let room = tokens.iter().skip(at).take(LONGEST_GAP).take_while(|token| !token.is_stop).count();
            (0..=room).find_map(|skipped| end_of(rest, tokens, at + skipped))
        }
    }
}
