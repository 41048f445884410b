//! What the details open with: why the run needs attention, and what to do.

use leptos::prelude::*;

use crate::run::Run;
use crate::state::Locale;
use crate::ui::kit::{Linked, Markdown};
use crate::verdict::{Cause, NextStep, Origin};

#[component]
pub fn Reason(run: Run) -> impl IntoView {
    let (words, cause) = (expect_context::<Locale>().words(), Cause::of(&run));
    let step = NextStep::of(&run, &cause, words)?;
    let (title, line) = cause.headline(&run, words);
    // The agent's words are in the Task layer, while a system error's line may lie deep in its output.
    let line = if cause.origin == Origin::System { line } else { String::new() };
    Some(view! {
        <div class="al-reason" part="reason">
            <div class="al-title" dir="auto">{title}</div>
            <div class="al-clamp" dir="auto"><Linked text=line /></div>
            <div class="al-next" part="next-step"><strong>{step.title(words)}</strong> <Markdown text=step.text /></div>
        </div>
    })
}
