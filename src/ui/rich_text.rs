//! Long untrusted text: as Markdown, preformatted or a field's value. Each is a bounded preview that offers the rest.

use leptos::prelude::*;

use super::browser::{blob, download};
use super::button::Button;
use super::focusable::focusable_by;
use super::icon::DOWNLOAD;
use super::locale::Locale;
use super::notice::remark;
use crate::run::Json;
use crate::text::markdown::{self, Limit, MAX_CELLS, MAX_DEPTH, Node};
use crate::text::{both_ends, head};

/// Laying out much more than this at once would freeze the page.
const PREVIEW_BYTES: usize = 32_000;

pub(super) fn markdown(text: &str, locale: &Locale) -> AnyView {
    let preview = head(text, PREVIEW_BYTES);
    let body = match markdown::parse(preview) {
        Ok(tree) => view! { <div class="al-markdown" dir="auto">{nodes(tree)}</div> }.into_any(),
        Err(limit) => {
            let (key, most) =
                if limit == Limit::Depth { ("text.too-deep", MAX_DEPTH) } else { ("text.too-many-cells", MAX_CELLS) };
            let why = locale.words.format(key, &[("limit", &locale.count(most))]);
            vec![remark(why), code_block("al-code", preview)].into_any()
        }
    };
    with_rest(body, (preview.len() < text.len()).then_some(text), locale)
}

pub(super) fn preformatted(text: &str, locale: &Locale) -> AnyView {
    let preview = code_block("al-code al-tail", &both_ends(text, PREVIEW_BYTES));
    with_rest(preview, (text.len() > PREVIEW_BYTES).then_some(text), locale)
}

pub(super) fn json(value: Json<'_>, locale: &Locale) -> AnyView {
    let pretty = value.pretty(PREVIEW_BYTES);
    with_rest(code_block("al-code", &pretty), (pretty.len() > PREVIEW_BYTES).then_some(value.raw()), locale)
}

/// Plain text with its URLs linked.
pub(super) fn linked(text: &str) -> AnyView {
    nodes(markdown::linked(text)).into_any()
}

/// `whole` is the text that the preview was cut from, if it was cut.
pub(super) fn with_rest(preview: AnyView, whole: Option<&str>, locale: &Locale) -> AnyView {
    let offer = whole.map(str::to_owned).map(|whole| {
        let save = move || _ = blob(&whole, "text/plain;charset=utf-8").map(|blob| download(&blob, "run.txt"));
        let button = Button::quiet(DOWNLOAD, locale.text("text.download")).on_click(save);
        view! { <div class="al-bar">{remark(locale.text("text.cut"))} {button}</div> }.into_any()
    });
    view! { {preview} {offer} }.into_any()
}

/// Focusable, so that the keyboard can scroll it.
fn code_block(class: &'static str, text: &str) -> AnyView {
    view! { <pre class=class dir="ltr" use:focusable_by=("tabindex", String::from("0"))><span>{linked(text)}</span></pre> }.into_any()
}

fn nodes(tree: Vec<Node>) -> Vec<AnyView> {
    tree.into_iter().map(node).collect()
}

fn node(node: Node) -> AnyView {
    let element = match node {
        Node::Text(text) => return text.into_any(),
        Node::Element(element) => element,
    };
    let value = |name| element.attribute.as_ref().filter(|(it, _)| *it == name).map(|(_, value)| value.clone());
    let (href, class, tabindex) = (value("href"), value("class"), value("tabindex"));
    let children = nodes(element.children);
    match href {
        Some(href) => {
            view! { <a use:focusable_by=("href", href) target="_blank" rel="noopener noreferrer">{children}</a> }
                .into_any()
        }
        // In capitals, as `tagName` has it, or Leptos would replace the element on every update.
        None => leptos::html::custom(element.tag.to_ascii_uppercase())
            .attr("class", class)
            .attr("tabindex", tabindex)
            .child(children)
            .into_any(),
    }
}
