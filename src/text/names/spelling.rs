//! Names that their own spelling gives away.

use super::chunks::Chunk;
use super::listed::{is, listed};
use super::name::{Shape, host_of, key_of};
use crate::text::{fold_case, head, is_number, tail};

pub(super) fn by_itself(chunk: &Chunk<'_>, previous: &str) -> Option<(Shape, String)> {
    let Chunk { text, lower, .. } = chunk;
    let last = lower.rsplit_once('/').map_or(&**lower, |(_, last)| last);
    let is_upper = !text.bytes().any(|it| it.is_ascii_lowercase());
    let (shape, name) = if let Some(number) = number(lower, is_upper, previous) {
        (Shape::Number, number)
    } else if text.bytes().all(|it| it.is_ascii() && !it.is_ascii_alphabetic()) || is_number(head(text, 1)) {
        (Shape::Word, "")
    } else if let Some(name) = test(text) {
        (Shape::Test, name)
    } else if is_upper && text.contains('_') {
        return Some((Shape::Variable, owner_of(lower)));
    } else if let Some(owner) = owner_of_host(host_of(lower)) {
        return Some((Shape::Host, owner));
    } else if lower.contains('/') || lower.starts_with('#') || (lower.contains('.') && lower.len() > 3) {
        (Shape::Path, without_ending(last))
    } else if lower.contains('_') || (lower.contains('-') && is_number(tail(lower, 1))) {
        (Shape::Code, last_part(lower))
    } else {
        return None;
    };
    Some((shape, if shape == Shape::Number { name.into() } else { key_of(&fold_case(name)) }))
}

fn number<'a>(word: &'a str, is_upper: bool, previous: &str) -> Option<&'a str> {
    let marked = ["#", "!", "/pull/"].iter().find_map(|mark| word.split_once(mark)).map(|(_, number)| number);
    let is_year = word.len() == 4 && word.starts_with("20");
    let is_bare = is_number(word) && (is("numbered", previous) || (word.len() >= 4 && !is_year));
    let is_ticket = is_upper && word.split_once('-').is_some_and(|(project, it)| project != "utf" && is_number(it));
    marked.filter(|it| is_number(it)).or((is_bare || is_ticket).then_some(word))
}

/// The `total` of `test_total`, `TestTotal`, `TotalTest` or `total.spec.ts`.
fn test(word: &str) -> Option<&str> {
    let word = word.rsplit_once('/').map_or(word, |(_, file)| file);
    let is_start = |text: &str| !tail(text, 1).bytes().any(|it| it.is_ascii_alphabetic());
    let is_end = |text: &str| !head(text, 1).bytes().any(|it| it.is_ascii_lowercase());
    match (
        word.split_once("::test_").or(word.split_once("::tests::")).or(word.split_once("test_")),
        word.split_once("Test"),
    ) {
        (Some((before, name)), _) if is_start(before) || word.contains("::") => Some(name),
        (_, Some(("", name))) if !name.is_empty() && is_end(name) => Some(name),
        (_, Some((name, after))) if !name.is_empty() && is_end(after) => Some(last_part(name)),
        _ => [".spec.", ".test.", ".cy.", "_spec."].iter().find_map(|mark| word.split_once(mark)).map(|(name, _)| name),
    }
}

fn owner_of_host(host: &str) -> Option<String> {
    let (labels, _) = host.rsplit_once('.').filter(|(_, it)| is("domain", it) && !host.contains('@'))?;
    let service = labels.split('.').find_map(|label| listed("service", label));
    Some(service.map_or_else(|| labels.split('.').filter(|it| !is("generic", it)).map(key_of).collect(), String::from))
}

/// An image without its tag, a file without its extension, or a table without its schema.
fn without_ending(name: &str) -> &str {
    let name = name.split_once(':').map_or(name, |(name, _)| name);
    match name.rsplit_once('.') {
        Some((_, table)) if table.contains('_') => table,
        // A name of several words is known without it, as "the carrier rates file".
        Some((stem, _)) if stem.contains(['_', '-']) => stem,
        _ => name,
    }
}

/// The table of `schema.table`, or the function of `module::function`.
fn last_part(name: &str) -> &str {
    ['.', ':'].iter().fold(name, |name, mark| name.rsplit_once(*mark).map_or(name, |(_, last)| last))
}

/// Whose a variable is, and what for if it is no plain key.
fn owner_of(variable: &str) -> String {
    let parts = variable.split('_').filter(|part| !is("generic", part));
    let owner: String = parts.map(|part| listed("service", part).unwrap_or(part)).collect();
    if owner.is_empty() { variable.into() } else { owner }
}
