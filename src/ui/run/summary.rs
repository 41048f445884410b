//! A row's line, which opens in place when something is hidden.

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::HtmlButtonElement;

use super::expandable::RowItem;
use crate::history::match_context;
use crate::run::{Run, Time};
use crate::state::{Locale, Rows};
use crate::text::Excerpt;
use crate::ui::kit::icon::ELLIPSIS;
use crate::ui::kit::{Button, Markdown, Marked, Preformatted, When};
use crate::verdict::{Line, readable_error, verdict};

/// About where the toggle at a text's top is no longer near its end.
const LONG_BYTES: usize = 300;

/// What the line is drawn from.
#[derive(Clone, PartialEq)]
enum Text {
    Line(String),
    Markdown(String),
    Preformatted(String),
}

#[component]
pub fn Summary(item: Signal<RowItem>, run: Memo<Run>, now: Signal<Time>) -> impl IntoView {
    let (locale, rows, node) = (expect_context::<Locale>(), expect_context::<Rows>(), NodeRef::<Div>::new());
    let verdict = Memo::new(move |_| verdict(&run.read(), now.get()));
    let content = Memo::new(move |_| {
        let (item, verdict) = (item.read(), verdict.read());
        let whole = match verdict.line {
            _ if !item.held.panels.summary => None,
            Line::Summary(_) | Line::Quoted(_) => {
                item.run.task().summary().map(|summary| Text::Markdown(summary.into()))
            }
            Line::Cause(_) => item.run.system().as_ref().and_then(readable_error).map(Text::Preformatted),
            _ => None,
        };
        (whole.unwrap_or_else(|| Text::Line(verdict.text(locale.words()))), item.query.clone())
    });
    let (is_open, is_clipped) = (Memo::new(move |_| item.read().held.panels.summary), RwSignal::new(false));
    let has_line = Memo::new(move |_| content.read().0 != Text::Line(String::new()));
    let has_toggle =
        Memo::new(move |_| has_line.get() && (is_open.get() || verdict.read().line.omits() || is_clipped.get()));

    let (opener, fold) = (NodeRef::new(), move || rows.change(run.get().id(), &|held| held.panels.summary ^= true));
    let text = move || {
        // Only the layout knows whether the line fits, and only once it is drawn.
        Effect::new(move || {
            let Some(line) = node.get().filter(|_| !item.read().held.panels.summary) else { return };
            let clips = line.scroll_width() > line.client_width() || line.scroll_height() > line.client_height() + 1;
            is_clipped.maybe_update(|before| std::mem::replace(before, clips) != clips);
        });
        match content.get() {
            (Text::Line(text), query) => view! { <Marked text query /> }.into_any(),
            (Text::Markdown(text), _) => view! { <Markdown text /> }.into_any(),
            (Text::Preformatted(text), _) => view! { <Preformatted text /> }.into_any(),
        }
    };
    let line = move || view! { <div class="al-line" part="summary" dir="auto" data-open=move || is_open.get().then_some("") node_ref=node>{text}</div> };
    let toggle = move || {
        let label = Signal::derive(move || locale.text(if is_open.get() { "row.less" } else { "row.more" }).to_owned());
        view! { <Button class="al-fold" part="summary-toggle" icon=ELLIPSIS label expanded=is_open node_ref=opener on_press=fold /> }
    };
    let fold_from_end = move || {
        // That also scrolls the row's top back into view.
        opener.get().map(|opener: HtmlButtonElement| opener.focus());
        fold();
    };
    let status = move || {
        let status = Excerpt::of(
            &run.read().task().custom_status().filter(|_| matches!(verdict.read().line, Line::Summary(_)))?,
        );
        Some(view! { <bdi class="al-status" part="status">{status.text}</bdi> })
    };
    let context = move || {
        let query = content.read().1.clone()?;
        let text = match_context(&run.read(), &verdict.read().text(locale.words()), &query)?;
        Some(view! { <div class="al-match" dir="auto"><Marked text query=Some(query) /></div> })
    };
    view! {
        <div class="al-summary">{status} {move || has_line.get().then(line)} {move || has_toggle.get().then(toggle)}</div>
        <When is={move || matches!(&content.read().0, Text::Markdown(text) | Text::Preformatted(text) if text.len() > LONG_BYTES)}>
            <Button class="al-link al-less" text=locale.text("row.less") on_press=fold_from_end />
        </When>
        {context}
    }
}
