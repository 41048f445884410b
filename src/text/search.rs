//! Finding words and phrases as people type them.

use std::ops::Range;

use memchr::memmem;

use super::fold::fold;
use super::{head, one_line};

/// How far the end of a Markdown link is looked for.
const TARGET_BYTES: usize = 2_000;
/// No text has one, once it is made one line. The ids that follow are one to a line.
pub const BEFORE_IDS: char = '\t';
/// Anything shorter, such as `404`, is in many ids by chance.
const SHORTEST_PART_OF_ID: usize = 6;

/// What the user typed in the search box: words in any order, and phrases in quotes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query(Vec<Term>);

/// A word, or the words of a phrase with a space between each two.
type Term = String;

impl Query {
    /// `None` for blank text, which narrows nothing.
    pub fn new(text: &str) -> Option<Self> {
        let (text, mut terms) = (fold(&one_line(text)), Vec::new());
        for (index, part) in text.split('"').enumerate() {
            let words = part
                .split(' ')
                .map(|word| word.trim_start_matches(is_gap).trim_end_matches(ends_word))
                .filter(|word| !word.is_empty());
            let words: Vec<&str> = words.collect();
            let words_to_a_term = if index % 2 == 1 { usize::MAX } else { 1 };
            terms.extend(words.chunks(words_to_a_term).map(|words| words.join(" ")));
        }
        // Punctuation counts where there is nothing else.
        if terms.is_empty() {
            terms.extend(Some(text.replace(['"', ' '], "")).filter(|marks| !marks.is_empty()));
        }
        (!terms.is_empty()).then_some(Self(terms))
    }

    /// Whether each word and phrase is in a text that has been through [`fold`]. It may end in [`BEFORE_IDS`] and ids.
    pub(crate) fn is_in_folded(&self, text: &str) -> bool {
        let is_in = |term: &Term| {
            let Some(found) = find(term, text, 0) else { return false };
            term.len() >= SHORTEST_PART_OF_ID
                || !head(text, found.start).contains(BEFORE_IDS)
                || text.lines().any(|id| id.trim_ascii_start() == term)
        };
        self.0.iter().all(is_in)
    }

    /// The words and phrases that a text lacks, if there are any.
    pub(crate) fn lacking_in(&self, text: &str) -> Option<Self> {
        let folded = fold(text);
        let terms: Vec<Term> = self.0.iter().filter(|term| find(term, &folded, 0).is_none()).cloned().collect();
        (!terms.is_empty()).then_some(Self(terms))
    }

    /// The byte ranges of the first `most` matches in `text`, on character boundaries.
    pub fn matches(&self, text: &str, most: usize) -> Vec<Range<usize>> {
        // Folding changes lengths (ß becomes ss), so walk both texts in step.
        let (folded, mut characters) = (fold(text), text.split_inclusive(|_| true));
        let (mut found, mut at, mut folded_at) = (Vec::new(), 0, 0);
        while found.len() < most {
            let each = self.0.iter().filter_map(|term| find(term, &folded, folded_at));
            let Some(next) = each.min_by_key(|range| (range.start, usize::MAX - range.end)) else { break };
            let mut start = at;
            while folded_at < next.end {
                let Some(character) = characters.next() else { return found };
                start = if folded_at <= next.start { at } else { start };
                (at, folded_at) = (at + character.len(), folded_at + fold(character).len());
            }
            found.push(start..at);
        }
        found
    }
}

/// The first match at or after a byte. Any spaces and punctuation may part a phrase's words, within one line.
fn find(term: &str, text: &str, mut from: usize) -> Option<Range<usize>> {
    let (first, others) = term.split_once(' ').unwrap_or((term, ""));
    loop {
        let start = from + memmem::find(text.as_bytes().get(from..)?, first.as_bytes())?;
        let rest = others.split_terminator(' ').try_fold(text.get(start + first.len()..)?, |rest, word| {
            past_link_target(rest).unwrap_or(rest).strip_prefix(is_gap)?.trim_start_matches(is_gap).strip_prefix(word)
        });
        match rest {
            Some(rest) => return Some(start..text.len() - rest.len()),
            None => from = start + 1,
        }
    }
}

/// A row shows a link without its target, so that does not part a phrase either.
fn past_link_target(text: &str) -> Option<&str> {
    let target = text.strip_prefix("](")?;
    target.get(head(target, TARGET_BYTES).find(')')?..)
}

/// The marks of `C#` and `5%` are part of the word.
fn ends_word(c: char) -> bool {
    is_gap(c) && !matches!(c, '#' | '%')
}

/// A space, or punctuation. Signs such as `+` and `$` belong to their word.
fn is_gap(c: char) -> bool {
    matches!(c, ' ' | '¡' | '¿' | '،' | '؟' | '、' | '。') || (c.is_ascii_punctuation() && !matches!(c, '+' | '$'))
}
