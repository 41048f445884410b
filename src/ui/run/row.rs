//! One run: its time, line, figures and badge, with its details underneath.

use leptos::prelude::*;

use super::badge::RunBadge;
use super::conversation::ConversationLink;
use super::expandable::{DetailsToggle, Expandable, RowItem};
use super::summary::Summary;
use crate::history::Zone;
use crate::run::{Run, RunStatus, Time};
use crate::state::{Clock, Locale};

#[component]
pub fn Row(item: Signal<RowItem>, role: &'static str, on_toggle: Callback<Run>) -> impl IntoView {
    let (locale, clock) = (expect_context::<Locale>(), expect_context::<Clock>());
    let run = Memo::new(move |_| item.read().run.clone());
    let now =
        Signal::derive(move || if run.read().status() == RunStatus::Running { clock.ticking() } else { clock.now() });
    let duration =
        move || run.read().lifecycle().elapsed(now.get()).map(|millis| locale.duration(millis)).unwrap_or_default();
    let facts = move || {
        let run = run.get();
        let lifecycle = run.lifecycle();
        let (time, cost) = (lifecycle.time(), lifecycle.cost);
        // A run can start on the day after it was created.
        let under_its_day = time.filter(|time| item.read_untracked().day == Some(locale.day_of(*time)));
        let in_full = locale.time(time);
        let text = under_its_day.map_or_else(|| in_full.clone(), |time| locale.time_of_day(time));
        view! {
            <time class="al-time" part="time" datetime=time.map(Time::iso) title=in_full>{text}</time>
            <RunBadge run />
            <span class="al-cost">{cost.map(|cost| locale.dollars(cost))}</span>
        }
    };
    view! {
        <Expandable item run role head_class="al-head" on_toggle>
            {facts}
            <Summary item run now />
            <span class="al-duration">{duration}</span>
            <ConversationLink run />
            <DetailsToggle />
        </Expandable>
    }
}
