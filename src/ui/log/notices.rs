//! What stands between the reader and a true list.

use leptos::prelude::*;

use crate::run::Switch;
use crate::service::Fault;
use crate::state::{Clock, Exporter, Loading, Locale, Runs, Whereabouts, moment};
use crate::text::Excerpt;
use crate::ui::kit::icon::CROSS;
use crate::ui::kit::{Button, Notice};
use crate::verdict::without_tags;

#[component]
pub fn Notices(
    runs: Runs,
    loading: Loading,
    exporter: Exporter,
    whereabouts: Whereabouts,
    has_bad_schema: Signal<bool>,
    complaint: Signal<Option<String>>,
) -> impl IntoView {
    let (locale, listing) = (expect_context::<Locale>(), runs.listing);
    let words = locale.words();
    let unreadable = move || listing.read().read_error.as_ref().map(|error| error.message(words));
    let rejected = move || {
        let rejected = &listing.read().rejected;
        let (index, reason) = rejected.iter().min_by_key(|(index, _)| *index)?;
        let first =
            locale.format("input.first", &[("position", &locale.count(index + 1)), ("reason", reason.message(words))]);
        Some([locale.counted("input.rejected", rejected.len()), first].join(" "))
    };
    let contested = move || {
        let ids = Excerpt::of(&runs.history.read().contested_ids().join(", ")).text;
        (!ids.is_empty()).then(|| locale.format("input.same-id", &[("ids", &ids)]))
    };
    let missing = move || {
        let id = Excerpt::of(&whereabouts.missing_run(runs)?).text;
        Some(
            locale.format(if runs.coverage().is_complete { "seek.missing" } else { "seek.not-loaded" }, &[("id", &id)]),
        )
    };
    let not_exported =
        move || Some(locale.format("export.failed", &[("reason", &exporter.failure.get()?.fault.message(words))]));
    let off = move || match runs.automation.read().as_ref()?.switch() {
        Switch::On => None,
        Switch::Draft => Some(locale.text("disabled.draft").into()),
        Switch::OffByUser => Some(locale.text("disabled.by-user").into()),
        Switch::OffByService(reason) => {
            Some(locale.format("disabled.by-service", &[("reason", &Excerpt::of(&without_tags(&reason)).text)]))
        }
    };
    view! {
        <FaultNotice runs loading />
        <Notice kind="input" message=unreadable />
        <Notice kind="input" message=complaint />
        <Notice kind="entries" message=rejected />
        <Notice kind="entries" message=contested />
        <Notice kind="run-not-found" message=missing />
        <Notice kind="export" message=not_exported>
            <Button class="al-quiet" icon=CROSS label=locale.text("fault.dismiss").to_owned() on_press=move || exporter.failure.set(None) />
        </Notice>
        <Notice kind="schema" message=move || has_bad_schema.get().then(|| locale.text("results.bad-schema").to_owned()) />
        <Notice kind="time-zone" message=move || locale.unknown_zone().map(|zone| locale.format("input.zone", &[("zone", zone)])) />
        <Notice message=off />
    }
}

#[component]
fn FaultNotice(runs: Runs, loading: Loading) -> impl IntoView {
    let (locale, clock) = (expect_context::<Locale>(), expect_context::<Clock>());
    let progress = Memo::new(move |_| runs.listing.read().progress.clone());
    let kind = Signal::derive(move || progress.read().fault.as_ref().map_or("", Fault::key));
    let message = Signal::derive(move || progress.read().fault.as_ref().map(|fault| fault.message(locale.words())));
    let age = move || {
        clock.ticking();
        let age = locale.duration((moment() - progress.read().answered_at?).max(1_000.0) as i64);
        Some(locale.format("fault.age", &[("age", &age)]))
    };
    view! {
        <Notice kind message>
            <span class="al-remark">{age}</span>
            <Button text=locale.text("fault.retry") busy=Signal::derive(move || progress.read().is_retrying) on_press=move || loading.retry() />
        </Notice>
    }
}
