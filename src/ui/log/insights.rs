//! Rates, figures and outcomes by day.

use leptos::prelude::*;

use super::causes::causes;
use super::state::Log;
use crate::history::{Counts, Filter, History, Insights, outcomes_by_day};
use crate::run::Run;
use crate::ui::details::{term, term_list};
use crate::ui::locale::Locale;
use crate::ui::notice::remark;
use crate::verdict::BadgeKind;

const DAYS: usize = 14;

pub(in crate::ui) fn insights(log: Log) -> AnyView {
    let (history, locale) = (log.history.read(), log.env.locale.read());
    let scope = log.partial_scope().unwrap_or_else(|| locale.counted("scope.all", history.len()));
    view! {
        <div class="al-insights" part="insights" role="group" aria-label=locale.text("insights.title")>
            {figures(&Insights::of(&history), &locale)}
            {by_day(&history, &locale)}
            {causes(log)}
            {remark([scope, locale.text("insights.method")].join(" · "))}
        </div>
    }
    .into_any()
}

pub(super) fn titled(title: String, content: AnyView) -> AnyView {
    view! { <div class="al-captioned"><h3>{title}</h3> {content}</div> }.into_any()
}

fn figures(insights: &Insights, locale: &Locale) -> AnyView {
    let figure = |label, value: Option<String>, note: Option<String>| {
        term(locale.text(label), (value.unwrap_or_else(|| "—".into()), note.map(remark)).into_any())
    };
    let rate = |label, part| {
        let share = [("part", &*locale.count(part)), ("whole", &locale.count(insights.judged))];
        let note = locale.words.format("insights.share", &share);
        figure(label, (insights.judged > 0).then(|| locale.percent(part, insights.judged)), Some(note))
    };
    let has_cost = insights.runs_with_cost > 0;
    let figures = vec![
        rate("insights.task-success", insights.succeeded),
        rate("insights.run-completion", insights.completed),
        figure("insights.median", insights.median_duration.map(|millis| locale.duration(millis)), None),
        figure(
            "insights.cost",
            has_cost.then(|| locale.dollars(insights.cost)),
            has_cost.then(|| locale.counted("insights.runs", insights.runs_with_cost)),
        ),
        figure("insights.last-success", insights.last_success.map(|time| locale.time(Some(time))), None),
    ];
    term_list("al-figures", figures)
}

fn by_day(history: &History, locale: &Locale) -> Option<AnyView> {
    let starts = locale.day_starts(history.get(0).and_then(Run::created_at)?, DAYS);
    let days = outcomes_by_day(history, &starts);
    let busiest = days.iter().map(|counts| counts.of(Filter::default())).max()?.max(1);
    let parts = |counts: &Counts| {
        let (attention, successful) = (counts.of(Filter::attention()), counts.of(Filter::only(BadgeKind::Successful)));
        [
            ("al-day-other", "insights.other", counts.of(Filter::default()) - attention - successful),
            ("al-day-attention", "filter.attention", attention),
            ("al-day-successful", "badge.successful", successful),
        ]
    };
    let day = |(start, counts)| {
        let (name, parts) = (locale.day(start), parts(counts));
        let said = parts
            .iter()
            .rev()
            .map(|(_, key, count)| [" · ", locale.words.get(key), " ", &locale.count(*count)].concat());
        let label = name.clone() + &said.collect::<String>();
        let blocks = parts.into_iter().filter(|(.., count)| *count > 0).map(|(class, _, count)| {
            view! { <i class=class style:height=format!("{}%", count * 100 / busiest)></i> }.into_any()
        });
        view! {
            <div role="img" aria-label=label.clone() title=label><div>{blocks.collect::<Vec<_>>()}</div> {remark(name)}</div>
        }
        .into_any()
    };
    let key = |(class, key, _)| view! { <span class=class>{locale.text(key)}</span> }.into_any();
    let columns: Vec<_> = starts.iter().copied().zip(&days).rev().map(day).collect();
    let legend: Vec<_> = parts(&Counts::default()).into_iter().rev().map(key).collect();
    let chart = view! { <div class="al-days">{columns}</div> <div class="al-legend">{legend}</div> };
    Some(titled(locale.text("insights.by-day"), chart.into_any()))
}
