//! The title, search box and view buttons, above the counts.

use leptos::prelude::*;

use super::chips::chips;
use super::export::download_export;
use super::state::Log;
use super::strip::strip;
use crate::history::Format;
use crate::ui::button::Button;
use crate::ui::icon::{ACTIVITY, CHART, DOWNLOAD, SEARCH, TABLE, icon};
use crate::ui::reactive::{live, live_text};

pub(super) fn header(log: Log) -> AnyView {
    let env = log.env;
    let search = move |event| log.change_view(&|state| state.query = event_target_value(&event));
    view! {
        <div class="al-header">
            <div class="al-top">
                <h2>{icon(ACTIVITY)} {live(move || env.locale.read().text("log.title"))}</h2>
                {strip(log)}
                <label class="al-search">
                    {icon(SEARCH)}
                    <input
                        type="search"
                        part="search"
                        dir="auto"
                        spellcheck="false"
                        aria-label=env.say("log.search")
                        placeholder=env.say("log.search")
                        prop:value=live_text(move || log.view.read().query.clone())
                        on:input=search
                    />
                </label>
                {live(move || buttons(log))}
            </div>
            {live(move || chips(log))}
        </div>
    }
    .into_any()
}

fn buttons(log: Log) -> AnyView {
    let locale = log.env.locale.read();
    let (shows_insights, shows_results) = (log.shows_insights.get(), log.shows_results.get());
    let export = |format, name: &str, icon| {
        let label = Some(locale.words.format("export.label", &[("format", name)]));
        Button { icon, label, is_busy: log.work.read().exports > 0, ..Button::quiet(DOWNLOAD, name.into()) }
            .on_click(move || download_export(log, format))
    };
    let buttons = vec![
        Button { expanded: Some(shows_insights), ..Button::quiet(CHART, locale.text("insights.title")) }
            .on_click(move || log.shows_insights.set(!shows_insights)),
        Button { pressed: Some(shows_results), ..Button::quiet(TABLE, locale.text("results.title")) }.on_click(
            move || log.change_view(&|state| state.view = if shows_results { "log" } else { "results" }.into()),
        ),
        export(Format::Csv, "CSV", Some(DOWNLOAD)),
        export(Format::Json, "JSON", None),
    ];
    view! { <div class="al-views">{buttons}</div> }.into_any()
}
