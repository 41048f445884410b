//! The latest runs as small bars: height for duration, and a mark as well as a colour for the verdict.

use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent};

use super::state::Log;
use crate::run::Run;
use crate::service::now;
use crate::ui::badge::plain_badge;
use crate::ui::browser::source_of;
use crate::ui::focusable::focusable_by;
use crate::ui::locale::Locale;
use crate::ui::notice::remark;
use crate::ui::opening::row_name;
use crate::ui::reactive::live;
use crate::verdict::{BadgeKind, verdict};

const BARS: usize = 24;
/// Heights come in steps, each a class, since a strict policy forbids `style` attributes.
const STEPS: [&str; 6] = ["al-h0", "al-h1", "al-h2", "al-h3", "al-h4", "al-h5"];

/// A list box with one tab stop: bars this small would be hard targets, and their rows do the same job.
pub(super) fn strip(log: Log) -> AnyView {
    // Newest first.
    let runs = move || {
        let (history, shown) = (log.history.read(), log.shown.read());
        shown
            .newest_first()
            .iter()
            .take(BARS)
            .filter_map(|position| history.get(*position).cloned())
            .collect::<Vec<_>>()
    };
    let active = RwSignal::new(None::<usize>);
    let go = move |index: Option<usize>| {
        if let Some(run) = index.and_then(|index| untrack(runs).get(index).cloned()) {
            active.set(None);
            log.go_to(run.id(), true);
        }
    };
    let bar_at = |event: &Event| source_of(event, "[role=option]")?.id().strip_prefix("al-bar-")?.parse().ok();
    let on_key = move |key: KeyboardEvent| {
        let (at, last) = (active.get_untracked().unwrap_or(0), untrack(runs).len().saturating_sub(1));
        let older = if log.env.locale.read_untracked().is_right_to_left() { "ArrowRight" } else { "ArrowLeft" };
        match &*key.key() {
            name if name == older => active.set(Some((at + 1).min(last))),
            "ArrowLeft" | "ArrowRight" => active.set(Some(at.saturating_sub(1))),
            "Home" => active.set(Some(last)),
            "End" => active.set(Some(0)),
            "Escape" => active.set(None),
            "Enter" | " " => go(Some(at)),
            _ => return,
        }
        key.prevent_default();
    };
    let content = move || {
        let (runs, locale, at) = (runs(), log.env.locale.read(), active.get());
        let tip = at.and_then(|at| runs.get(at)).map(|run| tooltip(run, &locale));
        let list = view! {
            <div
                class="al-bars"
                part="strip"
                role="listbox"
                use:focusable_by=("tabindex", String::from("0"))
                hidden=runs.is_empty()
                aria-orientation="horizontal"
                aria-label=locale.text("strip.label")
                aria-activedescendant=at.filter(|at| *at < runs.len()).map(|at| format!("al-bar-{at}"))
            >
                {bars(&runs, at, &locale)}
            </div>
        };
        (list, tip).into_any()
    };
    view! {
        <div
            class="al-strip"
            on:mouseover=move |event| _ = bar_at(&event).map(|index| active.set(Some(index)))
            on:mouseleave=move |_| active.set(None)
            on:focusin=move |_| active.update(|active| *active = active.or(Some(0)))
            on:focusout=move |_| active.set(None)
            on:click=move |event| go(bar_at(&event))
            on:keydown=on_key
        >
            {live(content)}
        </div>
    }
    .into_any()
}

fn bars(runs: &[Run], active: Option<usize>, locale: &Locale) -> Vec<AnyView> {
    let lifecycles: Vec<_> = runs.iter().map(Run::lifecycle).collect();
    let longest = lifecycles.iter().filter_map(|it| it.duration()).max().unwrap_or(0).max(1);
    let bar = |(index, (run, lifecycle)): (usize, (&Run, &crate::run::Lifecycle<'_>))| {
        let step = (lifecycle.duration().unwrap_or(0) as f64 / longest as f64 * (STEPS.len() - 1) as f64).round();
        view! {
            <div
                class=STEPS.get(step as usize).copied()
                id=format!("al-bar-{index}")
                role="option"
                data-tone=BadgeKind::of(run).key()
                aria-label=row_name(run, &locale.time(lifecycle.time()), locale)
                aria-selected=(active == Some(index)).then_some("true")
            ></div>
        }
        .into_any()
    };
    runs.iter().zip(&lifecycles).enumerate().rev().map(bar).collect()
}

pub(in crate::ui) fn tooltip(run: &Run, locale: &Locale) -> AnyView {
    let (lifecycle, verdict) = (run.lifecycle(), verdict(run, now()));
    let duration = lifecycle.duration().map(|millis| remark(locale.duration(millis)));
    view! {
        <div class="al-tip" part="tooltip" aria-hidden="true">
            <div class="al-bar">{plain_badge(verdict.badge, &locale.words)} {locale.time(lifecycle.time())} {duration}</div>
            <div class="al-clamp" dir="auto">{verdict.text(&locale.words)}</div>
        </div>
    }
    .into_any()
}
