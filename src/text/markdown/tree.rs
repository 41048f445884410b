//! A model's Markdown as a tree of safe nodes, or as one line.

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

use super::{Excerpt, clean, head, link_target, with_links};

/// The deepest nesting of lists, quotes and emphasis that is formatted.
pub const MAX_DEPTH: usize = 32;
/// How much of a summary is read to make its line.
const LINE_SOURCE_BYTES: usize = 4_000;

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

/// The text nests deeper than [`MAX_DEPTH`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooDeep;

fn events(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH)
}

/// Raw HTML stays text, an image becomes a link to it, and bare URLs are linked.
pub fn parse(text: &str) -> Result<Vec<Node>, TooDeep> {
    let text = clean(text);
    let mut tree = Tree::default();
    for event in events(&text) {
        match event {
            Event::Start(tag) => tree.open(&tag)?,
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
    let node = |piece: super::Piece<'_>| {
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

    fn open(&mut self, tag: &Tag<'_>) -> Result<(), TooDeep> {
        if self.ancestors.len() >= MAX_DEPTH {
            return Err(TooDeep);
        }
        let opened = match tag {
            Tag::Paragraph => element("p"),
            // A summary's headings must not join the outline of the host's page.
            Tag::Heading { .. } => Element { attribute: Some(("class", "al-heading".into())), ..element("p") },
            Tag::BlockQuote(_) => element("blockquote"),
            Tag::CodeBlock(_) | Tag::HtmlBlock => element("pre"),
            Tag::List(Some(start)) => Element { attribute: Some(("start", start.to_string())), ..element("ol") },
            Tag::List(None) => element("ul"),
            Tag::Item => element("li"),
            Tag::Table(_) => element("table"),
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
        // Cleaned again, since an entity such as `&#x202e;` has only now become a character.
        let nodes = if self.is_inside("a") { vec![Node::Text(clean(&text).into())] } else { linked(&text) };
        self.current.children.extend(nodes);
    }
}

/// The words of a summary on one line, without its markup.
pub fn flatten(text: &str) -> Excerpt {
    let source = head(text, LINE_SOURCE_BYTES);
    if is_plain(source) {
        return Excerpt::of(text);
    }
    let mut words = String::new();
    let mut hides_target = false;
    for event in events(&clean(source)) {
        match event {
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                words.push_str(&text);
            }
            Event::Start(Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. }) => {}
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                hides_target |= link_target(&dest_url).is_some();
            }
            Event::Start(Tag::Emphasis | Tag::Strong | Tag::Strikethrough)
            | Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link | TagEnd::Image) => {}
            // Without a mark, the items of a list would run together as one sentence.
            Event::Start(Tag::Item | Tag::TableRow) | Event::End(TagEnd::Heading(_)) => separate(&mut words),
            _ => words.push(' '),
        }
    }
    let words = words.trim_end_matches([' ', '·']);
    // Markup with no words, such as `---`, is shown as it was written.
    let mut line = Excerpt::of(if words.is_empty() { source } else { words });
    line.omits |= hides_target || source.len() < text.len();
    line
}

fn separate(words: &mut String) {
    let needs_mark = words.trim_end().ends_with(|c| !matches!(c, '.' | ':' | '!' | '?' | '·' | '。'));
    words.push_str(if needs_mark { " · " } else { " " });
}

/// Most summaries are one sentence, which need not start the parser.
fn is_plain(text: &str) -> bool {
    let is_markup = |byte| matches!(byte, b'\n' | b'\r' | b'*' | b'_' | b'`' | b'[' | b'<' | b'&' | b'\\' | b'~');
    text.starts_with(|c: char| c.is_ascii_alphabetic()) && !text.bytes().any(is_markup)
}
