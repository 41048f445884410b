//! Prose as a row of plain words and stops, for [`Phrases`](super::phrases::Phrases) to match.

use std::borrow::Cow;
use std::ops::Range;

use super::fold::fold_case;
use super::plain::{head, is_letter};

/// Ends a sentence, and stands before the first.
pub const FULL_STOP: &str = ".";
/// Ends a clause.
pub const PAUSE: &str = ",";
/// Stands for quoted text and code, which are somebody else's words.
const QUOTE: &str = "_quote";

/// One word in lower case, or a stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word<'a> {
    pub text: Cow<'a, str>,
    pub span: Range<usize>,
}

impl Word<'_> {
    /// Zero is a word like "no", and not a number like any other.
    pub fn is_number(&self) -> bool {
        self.text != "0" && self.text.starts_with(|c: char| c.is_ascii_digit())
    }

    pub fn is_stop(&self) -> bool {
        self.text == FULL_STOP || self.text == PAUSE
    }
}

/// The words of a text between full stops, with contractions spelt out.
pub fn words(text: &str) -> Vec<Word<'_>> {
    read(text, false)
}

/// Like [`words`], but into quotes and names too: `rate_limited` and `RateLimited` are two words with one span.
pub fn parts(text: &str) -> Vec<Word<'_>> {
    read(text, true)
}

fn read(text: &str, looks_inside: bool) -> Vec<Word<'_>> {
    let mut words = vec![Word { text: FULL_STOP.into(), span: 0..0 }];
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let quoted = if looks_inside { None } else { quote_length(rest) };
        let length = quoted.unwrap_or_else(|| word_length(rest).max(first.len_utf8()));
        let (piece, after) = rest.split_at_checked(length).unwrap_or((rest, ""));
        let span = text.len() - rest.len()..text.len() - after.len();
        let mut push = |text| words.push(Word { text, span: span.clone() });
        match first {
            _ if quoted.is_some() => push(QUOTE.into()),
            '?' => ["?", FULL_STOP].into_iter().for_each(|mark| push(mark.into())),
            '.' | '!' | '\n' | '。' => push(FULL_STOP.into()),
            ',' | ';' | ':' | '(' | ')' | '|' | '-' | '–' | '—' => push(PAUSE.into()),
            '/' => push("/".into()),
            // Markup, and the selector that follows many emoji.
            _ if first.is_whitespace() || first.is_ascii_punctuation() || first == '\u{fe0f}' => {}
            // What a test is called says nothing of why it failed.
            _ if looks_inside && piece.starts_with("test_") => push("test".into()),
            _ if looks_inside => pieces_of_name(piece).into_iter().for_each(|part| spell_out(part, &mut push)),
            _ => spell_out(piece, &mut push),
        }
        rest = after;
    }
    words.push(Word { text: FULL_STOP.into(), span: text.len()..text.len() });
    words
}

/// `httpx.HTTPStatusError` is `httpx`, `HTTP`, `Status` and `Error`. A number stays whole.
fn pieces_of_name(name: &str) -> Vec<&str> {
    let (bytes, mut pieces, mut start) = (name.as_bytes(), Vec::new(), 0);
    let is_lower = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_lowercase);
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    for (at, byte) in bytes.iter().enumerate().skip(1) {
        let is_mark = matches!(byte, b'_' | b'-' | b'.') && !(is_digit(at - 1) && is_digit(at + 1));
        if is_mark || (byte.is_ascii_uppercase() && (is_lower(at - 1) || is_lower(at + 1) && is_lower(at + 2))) {
            pieces.extend(name.get(start..at).filter(|piece| !piece.is_empty()));
            start = at + usize::from(is_mark);
        }
    }
    pieces.extend(name.get(start..).filter(|piece| !piece.is_empty()));
    pieces
}

/// A word without its ending, so that `expire`, `expires` and `expired` are one.
pub fn stem(word: &str) -> &str {
    let word = word.strip_suffix('s').filter(|rest| rest.len() > 2 && !rest.ends_with('s')).unwrap_or(word);
    ["ing", "ed", "e"].iter().find_map(|ending| word.strip_suffix(ending).filter(|rest| rest.len() > 3)).unwrap_or(word)
}

fn quote_length(text: &str) -> Option<usize> {
    let pairs = [("```", "```"), ("~~", "~~"), ("`", "`"), ("\"", "\""), ("“", "”")];
    let (open, close) = pairs.into_iter().find(|(open, _)| text.starts_with(open))?;
    // Bounded, so that many quotes that never close cost no more than their text.
    let inside = head(text.get(open.len()..)?, if open == "```" { usize::MAX } else { 400 });
    Some(open.len() + inside.find(close)? + close.len())
}

/// Marks inside a word belong to it, as in `report.csv` and `couldn't`. Scripts without spaces go by character.
fn word_length(text: &str) -> usize {
    let (mut length, mut previous) = (0, ' ');
    for (at, c) in text.char_indices() {
        let joins = matches!(c, '\'' | '’' | '-' | '_' | '.') || (c == ',' && previous.is_ascii_digit());
        if is_letter(c) {
            length = at + c.len_utf8();
        } else if !joins || !is_letter(previous) {
            break;
        }
        previous = c;
    }
    length
}

fn spell_out<'a>(word: &'a str, push: &mut dyn FnMut(Cow<'a, str>)) {
    if word.bytes().all(|byte| byte.is_ascii_lowercase()) && word != "cannot" {
        return push(word.into());
    }
    let word = fold_case(word).replace('’', "'");
    let (first, second) = match word.rsplit_once('\'').unwrap_or((&word, "")) {
        ("cannot", "") | ("can", "t") => ("can", "not"),
        ("won", "t") => ("will", "not"),
        (verb, "t") => (verb.strip_suffix('n').unwrap_or(verb), "not"),
        (subject @ ("it" | "that" | "there" | "what" | "here"), "s") => (subject, "is"),
        (subject, "m") => (subject, "am"),
        (subject, "re") => (subject, "are"),
        (subject, "ve") => (subject, "have"),
        (subject, "ll") => (subject, "will"),
        (subject, "d") => (subject, "would"),
        _ => return push(word.into()),
    };
    push(first.to_owned().into());
    push(second.into());
}
