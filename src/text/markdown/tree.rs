//! Markdown as a tree of safe nodes.

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::faithful::{Limit, events};
use crate::text::{Piece, clean, link_target, with_links};

/// The deepest nesting of lists, quotes and emphasis that is formatted.
pub const MAX_DEPTH: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    Text(String),
    Element(Element),
}

/// Tags and attribute names come from this module, never from the text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Element {
    pub tag: &'static str,
    pub attribute: Option<(&'static str, String)>,
    pub children: Vec<Node>,
}

/// Raw HTML stays text, an image becomes a link to it, and bare URLs are linked.
pub fn parse(text: &str) -> Result<Vec<Node>, Limit> {
    let text = clean(text);
    let mut tree = Tree::default();
    for event in events(&text)? {
        match event {
            Event::Start(tag) => tree.open(&tag)?,
            Event::End(TagEnd::Table) => (0..2).for_each(|_| tree.close()),
            Event::End(_) => tree.close(),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => tree.text.push_str(&text),
            Event::Code(code) => tree.leaf("code", &code),
            // Models break lines to be read that way.
            Event::SoftBreak | Event::HardBreak => tree.leaf("br", ""),
            Event::Rule => tree.leaf("hr", ""),
            _ => {}
        }
    }
    tree.flush_text();
    Ok(tree.current.children)
}

/// Plain text with its bare URLs linked.
pub fn linked(text: &str) -> Vec<Node> {
    let node = |piece: Piece<'_>| {
        let label = Node::Text(piece.text.into());
        if piece.is_link { Node::Element(Element { children: vec![label], ..link(piece.text) }) } else { label }
    };
    with_links(&clean(text)).into_iter().map(node).collect()
}

fn element(tag: &'static str) -> Element {
    Element { tag, ..Element::default() }
}

fn link(url: &str) -> Element {
    link_target(url).map_or(element("span"), |url| Element { attribute: Some(("href", url.into())), ..element("a") })
}

#[derive(Default)]
struct Tree {
    ancestors: Vec<Element>,
    current: Element,
    /// The parser splits text at punctuation, so it is gathered here before URLs are looked for.
    text: String,
}

impl Tree {
    fn is_inside(&self, tag: &str) -> bool {
        self.current.tag == tag || self.ancestors.iter().any(|ancestor| ancestor.tag == tag)
    }

    fn open(&mut self, tag: &Tag<'_>) -> Result<(), Limit> {
        if self.ancestors.len() >= MAX_DEPTH {
            return Err(Limit::Depth);
        }
        let opened = match tag {
            Tag::Paragraph => element("p"),
            // A summary's headings must not join the outline of the host's page.
            Tag::Heading { .. } => Element { attribute: Some(("class", "al-heading".into())), ..element("p") },
            Tag::BlockQuote(_) => element("blockquote"),
            Tag::CodeBlock(_) | Tag::HtmlBlock => element("pre"),
            Tag::List(Some(_)) => element("ol"),
            Tag::List(None) => element("ul"),
            Tag::Item => element("li"),
            Tag::Table(_) => {
                // Focusable, so that the keyboard can scroll it.
                self.enter(Element { attribute: Some(("tabindex", "0".into())), ..element("div") });
                element("table")
            }
            Tag::TableHead => Element { attribute: Some(("class", "al-heading".into())), ..element("tr") },
            Tag::TableRow => element("tr"),
            Tag::TableCell if self.current.attribute.is_some() => element("th"),
            Tag::TableCell => element("td"),
            Tag::Emphasis => element("em"),
            Tag::Strong => element("strong"),
            Tag::Strikethrough => element("del"),
            Tag::Link { .. } | Tag::Image { .. } if self.is_inside("a") => element("span"),
            Tag::Link { link_type: LinkType::Email, dest_url, .. } => link(&["mailto:", dest_url].concat()),
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => link(dest_url),
            _ => element("span"),
        };
        self.enter(opened);
        Ok(())
    }

    fn enter(&mut self, element: Element) {
        self.flush_text();
        self.ancestors.push(std::mem::replace(&mut self.current, element));
    }

    fn close(&mut self) {
        if let (Some(("href", url)), true) = (&self.current.attribute, self.current.children.is_empty())
            && self.text.trim().is_empty()
        {
            self.text.clone_from(url);
        }
        self.flush_text();
        if let Some(parent) = self.ancestors.pop() {
            let closed = std::mem::replace(&mut self.current, parent);
            self.current.children.push(Node::Element(closed));
        }
    }

    fn leaf(&mut self, tag: &'static str, text: &str) {
        self.enter(element(tag));
        self.text.push_str(text);
        self.close();
    }

    fn flush_text(&mut self) {
        let text = std::mem::take(&mut self.text);
        if text.is_empty() {
            return;
        }
        let nodes = if self.is_inside("a") { vec![Node::Text(text)] } else { linked(&text) };
        self.current.children.extend(nodes);
    }
}
