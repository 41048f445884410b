//! A summary on one line.

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::faithful::events;
use crate::text::{Excerpt, clean, head};

/// How much of a summary is read to make its line.
const SOURCE_BYTES: usize = 4_000;

/// The words of a summary without its markup, and without what it struck out.
pub fn flatten(text: &str) -> Excerpt {
    let source = head(text, SOURCE_BYTES);
    if is_plain(source) {
        return Excerpt::of(text);
    }
    let cleaned = clean(source);
    let Ok(events) = events(&cleaned) else { return Excerpt::of(text) };
    let (mut words, mut omits, mut struck) = (String::new(), source.len() < text.len(), 0_usize);
    for event in events {
        match event {
            Event::Start(Tag::Strikethrough) => (struck, omits) = (struck + 1, true),
            Event::End(TagEnd::Strikethrough) => struck = struck.saturating_sub(1),
            _ if struck > 0 => {}
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                words.push_str(&text)
            }
            Event::Start(Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. }) => {}
            Event::Start(Tag::Link { .. } | Tag::Image { .. }) => omits = true,
            Event::Start(Tag::Emphasis | Tag::Strong)
            | Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Image) => {}
            // Without a mark, the items of a list would run together as one sentence.
            Event::Start(Tag::Item | Tag::TableRow) | Event::End(TagEnd::Heading(_)) => separate(&mut words),
            _ => words.push(' '),
        }
    }
    let words = words.trim_end_matches([' ', '·']);
    // Markup with no words, such as `---`, is shown as it was written.
    let line = Excerpt::of(if words.is_empty() { source } else { words });
    Excerpt { omits: omits || line.omits, ..line }
}

fn separate(words: &mut String) {
    let needs_mark = words.trim_end().ends_with(|c| !matches!(c, '.' | ':' | '!' | '?' | '·' | '。'));
    words.push_str(if needs_mark { " · " } else { " " });
}

/// Most summaries are one sentence, which need not start the parser.
fn is_plain(text: &str) -> bool {
    let is_markup = |byte| matches!(byte, b'\n' | b'\r' | b'*' | b'_' | b'`' | b'[' | b'<' | b'~');
    text.starts_with(|c: char| c.is_ascii_alphabetic()) && !text.bytes().any(is_markup)
}
