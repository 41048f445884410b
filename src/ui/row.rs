//! One run: its time, line, figures and badge, with its details underneath.

use leptos::prelude::*;

use super::Settings;
use super::badge::run_badge;
use super::clock::ticking_now;
use super::conversation::conversation_link;
use super::env::Env;
use super::opening::{InLog, Opening, expandable};
use super::reactive::{live, memo};
use super::single::single;
use super::summary::{Fit, summary};
use crate::run::{Run, RunStatus, Time};
use crate::service::now;
use crate::verdict::verdict;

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
    /// The run as JSON text, or an empty string while there is none.
    #[prop(into)]
    run: Signal<String>,
    #[prop(optional, into)] settings: Signal<Settings>,
) -> impl IntoView {
    single(run, settings, "al al-block", |env, run| row(env, run, None))
}

pub(super) fn row(env: Env, run: RwSignal<Run>, log: Option<InLog>) -> AnyView {
    let (opening, fit) = (Opening::new(env, run, log), Fit::new(env));
    let shows_summary = memo(move || env.row_state(run.read().id()).shows_summary);
    let head = move || {
        let (run, locale) = (run.get(), env.locale.get());
        let now = if run.status() == RunStatus::Running { ticking_now() } else { now() };
        let (lifecycle, query) = (run.lifecycle(), log.and_then(|log| log.criteria.read().query.clone()));
        let time = locale.time(lifecycle.time());
        view! {
            <time class="al-time" part="time" datetime=lifecycle.time().map(Time::iso)>{time.clone()}</time>
            {run_badge(&run, &locale.words)}
            {summary(env, &run, &verdict(&run, now), shows_summary.get(), fit, query.as_ref())}
            <span class="al-duration">{lifecycle.elapsed(now).map(|millis| locale.duration(millis))}</span>
            <span class="al-cost">{lifecycle.cost.map(|cost| locale.dollars(cost))}</span>
            {conversation_link(env, &run)}
            {opening.button(&time)}
        }
        .into_any()
    };
    expandable(opening, if log.is_some() { "listitem" } else { "group" }, "al-head", live(head))
}
