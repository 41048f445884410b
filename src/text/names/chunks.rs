//! A text as the stretches between its spaces and marks.

use super::listed::is;
use crate::text::{fold_case, is_letter};

pub(super) struct Chunk<'a> {
    pub text: &'a str,
    pub lower: String,
    pub start: usize,
    /// What stands between it and the one before.
    pub gap: &'a str,
}

pub(super) fn is_followed(chunks: &[Chunk<'_>], length: usize, heading: &str) -> bool {
    chunks.get(length).is_some_and(|it| is(heading, &it.lower) && it.gap.len() < 4 && !it.gap.contains('.'))
}

pub(super) fn chunks(text: &str) -> Vec<Chunk<'_>> {
    let (mut chunks, mut start, mut end_before) = (Vec::new(), 0, 0);
    for piece in text.split_inclusive(|c: char| c.is_whitespace() || "()[]{}<>,;|=*`\"“”—".contains(c)) {
        let inner = piece.trim_start_matches(|c: char| !is_letter(c) && !"#!@/".contains(c));
        let word = inner.trim_end_matches(|c: char| !is_letter(c));
        let word = word.strip_suffix("'s").or(word.strip_suffix("’s")).unwrap_or(word);
        let at = start + piece.len() - inner.len();
        if !word.is_empty() {
            let gap = text.get(end_before..at).unwrap_or_default();
            chunks.push(Chunk { text: word, lower: fold_case(word), start: at, gap });
            end_before = at + word.len();
        }
        start += piece.len();
    }
    chunks
}
