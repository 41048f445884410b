//! What each line of a program's output is worth.

use std::sync::LazyLock;

use super::fields::Fields;
use crate::text::{Phrases, head, is_letter, is_number, parts};

static PHRASES: LazyLock<Phrases> =
    LazyLock::new(|| Phrases::of_stems(include_str!(concat!(env!("OUT_DIR"), "/lines.txt"))));

/// A line says what it is near its start.
const TELLING_BYTES: usize = 400;

/// How far into a line its log level can be.
const LEVEL_BYTES: usize = 60;

/// From the least telling to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(super) enum Role {
    Noise,
    Warning,
    /// Names a failing test, and so goes before the reason.
    Test,
    Plain,
    /// Says that something failed, and not why.
    Wrapper,
    Trouble,
    Error,
    /// An error that outranks those after it: the root of a chain, or a compiler's first.
    Root,
}

/// The headings of `lines.txt`, in the order that decides.
const ROLES: [(&str, Role); 9] = [
    ("handled", Role::Noise),
    ("noise", Role::Noise),
    ("test", Role::Test),
    ("first", Role::Root),
    ("status", Role::Error),
    ("wrapper", Role::Wrapper),
    ("warning", Role::Warning),
    ("error", Role::Error),
    ("trouble", Role::Trouble),
];

pub(super) struct OutputLine<'a> {
    /// Without its indent, or the gutter beside an exception group.
    pub text: &'a str,
    /// The stream from this line on.
    pub rest: &'a str,
    pub is_indented: bool,
    pub role: Role,
    pub heading: &'static str,
}

pub(super) fn read(stream: &str) -> Vec<OutputLine<'_>> {
    let (mut lines, mut rest) = (Vec::<OutputLine<'_>>::new(), stream);
    // Frames are looked for, not the "Traceback" heading, because the service keeps only the end of a stream.
    let (mut frame_indent, mut is_handled, mut last_error, mut cause) = (None, false, None, None);
    while !rest.is_empty() {
        let (whole, after) = rest.split_once('\n').unwrap_or((rest, ""));
        let text = whole.trim_start_matches([' ', '\t', '|', '│']);
        let indent = whole.len() - text.len();
        let ends_traceback = frame_indent.is_some_and(|frame| indent < frame);
        let is_frame = text.starts_with("File \"");
        let (heading, mut role) =
            if is_frame || (frame_indent.is_some() && !ends_traceback) { ("", Role::Noise) } else { role_of(text) };
        if is_frame {
            frame_indent = Some(indent);
        } else if ends_traceback && !text.is_empty() {
            frame_indent = None;
            role = match role {
                _ if std::mem::take(&mut is_handled) => Role::Warning,
                Role::Wrapper | Role::Noise => role,
                _ => Role::Error,
            };
        } else if indent > 0 && is_member(text) {
            role = Role::Noise;
        } else if indent > 0 && role == Role::Trouble {
            role = Role::Plain;
        }
        is_handled |= heading == "handled";
        if text.starts_with("The above exception was the direct cause") {
            (cause, role) = (last_error, Role::Noise);
        } else if role == Role::Error {
            if cause.take().and_then(|at| lines.get(at)).is_some_and(|root: &OutputLine<'_>| hides(text, root.text)) {
                role = Role::Wrapper;
            } else {
                last_error = Some(lines.len());
            }
        }
        lines.push(OutputLine { text, rest: rest.get(indent..).unwrap_or(""), is_indented: indent > 0, role, heading });
        rest = after;
    }
    lines
}

/// Libraries wrap an error in one that quotes it and adds the host, which is the better line.
fn hides(wrapper: &str, root: &str) -> bool {
    root.split_once(": ").is_some_and(|(name, message)| name == "KeyError" || !wrapper.contains(head(message, 100)))
}

/// Of a value that is printed over several lines.
fn is_member(text: &str) -> bool {
    text.starts_with('"')
        || text.starts_with('\'')
        || text.ends_with(',')
        || text.contains(": '") && !text.contains("Error")
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|c: char| !is_letter(c) && c != '_').any(|it| it == word)
}

fn role_of(text: &str) -> (&'static str, Role) {
    let starts_with = |starts: &[&str]| starts.iter().any(|start| text.starts_with(start));
    let is_excerpt = text.split_once(" |").is_some_and(|(number, _)| is_number(number));
    let is_progress = text.contains("%|") && !text.contains("rror") || text.contains("--:--");
    let is_decoration = starts_with(&[
        "at ", "<head", "<body", "<center", "</", "+", ">", "^", "===", "___", "╭", "╰", "throw ", "raise ",
    ]);
    let is_chatter = ["INFO", "DEBUG", "TRACE"].iter().any(|level| has_word(head(text, LEVEL_BYTES), level));
    let has_words = text.chars().any(|c| c > '\u{3000}' || is_letter(c) && !c.is_ascii_digit()) || text == "{";
    if is_excerpt || is_progress || is_decoration || is_chatter || !has_words {
        return ("", Role::Noise);
    }
    if text.split_once(") ").is_some_and(|(number, _)| is_number(number)) {
        return ("", Role::Test);
    }
    if starts_with(&["E  "]) && !text.ends_with("%]") {
        return ("", Role::Root);
    }
    if starts_with(&["{"]) || text.contains("level=") {
        // Pino's levels are numbers.
        let fields = Fields::read(text);
        match fields.level.as_deref() {
            Some("error" | "fatal" | "critical" | "50" | "60") => return ("", Role::Error),
            Some(_) => return ("", Role::Noise),
            None if !fields.messages.is_empty() || text == "{" => return ("", Role::Trouble),
            None => {}
        }
    }
    let found = PHRASES.find(&parts(head(text, TELLING_BYTES)));
    ROLES.into_iter().find(|(heading, _)| found.iter().any(|it| it.heading == *heading)).unwrap_or(("", Role::Plain))
}
