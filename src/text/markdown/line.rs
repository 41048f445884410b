//! A summary on one line.

use super::blocks::parse;
use super::node::Node;
use crate::text::{Excerpt, head};

/// How much of a summary is read to make its line.
const SOURCE_BYTES: usize = 4_000;

/// The words of a summary without its markup, and without what it struck out.
pub fn flatten(text: &str) -> Excerpt {
    let source = head(text, SOURCE_BYTES);
    let Some(nodes) = (!is_plain(source)).then(|| parse(source).ok()).flatten() else { return Excerpt::of(text) };
    let mut whole = Excerpt { text: String::new(), omits: source.len() < text.len() };
    nodes.iter().for_each(|node| add(node, &mut whole));
    let words = whole.text.trim_end_matches([' ', '·']);
    // Markup with no words, such as `---`, is shown as it was written.
    let line = Excerpt::of(if words.is_empty() { source } else { words });
    Excerpt { omits: whole.omits || line.omits, ..line }
}

fn add(node: &Node, line: &mut Excerpt) {
    let element = match node {
        Node::Text(text) => return line.text.push_str(text),
        Node::Element(element) => element,
    };
    let is_inline = matches!(element.tag, "a" | "code" | "em" | "strong");
    match (element.tag, &element.attribute) {
        ("del", _) => return line.omits = true,
        ("a", Some((_, target))) => line.omits |= !target.ends_with(&node.text()),
        // Without a mark, the items of a list would run together as one sentence.
        ("li" | "tr", _) => separate(&mut line.text),
        _ if is_inline => {}
        _ => line.text.push(' '),
    }
    element.children.iter().for_each(|child| add(child, line));
    if element.tag == "p" && element.attribute.is_some() {
        separate(&mut line.text);
    }
}

fn separate(words: &mut String) {
    let needs_mark = words.trim_end().ends_with(|c| !matches!(c, '.' | ':' | '!' | '?' | '·' | '。'));
    words.push_str(if needs_mark { " · " } else { " " });
}

/// Most summaries are one sentence, which need not be parsed.
fn is_plain(text: &str) -> bool {
    let is_markup = |byte| matches!(byte, b'\n' | b'\r' | b'*' | b'_' | b'`' | b'[' | b'<' | b'~');
    text.starts_with(|c: char| c.is_ascii_alphabetic()) && !text.bytes().any(is_markup)
}
