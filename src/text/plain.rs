//! Cleaning and cutting plain text.

use std::borrow::Cow;

/// The most bytes of a one-line excerpt: more than the widest row shows.
const LINE_BYTES: usize = 1_000;

/// A text reduced to one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Excerpt {
    pub text: String,
    /// Whether the whole text says more than this line.
    pub omits: bool,
}

impl Excerpt {
    pub fn of(text: &str) -> Self {
        let start = head(text, LINE_BYTES * 4);
        let line = one_line(start);
        let kept = head(&line, LINE_BYTES);
        let omits = start.len() < text.len() || kept.len() < line.len();
        Self { text: [kept, if omits { "…" } else { "" }].concat(), omits }
    }
}

/// Removes terminal codes, control characters and the marks that reorder the text around them.
pub fn clean(text: &str) -> Cow<'_, str> {
    if is_clean(text) {
        return Cow::Borrowed(text);
    }
    let mut cleaned = String::with_capacity(text.len());
    // Line by line, so that an unfinished escape code cannot swallow the rest.
    for line in text.replace("\r\n", "\n").split_inclusive(['\n', '\r']) {
        let content = line.trim_end_matches(['\n', '\r']);
        if is_clean(content) {
            cleaned.push_str(content);
        } else {
            cleaned.extend(anstream::adapter::strip_str(content).flat_map(str::chars).filter(|c| !is_unsafe(*c)));
        }
        if content.len() < line.len() {
            cleaned.push('\n');
        }
    }
    Cow::Owned(cleaned)
}

fn is_clean(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) || !text.chars().any(is_unsafe)
}

fn is_unsafe(c: char) -> bool {
    let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    reorders || (c.is_control() && c != '\n' && c != '\t')
}

/// Clean text with each stretch of white space as one space.
pub fn one_line(text: &str) -> String {
    // Most text is one line of ASCII already.
    let mut previous = b' ';
    let is_tidy = |byte: u8| std::mem::replace(&mut previous, byte) != b' ' && byte == b' ' || byte.is_ascii_graphic();
    if text.bytes().all(is_tidy) {
        return text.trim_ascii_end().into();
    }
    let mut line = String::with_capacity(text.len());
    for word in clean(text).split_whitespace() {
        if !line.is_empty() {
            line.push(' ');
        }
        line.push_str(word);
    }
    line
}

/// The first `bytes` of a text, less any character that the cut would split.
pub fn head(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// About `bytes` of a text, from both its ends and mostly the last, where an error's cause usually is.
pub fn both_ends(text: &str, bytes: usize) -> Cow<'_, str> {
    if text.len() <= bytes {
        text.into()
    } else {
        [head(text, bytes / 4), "\n…\n", tail(text, bytes / 4 * 3)].concat().into()
    }
}

/// The last `bytes` of a text, less any character that the cut would split.
pub fn tail(text: &str, bytes: usize) -> &str {
    (text.len().saturating_sub(bytes)..text.len()).find_map(|start| text.get(start..)).unwrap_or_default()
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A letter or a digit. The alphabets lie between Latin-1's signs and the general punctuation.
pub fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || ('\u{c0}'..'\u{2000}').contains(&c)
}
