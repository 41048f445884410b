//! The latest runs as small bars: height for duration, and a mark as well as a colour for the verdict.

use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent};

use crate::run::Run;
use crate::state::{Clock, Locale, Viewing};
use crate::ui::kit::{Remark, source_of};
use crate::ui::run::Pill;
use crate::verdict::{BadgeKind, verdict};

const BARS: usize = 24;
/// Heights come in steps, each a class, since a strict policy forbids `style` attributes.
const STEPS: [&str; 6] = ["al-h0", "al-h1", "al-h2", "al-h3", "al-h4", "al-h5"];

/// A list box with one tab stop: bars this small would be hard targets, and their rows do the same job.
#[component]
pub fn Strip(viewing: Viewing) -> impl IntoView {
    let locale = expect_context::<Locale>();
    // Newest first.
    let runs = Memo::new(move |_| {
        let (shown, history) = (viewing.shown.read(), viewing.history.read());
        shown
            .newest_first()
            .iter()
            .take(BARS)
            .filter_map(|position| history.get(*position).cloned())
            .collect::<Vec<_>>()
    });
    // By id, so that a new run leaves the same one chosen.
    let chosen = RwSignal::new(None::<String>);
    let index = Memo::new(move |_| runs.read().iter().position(|run| Some(run.id()) == chosen.read().as_deref()));
    let id_at = move |index: Option<usize>| Some(runs.read_untracked().get(index?)?.id().to_owned());
    let choose = move |index| chosen.set(id_at(index));
    let go = move |index| {
        choose(None);
        id_at(index).inspect(|id| viewing.go_to(id, true));
    };
    let bar_at = |event: &Event| source_of(event, "[role=option]")?.id().strip_prefix("al-bar-")?.parse().ok();
    let on_key = move |key: KeyboardEvent| {
        let (at, last) = (index.get_untracked().unwrap_or(0), runs.read_untracked().len().saturating_sub(1));
        let older = if locale.is_right_to_left() { "ArrowRight" } else { "ArrowLeft" };
        match &*key.key() {
            name if name == older => choose(Some((at + 1).min(last))),
            "ArrowLeft" | "ArrowRight" => choose(Some(at.saturating_sub(1))),
            "Home" => choose(Some(last)),
            "End" => choose(Some(0)),
            "Escape" => choose(None),
            "Enter" | " " => go(Some(at)),
            _ => return,
        }
        key.prevent_default();
    };
    view! {
        <div
            class="al-strip"
            on:mouseover=move |event| _ = bar_at(&event).map(|index| choose(Some(index)))
            on:mouseleave=move |_| choose(None)
            on:focusin=move |_| choose(index.get_untracked().or(Some(0)))
            on:focusout=move |_| choose(None)
            on:click=move |event| go(bar_at(&event))
            on:keydown=on_key
        >
            <div
                class="al-bars"
                part="strip"
                role="listbox"
                tabindex="0"
                hidden=move || runs.read().is_empty()
                aria-orientation="horizontal"
                aria-label=locale.text("strip.label")
                aria-activedescendant=move || index.get().map(|index| format!("al-bar-{index}"))
            >
                {move || view! { <Bars runs=runs.get() chosen=index.get() /> }}
            </div>
            {move || Some(view! { <Tooltip run=runs.read().get(index.get()?)?.clone() /> })}
        </div>
    }
}

#[component]
fn Bars(runs: Vec<Run>, chosen: Option<usize>) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let durations: Vec<f64> = runs.iter().map(|run| run.lifecycle().duration().unwrap_or(0) as f64).collect();
    let longest = durations.iter().copied().fold(1.0, f64::max);
    let bar = |(index, (run, duration)): (usize, (&Run, f64))| {
        view! {
            <div
                class=STEPS.get((duration / longest * (STEPS.len() - 1) as f64).round() as usize).copied()
                id=format!("al-bar-{index}")
                role="option"
                data-tone=BadgeKind::of(run).key()
                aria-label=locale.run_name(run)
                aria-selected=(chosen == Some(index)).then_some("true")
            ></div>
        }
    };
    runs.iter().zip(durations).enumerate().rev().map(bar).collect_view()
}

#[component]
fn Tooltip(run: Run) -> impl IntoView {
    let (locale, lifecycle) = (expect_context::<Locale>(), run.lifecycle());
    let verdict = verdict(&run, expect_context::<Clock>().now());
    view! {
        <div class="al-tip" part="tooltip" aria-hidden="true">
            <div class="al-bar">
                <Pill badge=verdict.badge />
                {locale.time(lifecycle.time())}
                {lifecycle.duration().map(|millis| view! { <Remark text=locale.duration(millis) /> })}
            </div>
            <div class="al-clamp" dir="auto">{verdict.text(locale.words())}</div>
        </div>
    }
}
