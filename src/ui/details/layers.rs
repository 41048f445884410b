//! The three layers, each a labelled section.

use leptos::prelude::*;

use crate::run::{Json, Kind, Run, facts};
use crate::text::{Excerpt, head};
use crate::ui::badge::plain_badge;
use crate::ui::locale::Locale;
use crate::ui::notice::remark;
use crate::ui::rich_text::{json, linked, markdown, preformatted, with_rest};
use crate::verdict::report::{Facts, run_facts, system_facts, task_report};
use crate::verdict::{error_text, next_step};

const MAX_FIELDS: usize = 100;
const FIELD_BYTES: usize = 1_000;

pub(super) fn section(part: &'static str, title: String, content: Vec<AnyView>) -> AnyView {
    view! {
        <section class="al-layer" part=part role="group" aria-label=title.clone()>
            <h3>{title.clone()}</h3>
            <div class="al-stack">{content}</div>
        </section>
    }
    .into_any()
}

pub(super) fn run_layer(run: &Run, locale: &Locale) -> AnyView {
    section("layer-run", locale.text("layer.run"), vec![fact_list(&run_facts(run), locale)])
}

pub(super) fn task_layer(run: &Run, locale: &Locale) -> AnyView {
    let task = run.task();
    let report = task_report(&task, &locale.words);
    let badge = report.badge.map(|badge| plain_badge(badge, &locale.words));
    let mut content = vec![view! { <div class="al-bar">{badge} {report.remark.map(remark)}</div> }.into_any()];
    content.extend(task.summary().map(|summary| markdown(&summary, locale)));
    content.extend(task.message().map(|message| captioned(locale.text("task.message"), markdown(&message, locale))));

    let (fields, left_out) = facts(&task, MAX_FIELDS);
    if !fields.is_empty() {
        let fields = fields.iter().map(|fact| term(Excerpt::of(&fact.path).text, field_value(fact.value, locale)));
        content.push(term_list("al-fields", fields.collect()));
    }
    if left_out > 0 {
        let more = remark(locale.words.format("task.more-fields", &[("count", &locale.count(left_out))]));
        content.push(with_rest(more, task.payload.map(Json::raw), locale));
    }
    if let Some(payload) = task.payload.filter(|_| report.shows_payload) {
        let shown = payload.as_str().map_or_else(|| json(payload, locale), |text| preformatted(&text, locale));
        content.push(captioned(locale.text("task.payload"), shown));
    }
    section("layer-task", locale.text("layer.task"), content)
}

pub(super) fn system_layer(run: &Run, locale: &Locale) -> Option<AnyView> {
    let system = run.system()?;
    let facts = system_facts(&system);
    let mut content = Vec::new();
    content.extend(error_text(&system).map(|error| preformatted(&error, locale)));
    content.extend((!facts.is_empty()).then(|| fact_list(&facts, locale)));
    content.extend(next_step(run.status(), &system, &locale.words).map(|step| {
        view! { <p class="al-next"><strong>{locale.text("next.title")}</strong> " " {step.to_owned()}</p> }.into_any()
    }));
    Some(section("layer-system", locale.text("layer.system"), content))
}

pub(super) fn captioned(caption: String, content: AnyView) -> AnyView {
    view! { <div class="al-captioned">{remark(caption)} {content}</div> }.into_any()
}

fn field_value(value: Json<'_>, locale: &Locale) -> AnyView {
    let mut text = value.display();
    if value.kind() == Kind::Array && value.raw().len() < FIELD_BYTES {
        let mut items = Vec::new();
        value.each_item(&mut |item| items.push(item));
        if !items.is_empty() && items.iter().all(|item| !matches!(item.kind(), Kind::Array | Kind::Object)) {
            text = items.iter().map(|item| item.display()).collect::<Vec<_>>().join(", ").into();
        }
    }
    let preview = head(&text, FIELD_BYTES);
    with_rest(linked(preview), (preview.len() < text.len()).then_some(&text), locale)
}

fn fact_list(facts: &Facts, locale: &Locale) -> AnyView {
    term_list(
        "al-facts",
        facts.iter().map(|(label, value)| term(locale.text(label), locale.value(value).into_any())).collect(),
    )
}

pub(in crate::ui) fn term_list(class: &'static str, terms: Vec<AnyView>) -> AnyView {
    view! { <dl class=class>{terms}</dl> }.into_any()
}

pub(in crate::ui) fn term(name: String, value: AnyView) -> AnyView {
    view! {
        <div>
            <dt><bdi>{name}</bdi></dt>
            <dd><bdi>{value}</bdi></dd>
        </div>
    }
    .into_any()
}
