//! How a row, of the log or of the results table, opens its details.

use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{MouseEvent, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::details::Details;
use crate::history::{Column, Day};
use crate::run::Run;
use crate::state::{Held, Locale};
use crate::text::Query;
use crate::ui::kit::icon::CHEVRON;
use crate::ui::kit::{Button, source_of};

/// All that a row draws. Rows come and go, so they are handed this and read no signal that outlives them.
#[derive(Clone, PartialEq)]
pub struct RowItem {
    pub run: Run,
    pub held: Held,
    /// The frame's, by which the row knows when to measure its line again.
    pub width: i32,
    pub query: Option<Arc<Query>>,
    /// The day that it is listed under, in the log.
    pub day: Option<Day>,
    /// That day's name, on its first row.
    pub heading: Option<String>,
    /// In the results table.
    pub columns: Option<Arc<Vec<Column>>>,
}

/// What a row's toggle needs of it.
#[derive(Clone, Copy)]
struct Opening {
    name: Memo<String>,
    is_open: Memo<bool>,
    toggle: Callback<()>,
}

/// A row with its children on top and, once opened, the details underneath.
#[component]
pub fn Expandable(
    item: Signal<RowItem>,
    run: Memo<Run>,
    role: &'static str,
    head_class: &'static str,
    on_toggle: Callback<Run>,
    children: Children,
) -> impl IntoView {
    let (locale, row, panel) = (expect_context::<Locale>(), NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let (name, is_open) =
        (Memo::new(move |_| locale.run_name(&run.read())), Memo::new(move |_| item.read().held.panels.details));
    let is_users_doing = StoredValue::new(false);
    let toggle = Callback::new(move |()| {
        is_users_doing.set_value(!is_open.get_untracked());
        on_toggle.run(run.get_untracked());
    });
    provide_context(Opening { name, is_open, toggle });
    // The pointer can use the whole row, unless it is selecting text.
    let on_click = move |click: MouseEvent| {
        let is_selecting = || window().get_selection().ok().flatten().is_some_and(|it| it.to_string().length() > 0);
        if source_of(&click, "a, button, [data-open]").is_none() && !is_selecting() {
            toggle.run(());
        }
    };
    let details = move || {
        Effect::new(move || {
            if let (Some(_), Some(row), Some(true)) =
                (panel.get(), row.get(), is_users_doing.try_update_value(std::mem::take))
            {
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Nearest);
                row.scroll_into_view_with_scroll_into_view_options(&options);
            }
        });
        let held = Memo::new(move |_| item.read().held.clone());
        view! { <div role=(role == "row").then_some("cell") node_ref=panel><Details run held /></div> }
    };
    view! {
        <div class="al-row" part="row" role=role aria-label=name data-run-id=move || run.read().id().to_owned() node_ref=row>
            {move || item.read().heading.clone().map(|day| view! { <div class="al-day" part="day">{day}</div> })}
            <div class=head_class on:click=on_click>{children()}</div>
            {move || is_open.get().then(details)}
        </div>
    }
}

/// For the children of an [`Expandable`].
#[component]
pub fn DetailsToggle() -> impl IntoView {
    let (locale, Opening { name, is_open, toggle }) = (expect_context::<Locale>(), expect_context());
    let label = Signal::derive(move || locale.format("row.details", &[("run", &name.read())]));
    view! { <Button class="al-quiet al-open" part="details-toggle" icon=CHEVRON label expanded=is_open on_press=toggle /> }
}
