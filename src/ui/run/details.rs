//! Everything about one run, with its three layers apart.

use leptos::html::Div;
use leptos::prelude::*;

use super::layers::{RunLayer, SystemLayer, TaskLayer};
use super::logs::Logs;
use super::reason::Reason;
use super::tools::Tools;
use crate::run::Run;
use crate::state::{Config, Held};
use crate::ui::kit::{When, hand_on_focus};

#[component]
pub fn Details(run: Memo<Run>, held: Memo<Held>) -> impl IntoView {
    let config = expect_context::<StoredValue<Config>>();
    // So that a change to another layer leaves the links here, and the focus on them, alone.
    let task = Memo::new_with_compare(move |_| run.get(), |one, other| one.map(Run::task) != other.map(Run::task));
    let node = NodeRef::<Div>::new();
    hand_on_focus(move || Some(node.try_get_untracked()??.into()));
    view! {
        <div class="al-details" part="details" tabindex="-1" node_ref=node>
            {move || view! { <Reason run=run.get() /> <RunLayer run=run.get() /> }}
            {move || view! { <TaskLayer run=task.get() /> }}
            <When is=move || run.read().system().is_some()>
                <SystemLayer run />
            </When>
            <When is=move || config.read_value().has_logs && run.read().command_id().is_some()>
                <Logs run held />
            </When>
            <Tools run held />
        </div>
    }
}
