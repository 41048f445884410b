//! Recurring causes, each a button that filters.

use leptos::prelude::*;

use super::insights::titled;
use super::state::Log;
use crate::history::{CauseGroup, Origin, recurring_causes};
use crate::service::now;
use crate::ui::badge::plain_badge;
use crate::ui::button::Button;
use crate::ui::notice::remark;
use crate::verdict::verdict;

/// How many causes of each origin are shown at first, and how many more with each click.
pub(super) const CAUSES_AT_ONCE: usize = 5;

pub(super) fn causes(log: Log) -> Vec<AnyView> {
    let (groups, locale) = (recurring_causes(&log.history.read()), log.env.locale.read());
    let list = |(origin, title)| {
        let mut groups = groups.iter().filter(|group| Origin::of(&group.newest) == origin);
        let mut items: Vec<_> = groups.by_ref().take(log.causes_shown.get()).map(|group| cause(log, group)).collect();
        let rest = groups.count();
        items.extend((rest > 0).then(|| {
            let text = locale.words.format("causes.more", &[("count", &locale.count(rest))]);
            Button { class: "al-link", ..Button::new(text) }
                .on_click(move || *log.causes_shown.write() += CAUSES_AT_ONCE)
        }));
        (!items.is_empty()).then(|| titled(locale.text(title), items.into_any())).into_any()
    };
    [(Origin::Agent, "causes.agent"), (Origin::System, "causes.system")].map(list).into()
}

fn cause(log: Log, group: &CauseGroup) -> AnyView {
    let (locale, verdict, id) = (log.env.locale.read(), verdict(&group.newest, now()), group.id);
    let line = Some(verdict.text(&locale.words))
        .filter(|line| !line.is_empty())
        .unwrap_or_else(|| locale.text("causes.unknown"));
    let [first, last] = [&group.oldest, &group.newest].map(|run| locale.time(run.lifecycle().time()));
    let content = view! {
        <b>{locale.count(group.count)}</b>
        <div class="al-clamp" dir="auto">{line}</div>
        {remark(locale.words.format("causes.seen", &[("first", &first), ("last", &last)]))}
        {plain_badge(verdict.badge, &locale.words)}
    };
    let is_chosen = log.criteria.read().cause == Some(id);
    Button {
        class: "al-cause",
        part: Some("cause"),
        pressed: Some(is_chosen),
        content: Some(content.into_any()),
        ..Button::default()
    }
    .on_click(move || {
        log.change_view(&|state| {
            state.clear_criteria();
            state.cause = if is_chosen { String::new() } else { id.key() };
        });
    })
}
