//! Joins a log's inputs to its state, and lays out its parts.

use leptos::html;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::chips::{Chips, Scope};
use super::footer::Footer;
use super::header::Header;
use super::insights::InsightsPanel;
use super::notices::Notices;
use super::results::Results;
use super::run_list::{NewRuns, RunList};
use crate::history::{Place, Tab, View, read_schema};
use crate::run::Run;
use crate::state::{
    ActionSender, Exporter, Host, Input, Live, Loading, Locale, LogHandle, LogReader, Newsdesk, Rows, Runs, Viewing,
    Whereabouts, place_in,
};
use crate::ui::kit::{Frame, InView, When, source_of};

/// The props of [`ActivityLog`](crate::ActivityLog) that say what to show.
#[derive(Clone, Copy)]
pub struct LogInputs {
    pub runs: Input<Vec<Run>>,
    pub src: Signal<String>,
    pub view: Signal<View>,
    pub run_id: Signal<String>,
    pub place: Signal<Option<Place>>,
    pub result_schema: Signal<String>,
    pub handle: LogHandle,
}

/// Only the view outlasts a change of `src`, so two automations can never mix.
#[component]
pub fn Log(host: Host, inputs: LogInputs) -> impl IntoView {
    let (src, view) =
        (Memo::new(move |_| inputs.src.read().trim().to_owned()), RwSignal::new(inputs.view.get_untracked()));
    Effect::new(move || view.maybe_update(|view| std::mem::replace(view, inputs.view.get()) != *view));
    let inputs = LogInputs { place: place_in(src, inputs.place), ..inputs };
    move || view! { <LogOfSource host inputs src=src.get() view /> }
}

#[component]
fn LogOfSource(host: Host, inputs: LogInputs, src: String, view: RwSignal<View>) -> impl IntoView {
    let (runs, rows) = (Runs::new(host), Rows::default());
    let viewing = Viewing::new(view, runs, rows, host);
    let newsdesk = Newsdesk::new(viewing, host);
    let on_news = Callback::new(move |news| newsdesk.tell(news));
    let live = (!src.is_empty()).then(|| Live::start(&src, runs, host, on_news));
    if live.is_none() {
        runs.follow(inputs.runs, host, on_news);
    }
    let whereabouts = Whereabouts::new(inputs.run_id, inputs.place, runs, viewing, rows, host.emitter);
    let (loading, exporter) =
        (Loading::new(live, runs, viewing, whereabouts), Exporter::new(runs, live, viewing, host));
    let (reader, sender) = (LogReader::new(rows, host), live.map(|live| ActionSender::new(live, runs, rows, host)));
    inputs.handle.attach(exporter, live);

    let schema = Memo::new(move |_| {
        inputs.result_schema.with(|text| if text.is_empty() { Ok(Vec::new()) } else { read_schema(text) })
    });
    let shows_results = Memo::new(move |_| view.read().tab == Tab::Results);
    let has_bad_schema = Signal::derive(move || shows_results.get() && schema.read().is_err());
    let on_view = Callback::new(move |InView { first_index, anchor, is_near_end }| {
        newsdesk.mark_seen_from(first_index);
        whereabouts.anchor.maybe_update(|before| std::mem::replace(before, anchor) != *before);
        if is_near_end {
            loading.on_near_end();
        }
    });
    let search = NodeRef::<html::Input>::new();
    let focus_search = move |key: KeyboardEvent| {
        if key.key() == "/" && !key.ctrl_key() && !key.meta_key() && source_of(&key, "input").is_none() {
            key.prevent_default();
            key.stop_propagation();
            search.get_untracked().map(|search| search.focus());
        }
    };
    let card = move || {
        provide_context(rows);
        provide_context(reader);
        if let Some(sender) = sender {
            provide_context(sender);
        }
        whereabouts.return_to_anchor(viewing);
        let title = expect_context::<Locale>().text("log.title");
        view! {
            <div class="al-card" role="group" aria-label=title tabindex="-1" on:keydown=focus_search>
                <div class="al-header">
                    <Header viewing exporter search />
                    <Chips viewing><Scope runs viewing loading exporter /></Chips>
                </div>
                <When is=move || viewing.shows_insights.get() && viewing.shown.read().is_finished>
                    <InsightsPanel viewing />
                </When>
                <Notices runs loading exporter whereabouts has_bad_schema complaint=host.complaint />
                <NewRuns newsdesk />
                <When is=move || !shows_results.get()><RunList viewing on_view /></When>
                <When is=shows_results>
                    <Results viewing schema=Signal::derive(move || schema.get().unwrap_or_default()) on_view />
                </When>
                <Footer runs viewing loading />
                <div class="al-unseen" role="status">{newsdesk.announcement}</div>
            </div>
        }
    };
    view! { <Frame host class="al al-block al-log">{card()}</Frame> }
}
