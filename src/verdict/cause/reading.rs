//! The phrases of `kinds.txt` in a text: the one matcher for every kind.

use std::ops::Range;
use std::sync::LazyLock;

use super::kind::{KINDS, Kind};
use crate::text::{FULL_STOP, Found, Phrases, Word, is_number, parts};

static PHRASES: LazyLock<Phrases> =
    LazyLock::new(|| Phrases::of_stems(include_str!(concat!(env!("OUT_DIR"), "/kinds.txt"))));

pub(super) struct Reading<'a> {
    pub text: &'a str,
    pub words: Vec<Word<'a>>,
    pub found: Vec<Found>,
}

impl<'a> Reading<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut words = parts(text);
        let mut found = PHRASES.find(&words);
        if found.iter().any(|it| it.heading == "harmless") {
            for harmless in found.iter().filter(|it| it.heading == "harmless") {
                let inner = words.get_mut(harmless.words.clone()).unwrap_or_default().iter_mut();
                inner.filter(|word| !word.is_stop()).for_each(|word| word.text = "".into());
            }
            found = PHRASES.find(&words);
        }
        Self { text, words, found }
    }

    /// The first kind that a phrase states, or else suggests. A program's error needs no more, and waits for nobody.
    pub fn stated_kind(&self) -> Option<&'static Kind> {
        // A number is a status only where something says so.
        let has_code = self.has("code");
        let counts = |it: &Found| has_code || !self.words.get(it.words.start).is_some_and(Word::is_number);
        let has = |kind: &Kind, mark| {
            self.found
                .iter()
                .any(|it| it.heading.strip_prefix(kind.key) == Some(mark) && (mark.is_empty() || counts(it)))
        };
        ["", "?"].into_iter().find_map(|mark| KINDS.iter().find(|kind| kind.key != "waiting" && has(kind, mark)))
    }

    pub fn is_english(&self) -> bool {
        let foreign_bytes = self.text.bytes().filter(|byte| !byte.is_ascii()).count();
        foreign_bytes * 3 < self.text.len() && self.found.iter().filter(|it| it.heading == "foreign").count() < 2
    }

    pub fn has(&self, heading: &str) -> bool {
        self.found.iter().any(|it| it.heading == heading)
    }

    /// The bytes of the first phrase that states a kind.
    pub fn cue(&self, kind: &Kind) -> Option<Range<usize>> {
        self.found.iter().find(|it| it.heading == kind.key).map(|it| self.span(&it.words))
    }

    /// Whether some bytes are themselves the name of a fault, as `invalid_grant` is.
    pub fn is_fault(&self, span: &Range<usize>) -> bool {
        let first = self.words.partition_point(|word| word.span.end <= span.start);
        let inside = self.found.iter().skip(self.found.partition_point(|it| it.words.start < first));
        let mut spans = inside.map(|it| (it.heading, self.span(&it.words))).take_while(|(_, it)| it.start < span.end);
        spans.any(|(heading, it)| it.end <= span.end && !heading.ends_with('?'))
    }

    /// The HTTP statuses, exit codes and ports.
    pub fn codes(&self) -> Vec<&str> {
        let mut codes = Vec::new();
        for found in self.found.iter().filter(|it| it.heading == "code") {
            let number = self.words.get(found.words.clone()).unwrap_or_default().iter().find(|it| it.is_number());
            let is_code = |it: &&str| it.len() <= 4 && is_number(it) && !codes.contains(it);
            codes.extend(number.map(|it| &*it.text).filter(is_code));
        }
        codes
    }

    /// The sentence that tells the reader what to do.
    pub fn advice(&self) -> Option<&'a str> {
        let under = |heading| self.found.iter().rfind(|it| it.heading == heading);
        let sentence = match under("advice follows") {
            Some(heading) => self.span(&heading.words).end..self.sentence_at(heading.words.end).end,
            None => self.sentence_at(under("advice")?.words.end - 1),
        };
        self.text.get(sentence).map(|it| it.trim_start_matches(['*', ':', ' ', '\n'])).filter(|it| !it.is_empty())
    }

    /// The bytes of the sentence that holds a byte.
    pub fn sentence_around(&self, byte: usize) -> Range<usize> {
        self.sentence_at(self.words.partition_point(|word| word.span.end <= byte))
    }

    fn sentence_at(&self, word: usize) -> Range<usize> {
        let (before, after) = self.words.split_at_checked(word).unwrap_or((&self.words, &[]));
        let start = before.iter().rfind(|it| it.text == FULL_STOP).map_or(0, |it| it.span.end);
        let end = after.iter().skip_while(|it| it.is_stop() || it.is_number()).find(|it| it.text == FULL_STOP);
        start..end.map_or(self.text.len(), |it| it.span.end)
    }

    fn span(&self, words: &Range<usize>) -> Range<usize> {
        let word = |at| self.words.get(at).map_or(0..0, |word: &Word<'_>| word.span.clone());
        word(words.start).start..word(words.end - 1).end
    }
}
