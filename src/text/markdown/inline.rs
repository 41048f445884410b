//! Code, emphasis and links within one line.

use super::node::{Node, linked};
use crate::text::link_target;

/// With this many marks open, any more are text. That bounds the nesting and the search for a mark's partner.
const MOST_OPEN: usize = 16;

/// A mark that may turn out to open something.
struct Opener<'a> {
    mark: &'a str,
    /// Where it is in the line, and how many parts come before it.
    at: usize,
    parts: usize,
}

enum Part<'a> {
    Text(&'a str),
    Node(Node),
}

pub(super) fn inline(line: &str) -> Vec<Node> {
    let mut reader = Reader { line, parts: Vec::new(), openers: Vec::new(), unclosed_ticks: Vec::new() };
    let mut at = 0;
    while let Some(rest) = line.get(at..).filter(|rest| !rest.is_empty()) {
        at += reader.markup(at, rest).unwrap_or_else(|| {
            let first = rest.chars().next().unwrap_or_default();
            // A run of one mark is text as a whole, or its tail would be taken for a shorter mark.
            let after = if matches!(first, '`' | '*' | '_' | '~') {
                rest.trim_start_matches(first)
            } else {
                rest.strip_prefix(first).unwrap_or_default()
            };
            let length =
                rest.len() - after.len() + after.find(['`', '*', '_', '~', '!', '[', ']', '<']).unwrap_or(after.len());
            reader.parts.push(Part::Text(rest.get(..length).unwrap_or(rest)));
            length
        });
    }
    nodes(reader.parts)
}

fn nodes(parts: Vec<Part<'_>>) -> Vec<Node> {
    let (mut nodes, mut text) = (Vec::new(), String::new());
    for part in parts {
        match part {
            Part::Text(piece) => text.push_str(piece),
            Part::Node(node) => nodes.extend(linked(&std::mem::take(&mut text)).into_iter().chain([node])),
        }
    }
    nodes.extend(linked(&text));
    nodes
}

struct Reader<'a> {
    line: &'a str,
    parts: Vec<Part<'a>>,
    openers: Vec<Opener<'a>>,
    /// Runs of backticks that have no partner in the rest of the line, which need not be searched again.
    unclosed_ticks: Vec<&'a str>,
}

impl<'a> Reader<'a> {
    /// Reads the markup that the rest of the line begins with, if any, and returns its length.
    fn markup(&mut self, at: usize, rest: &'a str) -> Option<usize> {
        let (before, first) = (self.line.get(..at)?, rest.chars().next()?);
        match first {
            '`' => self.code(run_of('`', rest), rest),
            '*' | '_' | '~' => {
                let mark = run_of(first, rest);
                let after = rest.get(mark.len()..)?;
                self.close_emphasis(mark, at, before, after)
                    .or_else(|| can_open(mark, before, after).then(|| self.open(mark, at))?)
            }
            '!' if rest.starts_with("![") => self.open("![", at),
            '[' => self.open("[", at),
            ']' => self.close_link(rest),
            '<' => self.address(rest),
            _ => None,
        }
    }

    fn open(&mut self, mark: &'a str, at: usize) -> Option<usize> {
        (self.openers.len() < MOST_OPEN).then(|| {
            self.openers.push(Opener { mark, at, parts: self.parts.len() });
            self.parts.push(Part::Text(mark));
            mark.len()
        })
    }

    /// Takes the parts after an opener, which goes with them, as do any marks left open inside it.
    fn take_since(&mut self, opener: usize) -> Option<Vec<Part<'a>>> {
        let start = self.openers.drain(opener..).next()?.parts;
        Some(self.parts.drain(start..).skip(1).collect())
    }

    fn code(&mut self, ticks: &'a str, rest: &'a str) -> Option<usize> {
        let inside = rest.get(ticks.len()..).filter(|_| !self.unclosed_ticks.contains(&ticks))?;
        let is_partner = |at: &usize| {
            inside
                .split_at_checked(*at)
                .is_some_and(|(before, after)| !before.ends_with('`') && run_of('`', after) == ticks)
        };
        let Some(end) = inside.match_indices(ticks).map(|(at, _)| at).find(is_partner) else {
            self.unclosed_ticks.push(ticks);
            return None;
        };
        self.parts.push(Part::Node(Node::of("code", linked(inside.get(..end)?.trim()))));
        Some(end + 2 * ticks.len())
    }

    fn close_emphasis(&mut self, run: &str, at: usize, before: &str, after: &str) -> Option<usize> {
        // `***` can close two marks, as in `**a *b***`.
        let closes_two = run.len() == 3 && self.openers.iter().all(|opener| opener.mark != run);
        let fits = |opener: &Opener<'_>| opener.mark == run || (closes_two && run.starts_with(opener.mark));
        let index = self.openers.iter().rposition(fits).filter(|_| can_close(before, after))?;
        let Opener { mark, at: start, .. } = *self.openers.get(index)?;
        if mark == "__" && !self.line.get(start..at)?.contains(' ') {
            self.openers.remove(index);
            return None;
        }
        let children = nodes(self.take_since(index)?);
        self.parts.push(Part::Node(match mark {
            "~~" => Node::of("del", children),
            "*" | "_" => Node::of("em", children),
            "**" | "__" => Node::of("strong", children),
            _ => Node::of("em", vec![Node::of("strong", children)]),
        }));
        Some(mark.len())
    }

    /// An image becomes a link to it, and a target that is not on the web is shown as text.
    fn close_link(&mut self, rest: &'a str) -> Option<usize> {
        let index = self.openers.iter().rposition(|opener| opener.mark.ends_with('['))?;
        // As in `handlers[0](event)`.
        let is_code =
            self.line.get(..self.openers.get(index)?.at)?.ends_with(|c: char| c.is_ascii_alphanumeric() || c == ']');
        let target = rest.get(1..).and_then(in_brackets);
        let url = target.and_then(|it| link_target(it.get(1..it.len() - 1)?.trim_matches(['<', '>'])));
        let Some(target) = target.filter(|it| url.map_or(!is_code, |_| !it.contains(' '))) else {
            self.openers.remove(index);
            return None;
        };
        let label = self.take_since(index)?;
        match url {
            Some(url) => {
                let label = if label.is_empty() { vec![Node::Text(url.into())] } else { unlinked(nodes(label)) };
                self.parts.push(Part::Node(Node::with("a", ("href", url), label)));
            }
            None => self.parts.extend(label.into_iter().chain([" ", target].map(Part::Text))),
        }
        Some(1 + target.len())
    }

    /// `<https://example.com>` or `<me@example.com>`.
    fn address(&mut self, rest: &str) -> Option<usize> {
        let inside = rest
            .get(1..)?
            .split(['<', '>', ' '])
            .next()
            .filter(|it| rest.get(1 + it.len()..).is_some_and(|it| it.starts_with('>')))?;
        let is_mail = inside.split_once('@').is_some_and(|(name, host)| !name.is_empty() && host.contains('.'))
            && !inside.contains([':', '/']);
        let url = if is_mail { ["mailto:", inside].concat() } else { link_target(inside)?.into() };
        self.parts.push(Part::Node(Node::with("a", ("href", &url), vec![Node::Text(inside.into())])));
        Some(inside.len() + 2)
    }
}

fn run_of(mark: char, text: &str) -> &str {
    text.get(..text.len() - text.trim_start_matches(mark).len()).unwrap_or_default()
}

/// The `(…)` that a text begins with. It holds no square bracket, so no stretch of a line is searched twice.
fn in_brackets(text: &str) -> Option<&str> {
    let mut depth = 0;
    let (end, _) = text.char_indices().take_while(|(_, c)| !matches!(c, '[' | ']')).find(|(_, c)| {
        depth += i32::from(*c == '(') - i32::from(*c == ')');
        depth <= 0
    })?;
    text.get(..=end).filter(|_| text.starts_with('('))
}

/// A link cannot hold another.
fn unlinked(nodes: Vec<Node>) -> Vec<Node> {
    let unlink = |node| match node {
        Node::Element(element) if element.tag == "a" => unlinked(element.children),
        Node::Element(element) => vec![Node::of(element.tag, unlinked(element.children))],
        text => vec![text],
    };
    nodes.into_iter().flat_map(unlink).collect()
}

fn is_joined(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '\\'
}

/// Real emphasis stands apart from the words around it, and holds words and not a piece of a path.
fn can_open(mark: &str, before: &str, after: &str) -> bool {
    let is_in_word = before.ends_with(|c: char| is_joined(c) || (mark.starts_with('_') && !c.is_ascii()));
    // A slash may also stand between two emphasised words.
    let is_in_path = before.strip_suffix(['/', '.']).is_some_and(|it| !it.ends_with(['*', '_']));
    let is_glob = mark.len() == 1 && after.starts_with(['.', '/', ',', ')', '_', '-']);
    let is_mark = if mark.starts_with('~') { mark.len() == 2 } else { mark.len() <= 3 };
    is_mark && after.starts_with(|c: char| !c.is_whitespace()) && !(is_in_word || is_in_path || is_glob)
}

fn can_close(before: &str, after: &str) -> bool {
    let is_extension = after.strip_prefix('.').is_some_and(|rest| rest.starts_with(is_joined));
    let is_in_path = before.ends_with('/') || after.strip_prefix('/').is_some_and(|it| !it.starts_with(['*', '_']));
    !(before.ends_with(char::is_whitespace) || after.starts_with(is_joined) || is_extension || is_in_path)
}
