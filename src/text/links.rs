//! Which text may become a link.

use linkify::{LinkFinder, LinkKind};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

/// A stretch of text, and whether it is a URL to link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub is_link: bool,
}

/// The target, if it is one that the log links to: `http`, `https` or `mailto`.
pub fn link_target(url: &str) -> Option<&str> {
    let has_scheme = |scheme: &str| url.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme));
    ["http://", "https://", "mailto:"].into_iter().any(has_scheme).then_some(url)
}

/// Splits a text at its bare URLs.
pub fn with_links(text: &str) -> Vec<Piece<'_>> {
    let mut finder = LinkFinder::new();
    finder.kinds(&[LinkKind::Url]);
    finder
        .spans(text)
        .map(|span| Piece { text: span.as_str(), is_link: span.kind().and(link_target(span.as_str())).is_some() })
        .collect()
}

/// Puts an id in a URL template's `{id}`, so that it can be nothing but one segment or value.
pub fn fill_template(template: &str, id: &str) -> Option<String> {
    // Browsers resolve dot segments even when they are escaped.
    let usable = !template.is_empty() && !matches!(id, "" | "." | "..");
    usable.then(|| template.replace("{id}", &utf8_percent_encode(id, RESERVED).collect::<String>()))
}
