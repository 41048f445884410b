//! The figures of a period, each against the period before.

use leptos::prelude::*;

use crate::history::Insights;
use crate::state::Locale;
use crate::ui::kit::{Remark, Term};

/// A figure's label, how it is worked out, and how it is written.
type Figure = (&'static str, fn(&Insights) -> Option<f64>, fn(Locale, f64) -> String);

const FIGURES: [Figure; 5] = [
    ("insights.task-success", Insights::task_success, Locale::percent),
    ("insights.run-completion", Insights::run_completion, Locale::percent),
    (
        "insights.median",
        |it| it.median_duration.map(|millis| millis as f64),
        |locale, millis| locale.duration(millis as i64),
    ),
    ("insights.cost", Insights::total_cost, Locale::dollars),
    ("insights.cost-per-run", Insights::cost_per_run, Locale::dollars),
];

#[component]
pub fn Figures(insights: Insights, before: Option<Insights>) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let share = |part| {
        Some(
            locale
                .format("insights.share", &[("part", &locale.count(part)), ("whole", &locale.count(insights.judged))]),
        )
    };
    let priced = insights.total_cost().map(|_| locale.counted("insights.runs", insights.runs_with_cost));
    let notes = [share(insights.succeeded), share(insights.completed), None, priced, None];
    let figure = |((label, of, write), note): (Figure, Option<String>)| {
        let change = of(&insights).zip(before.as_ref().and_then(of)).map(|(now, then)| {
            let change = [if now < then { "−" } else { "+" }, &write(locale, (now - then).abs())].concat();
            locale.format("insights.change", &[("change", &change), ("before", &write(locale, then))])
        });
        (label, of(&insights).map(|value| write(locale, value)), [note, change])
    };
    let last_success =
        ("insights.last-success", insights.last_success.map(|time| locale.time(Some(time))), [None, None]);
    let term = |(label, value, notes): (&str, Option<String>, [Option<String>; 2])| {
        let notes = notes.into_iter().flatten().map(|text| view! { <Remark text /> }).collect_view();
        view! { <Term name=locale.text(label)>{value.unwrap_or_else(|| "—".into())} {notes}</Term> }
    };
    view! { <dl class="al-figures">{FIGURES.into_iter().zip(notes).map(figure).chain([last_success]).map(term).collect_view()}</dl> }
}
