//! Recurring causes, each a button that filters.

use leptos::prelude::*;

use crate::history::{CauseGroup, recurring_causes};
use crate::state::{Locale, Viewing};
use crate::ui::kit::{Button, Remark, When};
use crate::ui::run::Pill;
use crate::verdict::{BadgeKind, Cause, CauseId, Origin};

/// How many causes are shown at first, and how many more with each click.
const CAUSES_AT_ONCE: usize = 8;

#[component]
pub fn Causes(viewing: Viewing) -> impl IntoView {
    let (locale, all) = (
        expect_context::<Locale>(),
        Memo::new(move |_| recurring_causes(&viewing.history.read(), viewing.shown.read().in_scope())),
    );
    let limit = RwSignal::new(CAUSES_AT_ONCE);
    let ids = Memo::new(move |_| all.read().iter().take(limit.get()).map(|it| it.id).collect::<Vec<_>>());
    let rest = move || all.read().len().saturating_sub(limit.get());
    view! {
        <div class="al-captioned" hidden=move || ids.read().is_empty()>
            <h3>{locale.text("causes.title")}</h3>
            {move || ids.get().into_iter().map(|id| view! { <CauseButton viewing all id /> }).collect_view()}
            <When is={move || rest() > 0}>
                <Button class="al-link" on_press=move || *limit.write() += CAUSES_AT_ONCE>
                    {move || locale.format("causes.more", &[("count", &locale.count(rest()))])}
                </Button>
            </When>
        </div>
    }
}

#[component]
fn CauseButton(viewing: Viewing, all: Memo<Vec<CauseGroup>>, id: CauseId) -> impl IntoView {
    let pressed = move || viewing.view.read().cause == Some(id);
    view! {
        <Button class="al-cause" part="cause" pressed on_press=move || viewing.pick_cause((!pressed()).then_some(id))>
            {move || Some(view! { <CauseFacts group=all.read().iter().find(|group| group.id == id)?.clone() /> })}
        </Button>
    }
}

#[component]
fn CauseFacts(group: CauseGroup) -> impl IntoView {
    let (locale, cause) = (expect_context::<Locale>(), Cause::of(&group.newest));
    let (title, line) = cause.headline(&group.newest, locale.words());
    let origin = locale.text(if cause.origin == Origin::Agent { "causes.agent" } else { "causes.system" });
    let (class, state) =
        if group.is_still_happening() { ("al-ongoing", "causes.ongoing") } else { ("al-remark", "causes.stopped") };
    let first = group.oldest.lifecycle().time().map_or_else(|| locale.time(None), |time| locale.day(time));
    let last = locale.time(group.newest.lifecycle().time());
    let seen =
        if group.count == 1 { last } else { locale.format("causes.seen", &[("first", &first), ("last", &last)]) };
    view! {
        <b>{locale.count(group.count)}</b>
        <div class="al-title" dir="auto">{title}</div>
        <div class="al-clamp" dir="auto">{line}</div>
        <div class="al-bar">
            <Remark text=origin />
            <span class=class>{locale.text(state)}</span>
            <Remark text=seen />
        </div>
        <svg class="al-trend" viewBox="0 0 70 20" aria-hidden="true"><path d=bars(&group.trend) /></svg>
        <Pill badge=BadgeKind::of(&group.newest) />
    }
}

/// A path with an upright stroke for each count, and a dot for none.
fn bars(counts: &[usize]) -> String {
    let most = counts.iter().fold(1, |most, count| most.max(*count));
    let height = |count: usize| if count == 0 { 1 } else { 4 + count * 16 / most };
    counts.iter().enumerate().map(|(step, count)| format!("M{} 20v-{}", step * 5 + 2, height(*count))).collect()
}
