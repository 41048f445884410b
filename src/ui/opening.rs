//! How a row, of the log or of the results table, opens its details.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::browser::source_of;
use super::button::Button;
use super::details::details;
use super::env::Env;
use super::icon::CHEVRON;
use super::locale::Locale;
use super::reactive::{live, live_text, memo};
use crate::history::Criteria;
use crate::run::Run;
use crate::verdict::badge_label;

/// What the log around a row adds to it.
#[derive(Clone, Copy)]
pub(super) struct InLog {
    pub criteria: Memo<Criteria>,
    /// Takes the run's id and whether its details are now open.
    pub on_toggle: Callback<(String, bool)>,
}

/// A row's accessible name.
pub(super) fn row_name(run: &Run, time: &str, locale: &Locale) -> String {
    [time, ", ", &badge_label(run, &locale.words)].concat()
}

#[derive(Clone, Copy)]
pub(super) struct Opening {
    env: Env,
    run: RwSignal<Run>,
    log: Option<InLog>,
    is_open: Memo<bool>,
}

impl Opening {
    pub fn new(env: Env, run: RwSignal<Run>, log: Option<InLog>) -> Self {
        Self { env, run, log, is_open: memo(move || env.row_state(run.read().id()).shows_details) }
    }

    fn toggle(self) {
        let (id, opens) = (self.run.read_untracked().id().to_owned(), !self.is_open.get_untracked());
        self.env.change_row(&id, &|state| state.shows_details = opens);
        self.log.inspect(|log| log.on_toggle.run((id, opens)));
    }

    pub fn button(self, time: &str) -> AnyView {
        let locale = self.env.locale.read();
        let button = Button {
            class: "al-quiet al-open",
            part: Some("details-toggle"),
            icon: Some(CHEVRON),
            label: Some(locale.words.format("row.details", &[("run", &row_name(&self.run.read(), time, &locale))])),
            expanded: Some(self.is_open.get()),
            ..Button::default()
        };
        button.on_click(move || self.toggle())
    }
}

/// A row with `head` on top and, once opened, the details underneath.
pub(super) fn expandable(opening: Opening, role: &'static str, head_class: &'static str, head: AnyView) -> AnyView {
    let Opening { env, run, .. } = opening;
    // The pointer can use the whole row, unless it is selecting text.
    let on_click = move |click: MouseEvent| {
        let is_selecting = || window().get_selection().ok().flatten().is_some_and(|it| it.to_string().length() > 0);
        if source_of(&click, "a, button, [data-open]").is_none() && !is_selecting() {
            opening.toggle();
        }
    };
    let name = move || {
        let (run, locale) = (run.read(), env.locale.read());
        row_name(&run, &locale.time(run.lifecycle().time()), &locale)
    };
    let below = move || {
        let panel = || view! { <div role=(role == "row").then_some("cell")>{untrack(|| details(env, run))}</div> };
        opening.is_open.get().then(|| panel().into_any())
    };
    view! {
        <div class="al-row" part="row" role=role aria-label=live_text(name) data-run-id=live_text(move || run.read().id().into())>
            <div class=head_class on:click=on_click>{head}</div>
            {live(below)}
        </div>
    }
    .into_any()
}
