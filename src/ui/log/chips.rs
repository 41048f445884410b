//! Counts that filter, and what they cover.

use leptos::prelude::*;

use super::state::Log;
use crate::history::Filter;
use crate::ui::button::Button;
use crate::ui::icon::CROSS;
use crate::ui::notice::remark;
use crate::verdict::BadgeKind;

pub(super) fn chips(log: Log) -> AnyView {
    let (locale, counts, criteria) = (log.env.locale.read(), log.history.read().counts(), log.criteria.get());
    let chosen = criteria.filter;
    let chip = |key: &'static str, label: &str, filter: Filter, is_pressed: bool| {
        let count = view! { " " <b data-count=key>{locale.count(counts.of(filter))}</b> }.into_any();
        let class = if key == "attention" && counts.of(filter) > 0 { "al-chip al-attention" } else { "al-chip" };
        Button {
            class,
            part: Some("filter"),
            pressed: Some(is_pressed),
            content: Some(count),
            ..Button::new(label.into())
        }
        .on_click(move || {
            let key = if filter == chosen || key == "all" { "" } else { key };
            log.change_view(&|state| (state.filter, state.cause) = (key.into(), String::new()));
        })
    };
    let is_attention = chosen == Filter::attention();
    let mut chips = vec![
        chip(
            "all",
            locale.words.get("filter.all"),
            Filter::default(),
            chosen == Filter::default() && criteria.cause.is_none(),
        ),
        chip(
            "attention",
            locale.words.get("filter.attention"),
            Filter::attention(),
            chosen.includes(Filter::attention()),
        ),
    ];
    // Every badge keeps its slot, so that a chip that appears takes no other's focus.
    chips.extend(BadgeKind::ALL.map(|badge| {
        let filter = Filter::only(badge);
        let is_pressed = chosen.includes(filter) && !is_attention;
        (counts.of(filter) > 0 || is_pressed)
            .then(|| chip(badge.key(), badge.label(&locale.words), filter, is_pressed))
            .into_any()
    }));
    let cause = criteria.cause.map(|_| {
        Button { class: "al-chip", pressed: Some(true), ..Button::quiet(CROSS, locale.text("filter.cause")) }
            .on_click(move || log.change_view(&|state| state.cause.clear()))
    });
    let has_runs = counts.of(Filter::default()) > 0;
    view! {
        <div class="al-counts" hidden=!has_runs>
            <div class="al-chips" role="group" aria-label=locale.text("filter.label")>{chips} {cause}</div>
            {scope(log)}
        </div>
    }
    .into_any()
}

/// The service cannot count by verdict, so each figure is over the runs that are loaded.
fn scope(log: Log) -> AnyView {
    let (locale, source) = (log.env.locale.read(), log.source.read());
    let (narrows, work) = (log.criteria.read().narrows(), log.work.read());
    let matches = narrows.then(|| match (log.shown.read().positions().len(), source.is_complete) {
        (count, true) => locale.counted("scope.matches", count),
        (count, false) => locale.words.format("scope.so-far", &[("count", &locale.count(count))]),
    });
    let text = [matches, log.partial_scope()].into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let loads_all =
        source.is_loading_more && (work.exports > 0 || work.loads_all.unwrap_or(narrows || work.seeking.is_some()));
    let progress = loads_all.then(|| {
        let (loaded, total) = (log.history.read().len().to_string(), source.total.unwrap_or_default().to_string());
        view! { <progress value=loaded max=total aria-label=locale.text("log.loading")></progress> }.into_any()
    });
    let button = source.can_load_more.then(|| {
        Button { class: "al-link", ..Button::new(locale.text(if loads_all { "scope.stop" } else { "scope.load-all" })) }
            .on_click(move || {
                log.change_work(&|work| work.loads_all = Some(!loads_all));
                log.env.feed().inspect(|feed| if loads_all { feed.stop_loading() } else { feed.resume() });
            })
    });
    view! { <div class="al-scope" part="scope">{remark(text)} {progress} {button}</div> }.into_any()
}
