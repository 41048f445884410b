//! The frame of a component that shows one run.

use leptos::prelude::*;

use super::Settings;
use super::env::Env;
use super::frame::frame;
use super::notice::notice;
use super::reactive::{effect, live};
use crate::run::Run;
use crate::verdict::Rules;

/// Text that is not a run gets a notice, and the last good run stays.
pub(super) fn single(
    json: Signal<String>,
    settings: Signal<Settings>,
    class: &'static str,
    draw: fn(Env, RwSignal<Run>) -> AnyView,
) -> AnyView {
    frame(settings, class, &|env| {
        let (shown, problem) = (RwSignal::new(None::<RwSignal<Run>>), RwSignal::new(None));
        let owner = Owner::current().unwrap_or_default();
        effect(move || {
            let run = json.with(|json| (!json.is_empty()).then(|| json.parse::<Run>())).transpose();
            let rules = Rules { status_map: settings.read().status_map.clone(), runs_agent: false };
            let run = run.map(|run| run.map(|run| rules.apply(run)));
            problem.set(run.clone().err());
            match (run, shown.get_untracked()) {
                (Ok(Some(run)), Some(shown)) => shown.set(run),
                (Ok(run), _) => shown.set(run.map(|run| owner.with(|| RwSignal::new(run)))),
                (Err(error), _) => env.emit_error("input", &error.message(&env.locale.read_untracked().words)),
            }
        });
        view! {
            {live(move || problem.read().as_ref().map(|error| notice(error.message(&env.locale.read().words), None)))}
            {live(move || shown.get().map(|run| untrack(|| draw(env, run))))}
        }
        .into_any()
    })
}
