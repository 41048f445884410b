//! One error as it reads best: with the lines that complete it, and without its packaging.

use super::fields::Fields;
use super::lines::{OutputLine, Role};
use super::texts::add_distinct;
use crate::text::head;

/// How many lines, or messages in a body, can add to an error.
const MOST_PARTS: usize = 4;
/// How much of a body is read for its message.
const BODY_BYTES: usize = 8_000;

/// Stretches that push the fact out of sight: from the first text, through the second.
const PADDING: [(&str, &str); 8] = [
    ("Max retries exceeded with url", "(Caused by "),
    ("This error originated either", "with the reason "),
    ("Exception in thread", "\" "),
    (" [type=", "]"),
    ("<urllib3.", ">: "),
    ("<!", "<title>"),
    ("<html", "<title>"),
    ("</title>", "</html>"),
];
const LABELS: [&str; 6] = ["npm error ", "npm ERR! ", "E  ", "[cause]: ", "Caused by: ", "remote: "];

/// The error that begins at the first line, and any HTTP status in its body.
pub(super) fn tidied(lines: &[OutputLine<'_>]) -> (String, Option<String>) {
    let Some((first, following)) = lines.split_first() else { return Default::default() };
    let body_at = ["{", ": [", "level="].iter().find_map(|opening| first.text.find(opening));
    if let Some((before, body)) = body_at.and_then(|at| first.rest.split_at_checked(at)) {
        let is_open = first.text.ends_with('{') || first.text.ends_with('[');
        let Fields { messages, status, level } =
            Fields::read(head(body, if is_open { BODY_BYTES } else { first.text.len() - before.len() }));
        let mut kept = Vec::new();
        messages.into_iter().take(MOST_PARTS).for_each(|message| add_distinct(&mut kept, message));
        if !kept.is_empty() {
            let before = if level.is_some() { "" } else { without_labels(before) };
            return ([before, " ", &kept.join(": ")].concat(), status);
        }
    }
    let is_html = first.text.contains("<html") || first.text.contains("<!");
    let mut text = head(if is_html { first.rest } else { without_labels(first.text) }, BODY_BYTES).to_owned();
    let leads_on =
        text.trim_end().ends_with(':') || [": while ", "validation error"].iter().any(|it| text.contains(it));
    for line in following.iter().take(MOST_PARTS).filter(|_| !is_html) {
        // The two sides of a failed comparison.
        let is_difference = leads_on && (line.text.starts_with("+ ") || line.text.starts_with("- "));
        if line.role == Role::Noise && !is_difference && !(leads_on && line.text.is_empty())
            || matches!(line.role, Role::Wrapper)
            || !(leads_on || line.is_indented && !first.is_indented)
        {
            break;
        }
        text.extend([" ", without_labels(line.text)]);
    }
    for (from, through) in PADDING {
        if let Some((before, rest)) = text.split_once(from)
            && let Some((_, after)) = rest.split_once(through)
        {
            text = [before, after].concat();
        }
    }
    (text, None)
}

/// Without a time, a tool's label, or the path to an exception's class.
fn without_labels(line: &str) -> &str {
    let mut line = LABELS.iter().fold(line, |line, label| line.strip_prefix(label).unwrap_or(line));
    let is_time =
        |word: &str| word.len() >= 6 && word.bytes().all(|byte| byte.is_ascii_digit() || b"[]-/:.,+TZ".contains(&byte));
    while let Some((_, rest)) = line.split_once(' ').filter(|(word, _)| is_time(word)) {
        line = rest;
    }
    let name = line.split_once(": ").map_or("", |(name, _)| name);
    let class = name.rsplit_once('.').filter(|(path, class)| {
        path.contains('.') && !name.contains(' ') && class.bytes().next().is_some_and(|it| it.is_ascii_uppercase())
    });
    class.and_then(|(path, _)| line.get(path.len() + 1..)).unwrap_or(line)
}
