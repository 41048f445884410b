//! The whole log: a header, notices and the runs, as rows or as a table.

mod causes;
mod chips;
mod export;
mod footer;
mod handle;
mod header;
mod input;
mod insights;
mod notices;
mod rehearsal;
mod results;
mod rows;
mod seek;
mod state;
mod strip;

use std::rc::Rc;

pub use handle::LogHandle;
use leptos::prelude::*;
use state::Log;
use state::ViewState;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::Settings;
use super::browser::source_of;
use super::frame::frame;
use super::list::list;
use super::reactive::{effect, live};

/// The log of one automation.
///
/// ```no_run
/// use agent_activity_log::{ActivityLog, Settings};
/// use leptos::prelude::*;
///
/// let settings = Settings { conversation_url: "/conversations/{id}".into(), ..Settings::default() };
/// mount_to_body(move || view! { <ActivityLog src="/api/automation/v1/42/runs" filter="attention" settings /> });
/// ```
#[component]
pub fn ActivityLog(
    /// JSON text: a list response, an array of runs or one run. An empty string shows the log as loading.
    #[prop(optional, into)]
    runs: Signal<String>,
    /// The service's list URL. The log then pages and polls, and ignores `runs`.
    #[prop(optional, into)]
    src: Signal<String>,
    /// A run to find, open and scroll to, once.
    #[prop(optional, into)]
    run_id: Signal<String>,
    /// Badge keys or `attention`, separated by spaces.
    #[prop(optional, into)]
    filter: Signal<String>,
    #[prop(optional, into)] query: Signal<String>,
    /// A recurring cause, as `activity-change` reports it.
    #[prop(optional, into)]
    cause: Signal<String>,
    /// `log` or `results`.
    #[prop(optional, into)]
    view: Signal<String>,
    /// The order of the results view: `time`, `badge` or `field:<key>`, with a leading `-` for descending.
    #[prop(optional, into)]
    sort: Signal<String>,
    /// JSON Schema of the custom fields, as JSON text.
    #[prop(optional, into)]
    result_schema: Signal<String>,
    #[prop(optional, into)] settings: Signal<Settings>,
    #[prop(optional)] handle: Option<LogHandle>,
) -> impl IntoView {
    frame(settings, "al al-block al-log", &|env| {
        let log = Log::new(env, result_schema);
        follow(log, filter, |state| &mut state.filter);
        follow(log, query, |state| &mut state.query);
        follow(log, cause, |state| &mut state.cause);
        follow(log, view, |state| &mut state.view);
        follow(log, sort, |state| &mut state.sort);
        input::connect(log, runs, src);
        seek::connect(log, run_id);
        handle.inspect(|handle| handle.attach(log));
        rehearsal::rehearse(log);
        body(log)
    })
}

/// The user can change the view too, so a prop is copied only when it changes.
fn follow(log: Log, prop: Signal<String>, field: fn(&mut ViewState) -> &mut String) {
    effect(move || {
        let value = prop.get();
        log.view.maybe_update(|state| std::mem::replace(field(state), value.clone()) != value);
    });
}

fn body(log: Log) -> AnyView {
    let focus_search = move |key: KeyboardEvent| {
        let is_shortcut = key.key() == "/" && !key.ctrl_key() && !key.meta_key() && source_of(&key, "input").is_none();
        let search = || log.env.root.get_untracked()?.query_selector("input").ok()?;
        if let Some(search) = is_shortcut.then(search).flatten() {
            key.prevent_default();
            key.stop_propagation();
            let _ = search.unchecked_ref::<HtmlElement>().focus();
        }
    };
    let runs = move || match log.shows_results.get() {
        true => untrack(|| results::results(log)),
        false => untrack(|| list(log.env, "list", Rc::new(rows::LogRows::of_log(log)), log.reveal)),
    };
    view! {
        <div class="al-card" role="group" aria-label=log.env.say("log.title") tabindex="-1" on:keydown=focus_search>
            {header::header(log)}
            {live(move || log.shows_insights.get().then(|| insights::insights(log)).into_any())}
            {notices::notices(log)}
            {live(move || rows::new_runs_button(log))}
            {live(runs)}
            {live(move || footer::footer(log))}
            <div class="al-unseen" role="status">{live(move || log.announcement.get())}</div>
        </div>
    }
    .into_any()
}
