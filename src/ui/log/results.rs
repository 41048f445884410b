//! The results view: a table with a column for each custom field.

use std::sync::Arc;

use leptos::prelude::*;

use super::run_list::RunList;
use crate::history::{Cell, Column, MAX_COLUMNS, SortKey};
use crate::run::{Kind, Run};
use crate::state::{Clock, Locale, Viewing};
use crate::text::{Excerpt, Query, with_links};
use crate::ui::kit::icon::{CHECK, CROSS, WARNING};
use crate::ui::kit::{Button, Icon, InView, Linked, Marked, Remark};
use crate::ui::run::{ConversationLink, DetailsToggle, Expandable, RowItem, RunBadge};
use crate::verdict::verdict;

#[component]
pub fn Results(viewing: Viewing, schema: Signal<Vec<Column>>, on_view: Callback<InView>) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let all = Memo::new(move |_| Arc::new(viewing.shown.read().census.columns(schema.get())));
    let columns = Memo::new(move |_| Arc::new(all.read().iter().take(MAX_COLUMNS).cloned().collect::<Vec<_>>()));
    let note = move || {
        let text = match all.read().len() {
            0 if !viewing.history.read().is_empty() => locale.text("results.none").into(),
            0..=MAX_COLUMNS => return None,
            _ => locale.format("results.too-wide", &[("limit", &locale.count(MAX_COLUMNS))]),
        };
        Some(view! { <div class="al-aside"><Remark text /></div> })
    };
    let heading = move |column: &Column| {
        view! { <Heading viewing class=class_of(column) title=Excerpt::of(&column.title).text key=SortKey::Field(column.key.clone()) /> }
    };
    let draw_row = |item, on_toggle| view! { <ResultRow item on_toggle /> }.into_any();
    view! {
        {note}
        <div class="al-scroll">
            <div class="al-table" part="results" role="table" aria-label=locale.text("results.title") aria-rowcount=move || (viewing.count() + 1).to_string()>
                <div class="al-cells al-headings" role="row" aria-rowindex="1">
                    <Heading viewing class="al-cell al-when" title=locale.text("results.time").into() key=SortKey::Time />
                    <Heading viewing class="al-cell al-verdict" title=locale.text("results.badge").into() key=SortKey::Badge />
                    <div class="al-cell al-chat" role="columnheader"><span class="al-unseen">{locale.text("row.conversation")}</span></div>
                    {move || columns.read().iter().map(heading).collect_view()}
                    <div class="al-cell al-gist" role="columnheader"><Remark text=locale.text("results.summary") /></div>
                </div>
                <RunList viewing on_view table=(columns, draw_row) />
            </div>
        </div>
    }
}

fn class_of(column: &Column) -> &'static str {
    match column.kind() {
        Some(Kind::Number) => "al-cell al-number",
        Some(Kind::Boolean) => "al-cell al-boolean",
        _ => "al-cell",
    }
}

#[component]
fn Heading(viewing: Viewing, class: &'static str, title: String, key: SortKey) -> impl IntoView {
    let chosen = key.clone();
    let on_press = move || viewing.change(&|view| view.sort = view.sort.after_choosing(chosen.clone()));
    let order = move || {
        viewing.view.with(|view| {
            (view.sort.key == key).then_some(if view.sort.descending { "descending" } else { "ascending" })
        })
    };
    view! { <div class=class role="columnheader" aria-sort=order><Button class="al-sort" on_press><Remark text=title /></Button></div> }
}

#[component]
fn ResultRow(item: Signal<RowItem>, on_toggle: Callback<Run>) -> impl IntoView {
    let (locale, run) = (expect_context::<Locale>(), Memo::new(move |_| item.read().run.clone()));
    let clock = expect_context::<Clock>();
    let shape = Memo::new(move |_| item.with(|item| (item.columns.clone().unwrap_or_default(), item.query.clone())));
    let fields = move || {
        let ((columns, query), run) = (shape.get(), run.get());
        let cells = columns.iter().zip(Column::cells(&columns, &run));
        cells.map(|(column, cell)| field(column, cell, query.clone(), locale)).collect_view()
    };
    let line = move || {
        let text = verdict(&run.read(), clock.now()).text(locale.words());
        text_of(&text, shape.get().1)
    };
    view! {
        <Expandable item run role="row" head_class="al-cells" on_toggle>
            <div class="al-cell al-when" role="cell">
                <DetailsToggle />
                <span part="time">{move || locale.time(run.read().lifecycle().time())}</span>
            </div>
            <div class="al-cell al-verdict" role="cell">{move || view! { <RunBadge run=run.get() /> }}</div>
            <div class="al-cell al-chat" role="cell"><ConversationLink run /></div>
            {fields}
            <div class="al-cell al-gist" role="cell">{line}</div>
        </Expandable>
    }
}

fn field(column: &Column, cell: Cell<'_>, query: Option<Arc<Query>>, locale: Locale) -> impl IntoView + use<> {
    let (flaw, icon, remark, value) = match cell {
        Cell::Empty => (None, None, Some("—"), None),
        Cell::Missing => (Some("missing"), Some(WARNING), Some(locale.text("results.missing")), None),
        // As JSON, so that the string "true" does not pass for the boolean.
        Cell::WrongType(value) => {
            (Some("wrong-type"), Some(WARNING), Some(locale.text("results.wrong-type")), Some(value.raw().into()))
        }
        Cell::Value(value) => match value.as_bool() {
            Some(true) => (None, Some(CHECK), None, Some(locale.text("results.yes").into())),
            Some(false) => (None, Some(CROSS), None, Some(locale.text("results.no").into())),
            None => (None, None, None, Some(value.display())),
        },
    };
    let value = value.map(|value| text_of(&value, query));
    view! {
        <div class=class_of(column) role="cell" data-flaw=flaw data-title=Excerpt::of(&column.title).text>
            {icon.map(|path| view! { <Icon path /> })}
            {remark.map(|text| view! { <Remark text /> })}
            {value}
        </div>
    }
}

fn text_of(value: &str, query: Option<Arc<Query>>) -> impl IntoView + use<> {
    let text = Excerpt::of(value).text;
    // A link that was cut short would lead somewhere else.
    let is_whole = !text.ends_with('…');
    let (has_link, title) = (is_whole && with_links(&text).iter().any(|piece| piece.is_link), text.clone());
    let content =
        if has_link { view! { <Linked text /> }.into_any() } else { view! { <Marked text query /> }.into_any() };
    view! { <bdi title=title>{content}</bdi> }
}
