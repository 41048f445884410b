//! Prose as a row of plain words and stops, for [`Phrases`](super::phrases::Phrases) to match.

use std::borrow::Cow;
use std::ops::Range;

use super::plain::head;
use super::search::fold_case;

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
    let mut words = vec![Word { text: FULL_STOP.into(), span: 0..0 }];
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let quoted = quote_length(rest);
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
            _ => spell_out(piece, &mut push),
        }
        rest = after;
    }
    words.push(Word { text: FULL_STOP.into(), span: text.len()..text.len() });
    words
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
    // The alphabets lie between Latin-1's signs and the general punctuation.
    let is_letter = |c: char| c.is_ascii_alphanumeric() || ('\u{c0}'..'\u{2000}').contains(&c);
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
