//! The results view: a table with a column for each custom field.

use std::rc::Rc;

use leptos::prelude::*;

use super::rows::{LogRows, in_log};
use super::state::Log;
use crate::history::{Cell, Census, Column, MAX_COLUMNS, Sort, read_schema};
use crate::run::{Json, Kind, Run};
use crate::text::{Excerpt, Query, with_links};
use crate::ui::badge::run_badge;
use crate::ui::button::Button;
use crate::ui::conversation::conversation_link;
use crate::ui::icon::{CHECK, CROSS, WARNING, icon};
use crate::ui::list::list;
use crate::ui::locale::Locale;
use crate::ui::marked::marked;
use crate::ui::notice::remark;
use crate::ui::opening::{InLog, Opening, expandable};
use crate::ui::reactive::{effect, live, live_text, memo};
use crate::ui::rich_text::linked;

pub(in crate::ui) fn results(log: Log) -> AnyView {
    let census = StoredValue::new(Census::default());
    let schema = memo(move || log.schema.with(|text| if text.is_empty() { Ok(Vec::new()) } else { read_schema(text) }));
    effect(move || log.change_work(&|work| work.has_bad_schema = schema.read().is_err()));
    on_cleanup(move || log.change_work(&|work| work.has_bad_schema = false));
    let columns = memo(move || {
        let mut census = census.write_value();
        census.update(&log.history.read());
        census.columns(schema.get().unwrap_or_default())
    });
    let in_log = in_log(log);
    let rows = LogRows { log, draw: Box::new(move |run| result_row(log, run, columns, in_log)) };
    let note = move || {
        let (locale, count) = (log.env.locale.read(), columns.read().len());
        let text = match count {
            0 if !log.history.read().is_empty() => Some(locale.text("results.none")),
            0..=MAX_COLUMNS => None,
            _ => Some(locale.words.format("results.too-wide", &[("limit", &locale.count(MAX_COLUMNS))])),
        };
        text.map(|text| view! { <div class="al-aside">{remark(text)}</div> }.into_any()).into_any()
    };
    view! {
        {live(note)}
        <div class="al-scroll">
            <div
                class="al-table"
                part="results"
                role="table"
                aria-label=log.env.say("results.title")
                aria-rowcount=live_text(move || (log.shown.read().positions().len() + 1).to_string())
            >
                {live(move || headings(log, shown(&columns.read())))}
                {list(log.env, "rowgroup", Rc::new(rows), log.reveal)}
            </div>
        </div>
    }
    .into_any()
}

fn shown(columns: &[Column]) -> &[Column] {
    columns.get(..MAX_COLUMNS).unwrap_or(columns)
}

fn class_of(column: &Column) -> &'static str {
    match column.kind() {
        Some(Kind::Number) => "al-cell al-number",
        Some(Kind::Boolean) => "al-cell al-boolean",
        _ => "al-cell",
    }
}

fn headings(log: Log, columns: &[Column]) -> AnyView {
    let (locale, sort) = (log.env.locale.read(), Sort::parse(&log.view.read().sort));
    let heading = |class: &'static str, title: String, column: Option<String>| {
        let order =
            (Some(&sort.column) == column.as_ref()).then_some(if sort.descending { "descending" } else { "ascending" });
        let content = match column.map(|column| sort.after_choosing(&column)) {
            Some(next) => Button { class: "al-sort", content: Some(remark(title)), ..Button::default() }
                .on_click(move || log.change_view(&|state| state.sort.clone_from(&next))),
            None => view! { <span class="al-unseen">{title}</span> }.into_any(),
        };
        view! { <div class=class role="columnheader" aria-sort=order>{content}</div> }.into_any()
    };
    let mut headings = vec![
        heading("al-cell al-when", locale.text("results.time"), Some("time".into())),
        heading("al-cell al-verdict", locale.text("results.badge"), Some("badge".into())),
        heading("al-cell al-chat", locale.text("row.conversation"), None),
    ];
    headings.extend(
        columns.iter().map(|it| heading(class_of(it), Excerpt::of(&it.title).text, Some(["field:", &it.key].concat()))),
    );
    view! { <div class="al-cells al-headings" role="row" aria-rowindex="1">{headings}</div> }.into_any()
}

fn result_row(log: Log, run: RwSignal<Run>, columns: Memo<Vec<Column>>, in_log: InLog) -> AnyView {
    let env = log.env;
    let opening = Opening::new(env, run, Some(in_log));
    let cells = move || {
        let (run, locale, columns, query) =
            (run.get(), env.locale.get(), columns.read(), log.criteria.read().query.clone());
        let time = locale.time(run.lifecycle().time());
        let when = (opening.button(&time), view! { <span part="time">{time}</span> });
        let mut cells = vec![
            cell("al-cell al-when", None, when.into_any()),
            cell("al-cell al-verdict", None, run_badge(&run, &locale.words)),
            cell("al-cell al-chat", None, conversation_link(env, &run).into_any()),
        ];
        let columns = shown(&columns);
        let values = columns.iter().zip(Column::cells(columns, &run));
        cells.extend(values.map(|(column, value)| field(column, value, query.as_ref(), &locale)));
        cells.into_any()
    };
    expandable(opening, "row", "al-cells", live(cells))
}

fn cell(class: &'static str, flaw: Option<&'static str>, content: AnyView) -> AnyView {
    view! { <div class=class role="cell" data-flaw=flaw>{content}</div> }.into_any()
}

fn field(column: &Column, value: Cell<'_>, query: Option<&Query>, locale: &Locale) -> AnyView {
    let flagged = |key| vec![icon(WARNING), remark(locale.text(key))];
    let (flaw, content) = match value {
        Cell::Empty => (None, vec![remark("—".into())]),
        Cell::Missing => (Some("missing"), flagged("results.missing")),
        // As JSON, so that the string "true" does not pass for the boolean.
        Cell::WrongType(value) => {
            (Some("wrong-type"), flagged("results.wrong-type").into_iter().chain([text(value.raw(), query)]).collect())
        }
        Cell::Value(value) => (None, typed(value, query, locale)),
    };
    cell(class_of(column), flaw, content.into_any())
}

fn typed(value: Json<'_>, query: Option<&Query>, locale: &Locale) -> Vec<AnyView> {
    match value.as_bool() {
        Some(true) => vec![icon(CHECK), locale.text("results.yes").into_any()],
        Some(false) => vec![icon(CROSS), locale.text("results.no").into_any()],
        None => vec![text(&value.display(), query)],
    }
}

fn text(text: &str, query: Option<&Query>) -> AnyView {
    let line = Excerpt::of(text);
    // A link that was cut short would lead somewhere else.
    let has_link = !line.omits && with_links(&line.text).iter().any(|piece| piece.is_link);
    let content = if has_link { linked(&line.text) } else { marked(&line.text, query) };
    view! { <bdi title=line.text>{content}</bdi> }.into_any()
}
