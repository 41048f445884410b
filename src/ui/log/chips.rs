//! Counts that filter, and what they cover.

use leptos::prelude::*;

use crate::history::{Counts, Coverage, Filter};
use crate::state::{Exporter, Loading, Locale, Runs, Viewing};
use crate::ui::kit::icon::CROSS;
use crate::ui::kit::{Button, When};
use crate::verdict::{BadgeKind, Cause};

#[component]
pub fn Chips(viewing: Viewing, children: Children) -> impl IntoView {
    let (locale, counts) = (
        expect_context::<Locale>(),
        Memo::new(move |_| viewing.history.read().counts_at(viewing.shown.read().in_scope())),
    );
    let of_badge = move |badge: BadgeKind| {
        let filter = Filter::only(badge);
        let is_chosen = move || viewing.view.with(|it| it.filter.includes(filter) && it.filter != Filter::attention());
        view! {
            <When is={move || counts.read().of(filter) > 0 || is_chosen()}>
                <Chip viewing counts filter name=badge.key() text=badge.label(locale.words()) pressed=is_chosen />
            </When>
        }
    };
    let shows_all =
        Signal::derive(move || viewing.view.with(|it| it.filter == Filter::default() && it.cause.is_none()));
    let shows_attention = Signal::derive(move || viewing.view.read().filter.includes(Filter::attention()));
    let cause_title = move || match viewing.run_at(0) {
        Some(run) => Cause::of(&run).name(&run, locale.words()),
        None => locale.text("filter.cause").into(),
    };
    view! {
        <div class="al-counts" hidden=move || viewing.history.read().is_empty()>
            <div class="al-chips" role="group" aria-label=locale.text("filter.label")>
                <When is=move || viewing.view.read().cause.is_some()>
                    <Button class="al-chip" icon=CROSS pressed=true on_press=move || viewing.change(&|view| view.cause = None)>
                        <bdi>{cause_title}</bdi>
                    </Button>
                </When>
                <Chip viewing counts filter=Filter::default() name="all" text=locale.text("filter.all") pressed=shows_all />
                <Chip viewing counts filter=Filter::attention() name="attention" text=locale.text("filter.attention") pressed=shows_attention />
                {BadgeKind::ALL.into_iter().map(of_badge).collect_view()}
            </div>
            {children()}
        </div>
    }
}

#[component]
fn Chip(
    viewing: Viewing,
    counts: Memo<Counts>,
    filter: Filter,
    name: &'static str,
    text: &'static str,
    #[prop(into)] pressed: Signal<bool>,
) -> impl IntoView {
    let (locale, count) = (expect_context::<Locale>(), Memo::new(move |_| counts.read().of(filter)));
    let on_press = move || {
        viewing.change(&|view| {
            (view.filter, view.cause) = (if view.filter == filter { Filter::default() } else { filter }, None)
        })
    };
    view! {
        <Button class="al-chip" part="filter" text pressed on_press>
            " "
            <b data-count=name data-some=move || (count.get() > 0).then_some("")>{move || locale.count(count.get())}</b>
        </Button>
    }
}

/// The service cannot count by verdict, so each figure is over the runs that are loaded.
#[component]
pub fn Scope(runs: Runs, viewing: Viewing, loading: Loading, exporter: Exporter) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let text = move || {
        let matches = viewing.is_narrowed().then(|| match viewing.coverage().is_complete {
            true => locale.counted("scope.matches", viewing.count()),
            false => locale.format("scope.so-far", &[("count", &locale.count(viewing.count()))]),
        });
        [matches, locale.partial_scope(viewing.coverage())].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    };
    let is_loading = Memo::new(move |_| {
        runs.listing.read().progress.is_loading_more && (exporter.pending.get() > 0 || loading.wants_all.get())
    });
    let progress = move || {
        let Coverage { loaded, total, .. } = viewing.coverage();
        let total = total.filter(|_| is_loading.get() || !viewing.shown.read().is_finished)?;
        Some(
            view! { <progress value=loaded.to_string() max=total.to_string() aria-label=locale.text("log.loading")></progress> },
        )
    };
    view! {
        <div class="al-scope" part="scope">
            <span class="al-remark">{text}</span>
            {progress}
            <When is=move || runs.listing.read().progress.can_load_more>
                <Button class="al-link" on_press=move || if is_loading.get() { loading.stop() } else { loading.load_all() }>
                    {move || locale.text(if is_loading.get() { "scope.stop" } else { "scope.load-all" })}
                </Button>
            </When>
        </div>
    }
}
