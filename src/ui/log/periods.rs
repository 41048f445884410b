//! Choosing the period: a preset, a month or a range of days.

use leptos::prelude::*;

use crate::history::{Day, Period, Zone};
use crate::run::Time;
use crate::state::{Clock, Locale, Viewing};
use crate::ui::kit::Button;
use crate::ui::kit::icon::CALENDAR;

const MONTHS: usize = 6;

#[component]
pub fn PeriodButton(viewing: Viewing, is_open: RwSignal<bool>) -> impl IntoView {
    let (locale, clock) = (expect_context::<Locale>(), expect_context::<Clock>());
    view! {
        <Button class="al-quiet" part="period" icon=CALENDAR expanded=is_open on_press=move || *is_open.write() ^= true>
            {move || locale.period(&viewing.view.read().period, clock.now())}
        </Button>
    }
}

#[component]
pub fn Periods(viewing: Viewing) -> impl IntoView {
    let (locale, now) = (expect_context::<Locale>(), expect_context::<Clock>().now());
    let choose = move |period: &Period| viewing.change(&|view| view.period = period.clone());
    let months = std::iter::successors(Some(locale.day_of(now)), |day| Some(day.month_before())).take(MONTHS);
    let periods = ["all", "7d", "30d"].into_iter().filter_map(Period::parse).chain(months.map(Period::of_month));
    let choice = move |period: Period| {
        let (name, chosen) = (locale.period(&period, now), period.clone());
        let pressed = move || viewing.view.read().period == chosen;
        view! { <Button class="al-chip" pressed on_press=move || choose(&period)>{name}</Button> }
    };
    let dates = move || {
        let span = viewing.wanted.read().criteria.span;
        let last = span.until.map(|until| Time::from_millis(until.millis() - 1));
        [span.from, last].map(|time| time.map(|time| locale.day_of(time)).map(Day::iso).unwrap_or_default())
    };
    let end = move |(index, label): (usize, &str)| {
        let date = move |index: usize| dates().into_iter().nth(index).unwrap_or_default();
        let on_change = move |event| {
            let mut dates = dates();
            dates.get_mut(index).into_iter().for_each(|date| *date = event_target_value(&event));
            // Half a typed year, or a range that is backwards for now, changes nothing.
            Period::parse(&dates.join("..")).inspect(choose);
        };
        view! { <label>{locale.text(label)} <input type="date" prop:value=move || date(index) on:change=on_change /></label> }
    };
    view! {
        <div class="al-periods" role="group" aria-label=locale.text("period.label")>
            {periods.map(choice).collect_view()}
            <div class="al-bar">{["period.from", "period.to"].into_iter().enumerate().map(end).collect_view()}</div>
        </div>
    }
}
