//! The nodes that text is drawn as.

use crate::text::{Piece, clean, with_links};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    Text(String),
    Element(Element),
}

/// Tags and attribute names come from this module, never from the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Element {
    pub tag: &'static str,
    pub attribute: Option<(&'static str, String)>,
    pub children: Vec<Node>,
}

impl Node {
    pub(super) fn of(tag: &'static str, children: Vec<Self>) -> Self {
        Self::Element(Element { tag, attribute: None, children })
    }

    pub(super) fn with(tag: &'static str, (name, value): (&'static str, &str), children: Vec<Self>) -> Self {
        Self::Element(Element { tag, attribute: Some((name, value.into())), children })
    }

    /// Its text, without any markup.
    pub fn text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Element(element) => element.children.iter().map(Self::text).collect(),
        }
    }
}

/// Plain text with its bare URLs linked.
pub fn linked(text: &str) -> Vec<Node> {
    let node = |piece: Piece<'_>| {
        let label = Node::Text(piece.text.into());
        if piece.is_link { Node::with("a", ("href", piece.text), vec![label]) } else { label }
    };
    with_links(&clean(text)).into_iter().map(node).collect()
}
