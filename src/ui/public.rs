//! The components that a Leptos app uses. Each brings its own styles, and every language.

use leptos::prelude::*;

use super::log::{Log, LogInputs};
use super::run::{Lone, Piece};
use crate::history::{Place, View};
use crate::run::Run;
use crate::state::{
    Change, DebugRequest, Event, Host, Input, LogHandle, Navigation, OutcomeEvent, Problem, Settings, languages,
};
use crate::verdict::{bundled_json, language_of};

#[derive(Clone, Copy, Default)]
struct Callbacks {
    on_outcome: Option<Callback<OutcomeEvent>>,
    on_navigate: Option<Callback<Navigation>>,
    on_debug: Option<Callback<DebugRequest>>,
    on_change: Option<Callback<Change>>,
    on_place: Option<Callback<Place>>,
    on_error: Option<Callback<Problem>>,
}

impl Callbacks {
    fn host(self, settings: Signal<Settings>) -> Host {
        let on_event = move |event| match event {
            Event::Outcome(outcome) => self.on_outcome.map(|it| it.run(outcome)),
            Event::Navigate(navigation) => self.on_navigate.map(|it| it.run(navigation)),
            Event::Debug(request) => self.on_debug.map(|it| it.run(request)),
            Event::Change(change) => self.on_change.map(|it| it.run(change)),
            Event::Place(place) => self.on_place.map(|it| it.run(place)),
            Event::Error(problem) => self.on_error.map(|it| it.run(problem)),
        };
        let add_language = |tag: &str| languages::add(tag, bundled_json(language_of(tag)));
        Host::new(settings, Callback::new(move |event| on_event(event).is_some()), add_language)
    }
}

/// The log of one automation.
///
/// ```no_run
/// use agent_activity_log::{ActivityLog, Filter, OutcomeEvent, View};
/// use leptos::prelude::*;
///
/// let view = View { filter: Filter::attention(), ..View::default() };
/// let on_outcome = |outcome: OutcomeEvent| leptos::logging::log!("{}", outcome.verdict.line);
/// mount_to_body(move || view! { <ActivityLog src="/api/automation/v1/42/runs" view on_outcome /> });
/// ```
#[component]
pub fn ActivityLog(
    /// A `Vec<Run>`, or JSON text: a list response, an array of runs or one run.
    #[prop(optional, into)]
    runs: Input<Vec<Run>>,
    /// The service's list URL. The log then pages and polls, and ignores `runs`.
    #[prop(optional, into)]
    src: Signal<String>,
    /// What to show. The user can change it too.
    #[prop(optional, into)]
    view: Signal<View>,
    /// A run to find, open and scroll to, once.
    #[prop(optional, into)]
    run_id: Signal<String>,
    /// Where to put the reader back, as `on_place` gave it.
    #[prop(optional, into)]
    place: Signal<Option<Place>>,
    /// JSON Schema of the custom fields, as JSON text.
    #[prop(optional, into)]
    result_schema: Signal<String>,
    #[prop(optional, into)] settings: Signal<Settings>,
    #[prop(optional)] handle: LogHandle,
    #[prop(optional, into)] on_outcome: Option<Callback<OutcomeEvent>>,
    /// Takes a plain click on a conversation link in the browser's stead, as a router does.
    #[prop(optional, into)]
    on_navigate: Option<Callback<Navigation>>,
    #[prop(optional, into)] on_debug: Option<Callback<DebugRequest>>,
    #[prop(optional, into)] on_change: Option<Callback<Change>>,
    #[prop(optional, into)] on_place: Option<Callback<Place>>,
    #[prop(optional, into)] on_error: Option<Callback<Problem>>,
) -> impl IntoView {
    let host = Callbacks { on_outcome, on_navigate, on_debug, on_change, on_place, on_error }.host(settings);
    view! { <Log host inputs=LogInputs { runs, src, view, run_id, place, result_schema, handle } /> }
}

/// One run as a row of the log.
///
/// ```no_run
/// use agent_activity_log::ActivityRow;
/// use leptos::prelude::*;
///
/// let run = r#"{"id": "1", "status": "FAILED", "error_detail": "Out of disk space"}"#;
/// mount_to_body(move || view! { <ActivityRow run=run /> });
/// ```
#[component]
pub fn ActivityRow(
    /// A [`Run`], or its JSON text.
    #[prop(into)]
    run: Input<Run>,
    #[prop(optional, into)] settings: Signal<Settings>,
    #[prop(optional, into)] on_navigate: Option<Callback<Navigation>>,
    #[prop(optional, into)] on_debug: Option<Callback<DebugRequest>>,
    #[prop(optional, into)] on_error: Option<Callback<Problem>>,
) -> impl IntoView {
    let host = Callbacks { on_navigate, on_debug, on_error, ..Callbacks::default() }.host(settings);
    view! { <Lone host input=run piece=Piece::Row /> }
}

/// The Run, Task and System layers of one run.
///
/// ```no_run
/// use agent_activity_log::{DetailsPanel, Run};
/// use leptos::prelude::*;
///
/// let run: Run = r#"{"id": "1", "status": "SKIPPED", "error_detail": "Automation disabled"}"#.parse().unwrap();
/// mount_to_body(move || view! { <DetailsPanel run /> });
/// ```
#[component]
pub fn DetailsPanel(
    /// A [`Run`], or its JSON text.
    #[prop(into)]
    run: Input<Run>,
    #[prop(optional, into)] settings: Signal<Settings>,
    #[prop(optional, into)] on_debug: Option<Callback<DebugRequest>>,
    #[prop(optional, into)] on_error: Option<Callback<Problem>>,
) -> impl IntoView {
    let host = Callbacks { on_debug, on_error, ..Callbacks::default() }.host(settings);
    view! { <Lone host input=run piece=Piece::Details /> }
}

/// The badge of one run.
///
/// ```no_run
/// use agent_activity_log::Badge;
/// use leptos::prelude::*;
///
/// mount_to_body(|| view! { <Badge run=r#"{"status": "RUNNING"}"# /> });
/// ```
#[component]
pub fn Badge(
    /// A [`Run`], or its JSON text.
    #[prop(into)]
    run: Input<Run>,
    #[prop(optional, into)] settings: Signal<Settings>,
    #[prop(optional, into)] on_error: Option<Callback<Problem>>,
) -> impl IntoView {
    view! { <Lone host=Callbacks { on_error, ..Callbacks::default() }.host(settings) input=run piece=Piece::Badge /> }
}
