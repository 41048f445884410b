//! Insights: figures, outcomes by day and causes.

use leptos::prelude::*;

use super::causes::Causes;
use super::figures::Figures;
use crate::history::{Counts, Day, Filter, Insights, Period, Zone, outcomes_by_day};
use crate::state::{Clock, Locale, Viewing};
use crate::ui::kit::Remark;
use crate::verdict::BadgeKind;

#[component]
pub fn InsightsPanel(viewing: Viewing) -> impl IntoView {
    let (locale, clock) = (expect_context::<Locale>(), expect_context::<Clock>());
    let compared = move || viewing.span_before.get().filter(|_| viewing.has_both_periods());
    let insights = Memo::new(move |_| {
        let (history, shown) = (viewing.history.read(), viewing.shown.read());
        let before = compared().map(|span| Insights::of(&history, shown.found_in(&history, span)));
        (Insights::of(&history, shown.in_scope(&history)), before)
    });
    let days = Memo::new(move |_| {
        let (history, shown, span) =
            (viewing.history.read(), viewing.shown.read(), viewing.wanted.read().criteria.span);
        outcomes_by_day(&history, shown.in_scope(&history), viewing.coverage(), span, &locale, clock.by_the_minute())
    });
    let scope = move || {
        let over = locale.counted("scope.over", viewing.shown.read().in_scope(&viewing.history.read()).len());
        let against = compared().map(|span| locale.format("insights.against", &[("period", &locale.span(span))]));
        let parts = [
            Some(over),
            locale.partial_scope(viewing.coverage()),
            against,
            Some(locale.text("insights.method").into()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    };
    view! {
        <div class="al-insights" part="insights" role="group" aria-label=locale.text("insights.title")>
            {move || view! { <Figures insights=insights.get().0 before=insights.get().1 /> }}
            {move || view! { <Days viewing days=days.get() /> }}
            <Causes viewing />
            <span class="al-remark">{scope}</span>
        </div>
    }
}

/// A day's bar from the bottom up: each part's class, label and count.
fn parts(counts: Counts) -> [(&'static str, &'static str, usize); 3] {
    let (attention, successful) = (counts.of(Filter::attention()), counts.of(Filter::only(BadgeKind::Successful)));
    [
        ("al-day-successful", "badge.successful", successful),
        ("al-day-attention", "filter.attention", attention),
        ("al-day-other", "insights.other", counts.of(Filter::default()) - attention - successful),
    ]
}

/// A day that is not loaded has no counts. A click chooses a day, which the keyboard does by its date.
#[component]
fn Days(viewing: Viewing, days: Vec<(Day, Option<Counts>)>) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let busiest =
        days.iter().filter_map(|(_, counts)| Some(counts.as_ref()?.of(Filter::default()))).fold(1, usize::max);
    let day = |(day, counts): (Day, Option<Counts>)| {
        let start = locale.start_of(day);
        let say = |counts| {
            parts(counts).map(|(_, key, count)| [locale.text(key), &locale.count(count)].join(" ")).join(" · ")
        };
        let label =
            [locale.day(start), counts.map_or_else(|| locale.text("insights.not-loaded").into(), say)].join(" · ");
        let blocks = parts(counts.unwrap_or_default()).into_iter().rev().filter(|(.., count)| *count > 0);
        let block =
            |(class, _, count)| view! { <i class=class style:height=format!("{}%", count * 100 / busiest)></i> };
        view! {
            <div role="img" title=label.clone() aria-label=label.clone() data-unknown=counts.is_none().then_some("") on:click=move |_| viewing.change(&|view| view.period = Period::of_day(day))>
                <div>{blocks.map(block).collect_view()}</div>
                <Remark text=locale.day(start) />
            </div>
        }
    };
    let key = |(class, key, _)| view! { <span class=class>{locale.text(key)}</span> };
    let unknown =
        days.iter().any(|(_, counts)| counts.is_none()).then_some(("al-day-unknown", "insights.not-loaded", 0));
    view! {
        <div class="al-captioned">
            <h3>{locale.text("insights.by-day")}</h3>
            <div class="al-days">{days.into_iter().map(day).collect_view()}</div>
            <div class="al-legend">{parts(Counts::default()).into_iter().chain(unknown).map(key).collect_view()}</div>
        </div>
    }
}
