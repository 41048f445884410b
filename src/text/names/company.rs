//! Names that only the words around them give away.

use super::chunks::{Chunk, is_followed};
use super::listed::{is, listed};
use super::name::{Shape, key_of};
use crate::text::{fold_case, head};

/// Quoted text with more words than this is a message, and not a name.
const MOST_WORDS: usize = 4;

/// A name that begins at the first chunk, by the words around it. Gives how many chunks it has.
pub(super) fn in_company(chunks: &[Chunk<'_>], previous: &str) -> (Shape, String, usize) {
    let Some(first) = chunks.first() else { return (Shape::Word, String::new(), 1) };
    let run = |fits: &dyn Fn(&Chunk<'_>) -> bool| {
        let joined = chunks.iter().skip(1).take(MOST_WORDS - 1).take_while(|it| it.gap == " " && fits(it));
        if fits(first) { 1 + joined.count() } else { 0 }
    };
    let key = |length| key_of(&chunks.iter().take(length).map(|it| &*it.lower).collect::<Vec<_>>().join(" "));
    let is_plain = |it: &Chunk<'_>| !is("common", &it.lower) && !it.lower.contains('\'') && !it.lower.contains('’');
    let capitals = run(&|it| is_plain(it) && is_capitalised(it.text));
    if let Some(service) = chunks
        .iter()
        .take(capitals.max(1))
        .find_map(|it| listed("service", it.lower.strip_suffix("-cli").unwrap_or(&it.lower)))
    {
        return (Shape::Service, service.into(), capitals.max(1));
    }
    let quoted = run(&|_| true);
    let quote = first.gap.chars().next_back().filter(|mark| "`\"“'‘".contains(*mark) || first.gap.ends_with(" **"));
    if quote.is_some()
        && chunks.get(quoted).is_none_or(|next| next.gap.chars().next().is_some_and(|it| "`\"”'’*".contains(it)))
    {
        return (Shape::Code, key(quoted), quoted);
    }
    let opens_sentence = previous.is_empty() || first.gap.contains(['.', ':', '\n', '|', '?', '!']);
    let is_marked = !first.text.contains('-') && first.text.bytes().skip(1).any(|it| it.is_ascii_uppercase());
    let is_compound = first.text.contains('-') && first.lower.split('-').all(|it| it.len() > 1 && !is("common", it));
    if capitals > 1 || (capitals == 1 && (!opens_sentence || is_marked || is_followed(chunks, 1, "speaker"))) {
        return (
            Shape::Proper,
            listed("service", &key(capitals)).map_or_else(|| key(capitals), String::from),
            capitals,
        );
    }
    let nouns = run(&|it| is_plain(it) && !is("thing", &it.lower) && !is("service", &it.lower));
    match nouns {
        0 => (Shape::Word, String::new(), 1),
        _ if first.lower.ends_with("ed")
            || first.lower.ends_with("ing") && !is("common", previous) && !is("before", previous) =>
        {
            (Shape::Word, key(1), 1)
        }
        1 | 2 if is_followed(chunks, nouns, "thing") && (opens_sentence || is("common", previous)) => {
            (Shape::Noun, key(nouns), nouns)
        }
        _ if is_compound || is("before", previous) && first.gap == " " && !first.lower.ends_with("ts") => {
            (Shape::Noun, key(1), 1)
        }
        _ => (Shape::Word, key(1), 1),
    }
}

/// A long word in capitals is shouted, and an exception's name is the fault and not what it is about.
fn is_capitalised(word: &str) -> bool {
    fold_case(word) != word
        && !head(word, 1).bytes().any(|it| it.is_ascii_lowercase())
        && (word.len() < 5 || word.bytes().any(|it| it.is_ascii_lowercase() || it.is_ascii_digit()))
        && word.len() > 1
        && !word.ends_with("Error")
}
