//! The three layers, each a labelled section.

use leptos::prelude::*;

use super::badge::Pill;
use crate::run::{Json, Kind, Run, facts};
use crate::state::Locale;
use crate::text::{Excerpt, head};
use crate::ui::kit::{Captioned, JsonBlock, Linked, Markdown, Preformatted, Remark, Rest, Term};
use crate::verdict::readable_error;
use crate::verdict::report::{Facts, run_facts, system_facts, task_report};

const MAX_FIELDS: usize = 100;
const FIELD_BYTES: usize = 1_000;

#[component]
pub fn Layer(part: &'static str, title: &'static str, children: Children) -> impl IntoView {
    view! {
        <section class="al-layer" part=part role="group" aria-label=title>
            <h3>{title}</h3>
            <div class="al-stack">{children()}</div>
        </section>
    }
}

#[component]
pub fn RunLayer(run: Run) -> impl IntoView {
    let title = expect_context::<Locale>().text("layer.run");
    view! { <Layer part="layer-run" title><FactList facts=run_facts(&run) /></Layer> }
}

#[component]
pub fn TaskLayer(run: Run) -> impl IntoView {
    let (locale, task) = (expect_context::<Locale>(), run.task());
    let (report, (fields, left_out)) = (task_report(&task, locale.words()), facts(&task, MAX_FIELDS));
    let (summary, message) = (task.summary().map(String::from), task.message().map(String::from));
    let fields: Vec<_> = fields.iter().map(|fact| (Excerpt::of(&fact.path).text, field_text(fact.value))).collect();
    let field = |(name, text): (String, String)| {
        let (preview, whole) = (head(&text, FIELD_BYTES).to_owned(), (text.len() > FIELD_BYTES).then_some(text));
        view! { <Term name><Linked text=preview /> <Rest whole /></Term> }
    };
    let more = (left_out > 0).then(|| {
        let (text, whole) = (
            locale.format("task.more-fields", &[("count", &locale.count(left_out))]),
            task.payload.map(|it| it.raw().into()),
        );
        view! { <Remark text /> <Rest whole /> }
    });
    let as_sent = task.payload.filter(|_| report.shows_payload).map(|payload| match payload.as_str() {
        Some(text) => view! { <Preformatted text=text.into() /> }.into_any(),
        None => view! { <JsonBlock json=payload.raw().into() /> }.into_any(),
    });
    view! {
        <Layer part="layer-task" title=locale.text("layer.task")>
            <div class="al-bar">
                {report.badge.map(|badge| view! { <Pill badge /> })}
                {report.remark.map(|text| view! { <Remark text /> })}
            </div>
            {summary.map(|text| view! { <Markdown text /> })}
            {message.map(|text| view! { <Captioned caption=locale.text("task.message")><Markdown text /></Captioned> })}
            {(!fields.is_empty()).then(|| view! { <dl class="al-fields">{fields.into_iter().map(field).collect_view()}</dl> })}
            {more}
            {as_sent.map(|payload| view! { <Captioned caption=locale.text("task.payload")>{payload}</Captioned> })}
        </Layer>
    }
}

#[component]
pub fn SystemLayer(run: Memo<Run>) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let error = Memo::new(move |_| run.read().system().as_ref().and_then(readable_error));
    let facts = move || Some(system_facts(&run.read().system()?)).filter(|facts| !facts.is_empty());
    view! {
        <Layer part="layer-system" title=locale.text("layer.system")>
            {move || error.get().map(|text| view! { <Preformatted text /> })}
            {move || facts().map(|facts| view! { <FactList facts /> })}
        </Layer>
    }
}

#[component]
fn FactList(facts: Facts) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let term = |(label, value)| view! { <Term name=locale.text(label)>{locale.value(&value)}</Term> };
    view! { <dl class="al-facts">{facts.into_iter().map(term).collect_view()}</dl> }
}

/// A short list of plain values reads better without its brackets.
fn field_text(value: Json<'_>) -> String {
    let mut items = Vec::new();
    if value.raw().len() < FIELD_BYTES {
        value.each_item(&mut |item| items.push(item));
    }
    if items.is_empty() || items.iter().any(|item| matches!(item.kind(), Kind::Array | Kind::Object)) {
        return value.display().into();
    }
    items.iter().map(|item| item.display()).collect::<Vec<_>>().join(", ")
}
