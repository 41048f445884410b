//! Rates, figures and outcomes by day.

use leptos::prelude::*;

use super::causes::Causes;
use crate::history::{Counts, Day, Filter, Insights, Zone, outcomes_by_day};
use crate::state::{Clock, Locale, Viewing};
use crate::ui::kit::{Remark, Term};
use crate::verdict::BadgeKind;

#[component]
pub fn InsightsPanel(viewing: Viewing) -> impl IntoView {
    let (locale, clock) = (expect_context::<Locale>(), expect_context::<Clock>());
    let insights = Memo::new(move |_| Insights::of(&viewing.history.read(), viewing.shown.read().in_scope()));
    let days = Memo::new(move |_| {
        let (history, shown) = (viewing.history.read(), viewing.shown.read());
        outcomes_by_day(&history, shown.in_scope(), viewing.coverage(), &locale, clock.by_the_minute())
    });
    let scope = move || {
        let over = locale.counted("scope.over", viewing.shown.read().in_scope().len());
        let partial = locale.partial_scope(viewing.coverage());
        [Some(&*over), partial.as_deref(), Some(locale.text("insights.method"))]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" · ")
    };
    view! {
        <div class="al-insights" part="insights" role="group" aria-label=locale.text("insights.title")>
            {move || view! { <Figures insights=insights.get() /> }}
            {move || view! { <Days days=days.get() /> }}
            <Causes viewing />
            <span class="al-remark">{scope}</span>
        </div>
    }
}

#[component]
fn Figures(insights: Insights) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let rate = |label, part| {
        let note = locale
            .format("insights.share", &[("part", &locale.count(part)), ("whole", &locale.count(insights.judged))]);
        (label, (insights.judged > 0).then(|| locale.percent(part, insights.judged)), Some(note))
    };
    let has_cost = insights.runs_with_cost > 0;
    let figures = [
        rate("insights.task-success", insights.succeeded),
        rate("insights.run-completion", insights.completed),
        ("insights.median", insights.median_duration.map(|millis| locale.duration(millis)), None),
        (
            "insights.cost",
            has_cost.then(|| locale.dollars(insights.cost)),
            has_cost.then(|| locale.counted("insights.runs", insights.runs_with_cost)),
        ),
        ("insights.last-success", insights.last_success.map(|time| locale.time(Some(time))), None),
    ];
    let figure = |(label, value, note): (&str, Option<String>, Option<String>)| {
        view! { <Term name=locale.text(label)>{value.unwrap_or_else(|| "—".into())} {note.map(|text| view! { <Remark text /> })}</Term> }
    };
    view! { <dl class="al-figures">{figures.into_iter().map(figure).collect_view()}</dl> }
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

/// A day that is not loaded has no counts.
#[component]
fn Days(days: Vec<(Day, Option<Counts>)>) -> impl IntoView {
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
            <div role="img" title=label.clone() aria-label=label.clone() data-unknown=counts.is_none().then_some("")>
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
