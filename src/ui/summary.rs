//! A row's line, which opens in place when something is hidden.

use leptos::html::Div;
use leptos::prelude::*;

use super::button::Button;
use super::env::Env;
use super::icon::{ELLIPSIS, FOLD};
use super::locale::Locale;
use super::marked::{marked, match_context};
use super::reactive::effect;
use super::rich_text::{markdown, preformatted};
use crate::run::Run;
use crate::text::{Excerpt, Query};
use crate::verdict::{Line, Verdict, error_text};

/// Whether a row's line fits, which only the layout knows.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    line: NodeRef<Div>,
    is_clipped: RwSignal<bool>,
}

impl Fit {
    /// The line is measured again when the width changes, and each time that it is drawn.
    pub fn new(env: Env) -> Self {
        let fit = Self { line: NodeRef::new(), is_clipped: RwSignal::new(false) };
        effect(move || {
            env.width.track();
            let Some(line) = fit.line.get().filter(|line| !line.has_attribute("data-open")) else { return };
            let is_clipped =
                line.scroll_width() > line.client_width() || line.scroll_height() > line.client_height() + 1;
            if fit.is_clipped.get_untracked() != is_clipped {
                fit.is_clipped.set(is_clipped);
            }
        });
        fit
    }
}

pub(super) fn summary(
    env: Env,
    run: &Run,
    verdict: &Verdict,
    is_open: bool,
    fit: Fit,
    query: Option<&Query>,
) -> AnyView {
    let locale = env.locale.read();
    let line = verdict.text(&locale.words);
    let context = query
        .and_then(|query| match_context(run, &line, query))
        .map(|context| view! { <div class="al-match" dir="auto">{marked(&context, query)}</div> }.into_any());
    let text = (!line.is_empty()).then(|| {
        let toggle = (is_open || verdict.line.omits() || fit.is_clipped.get()).then(|| {
            let id = run.id().to_owned();
            let text = locale.text(if is_open { "row.less" } else { "row.more" });
            Button {
                class: "al-fold",
                icon: Some(if is_open { FOLD } else { ELLIPSIS }),
                part: Some("summary-toggle"),
                label: Some(text),
                expanded: Some(is_open),
                ..Button::default()
            }
            .on_click(move || env.change_row(&id, &|state| state.shows_summary = !is_open))
        });
        let whole = || whole_text(run, &verdict.line, &locale).unwrap_or_else(|| marked(&line, query));
        view! {
            <div class="al-line" part="summary" dir="auto" data-open=is_open.then_some("") node_ref=fit.line>
                {if is_open { whole() } else { marked(&line, query) }}
            </div>
            {toggle}
        }
        .into_any()
    });
    let status = run.task().custom_status().filter(|_| matches!(verdict.line, Line::Summary(_)));
    let status = status.map(|status| view! { <bdi class="al-status" part="status">{Excerpt::of(&status).text}</bdi> });
    view! { <div class="al-summary">{status} {text}</div> {context} }.into_any()
}

fn whole_text(run: &Run, line: &Line, locale: &Locale) -> Option<AnyView> {
    match line {
        Line::Summary(_) => Some(markdown(&run.task().summary()?, locale)),
        Line::Cause(_) => Some(preformatted(&error_text(&run.system()?)?, locale)),
        _ => None,
    }
}
