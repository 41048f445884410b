//! Everything about one run, with its three layers apart.

mod actions;
mod layers;
mod logs;
mod tools;

pub(super) use actions::ActionState;
pub(super) use layers::{term, term_list};
use leptos::prelude::*;

use super::Settings;
use super::env::Env;
use super::reactive::live;
use super::single::single;
use crate::run::Run;

/// The Run, Task and System layers of one run.
///
/// ```no_run
/// use agent_activity_log::DetailsPanel;
/// use leptos::prelude::*;
///
/// let run = r#"{"id": "1", "status": "SKIPPED", "error_detail": "Automation disabled"}"#;
/// mount_to_body(move || view! { <DetailsPanel run=run /> });
/// ```
#[component]
pub fn DetailsPanel(
    /// The run as JSON text, or an empty string while there is none.
    #[prop(into)]
    run: Signal<String>,
    #[prop(optional, into)] settings: Signal<Settings>,
) -> impl IntoView {
    single(run, settings, "al al-block", details)
}

pub(super) fn details(env: Env, run: RwSignal<Run>) -> AnyView {
    view! {
        <div class="al-details" part="details">
            {live(move || layers::run_layer(&run.read(), &env.locale.read()))}
            {live(move || layers::task_layer(&run.read(), &env.locale.read()))}
            {live(move || layers::system_layer(&run.read(), &env.locale.read()))}
            {logs::logs(env, run)}
            {tools::tools(env, run)}
        </div>
    }
    .into_any()
}
