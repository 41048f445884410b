//! Long untrusted text: as Markdown, preformatted or JSON. Each is a bounded preview that offers the rest.

use leptos::prelude::*;

use super::button::Button;
use super::icon::DOWNLOAD;
use super::notice::Remark;
use crate::run::Json;
use crate::state::{Locale, download_text};
use crate::text::markdown::{self, Limit, MAX_CELLS, MAX_DEPTH, Node};
use crate::text::{both_ends, head};

/// Laying out much more than this at once would freeze the page.
const PREVIEW_BYTES: usize = 32_000;

#[component]
pub fn Markdown(text: String) -> impl IntoView {
    let (preview, locale) = (head(&text, PREVIEW_BYTES), expect_context::<Locale>());
    let body = match markdown::parse(preview) {
        Ok(tree) => view! { <div class="al-markdown" dir="auto">{nodes(tree)}</div> }.into_any(),
        Err(limit) => {
            let (key, most) =
                if limit == Limit::Depth { ("text.too-deep", MAX_DEPTH) } else { ("text.too-many-cells", MAX_CELLS) };
            let (why, text) = (locale.format(key, &[("limit", &locale.count(most))]), preview.to_owned());
            view! { <Remark text=why /> <CodeBlock class="al-code" text /> }.into_any()
        }
    };
    view! { {body} <Rest whole={(text.len() > PREVIEW_BYTES).then_some(text)} /> }
}

#[component]
pub fn Preformatted(text: String) -> impl IntoView {
    let preview = both_ends(&text, PREVIEW_BYTES).into_owned();
    view! { <CodeBlock class="al-code al-tail" text=preview /> <Rest whole={(text.len() > PREVIEW_BYTES).then_some(text)} /> }
}

#[component]
pub fn JsonBlock(json: String) -> impl IntoView {
    let pretty = Json::trusted(&json).pretty(PREVIEW_BYTES);
    let whole = (pretty.len() > PREVIEW_BYTES).then_some(json);
    view! { <CodeBlock class="al-code" text=pretty /> <Rest whole /> }
}

/// Plain text with its URLs linked.
#[component]
pub fn Linked(text: String) -> impl IntoView {
    nodes(markdown::linked(&text))
}

/// Offers the text that a preview was cut from, if it was cut.
#[component]
pub fn Rest(whole: Option<String>) -> impl IntoView {
    let locale = expect_context::<Locale>();
    whole.map(|whole| {
        view! {
            <div class="al-bar">
                <Remark text=locale.text("text.cut") />
                <Button class="al-quiet" icon=DOWNLOAD text=locale.text("text.download") on_press=move || download_text(&whole, "run.txt") />
            </div>
        }
    })
}

/// Focusable, so that the keyboard can scroll it.
#[component]
fn CodeBlock(class: &'static str, text: String) -> impl IntoView {
    view! { <pre class=class dir="ltr" tabindex="0"><span><Linked text /></span></pre> }
}

fn nodes(tree: Vec<Node>) -> Vec<AnyView> {
    let node = |node| {
        let element = match node {
            Node::Text(text) => return text.into_any(),
            Node::Element(element) => element,
        };
        let value = |name| element.attribute.as_ref().filter(|(it, _)| *it == name).map(|(_, value)| value.clone());
        let (href, class, tabindex) = (value("href"), value("class"), value("tabindex"));
        let children = nodes(element.children);
        match href {
            Some(href) => view! { <a href=href target="_blank" rel="noopener noreferrer">{children}</a> }.into_any(),
            // In capitals, as `tagName` has it, or Leptos would replace the element on every update.
            None => leptos::html::custom(element.tag.to_ascii_uppercase())
                .attr("class", class)
                .attr("tabindex", tabindex)
                .child(children)
                .into_any(),
        }
    };
    tree.into_iter().map(node).collect()
}
