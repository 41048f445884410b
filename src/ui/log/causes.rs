//! Recurring causes, each a button that filters.

use leptos::prelude::*;

use crate::history::{CauseGroup, recurring_causes};
use crate::state::{Clock, Locale, Viewing};
use crate::ui::kit::{Button, Remark, When};
use crate::ui::run::Pill;
use crate::verdict::{CauseId, Origin, verdict};

/// How many causes of each origin are shown at first, and how many more with each click.
const CAUSES_AT_ONCE: usize = 5;

#[component]
pub fn Causes(viewing: Viewing) -> impl IntoView {
    let (locale, all) = (expect_context::<Locale>(), Memo::new(move |_| recurring_causes(&viewing.history.read())));
    let list = move |(origin, title)| {
        let ids = Memo::new(move |_| {
            all.read().iter().filter(|it| Origin::of(&it.newest) == origin).map(|it| it.id).collect::<Vec<_>>()
        });
        let limit = RwSignal::new(CAUSES_AT_ONCE);
        let rest = move || ids.read().len().saturating_sub(limit.get());
        view! {
            <div class="al-captioned" hidden=move || ids.read().is_empty()>
                <h3>{locale.text(title)}</h3>
                {move || ids.get().into_iter().take(limit.get()).map(|id| view! { <Cause viewing all id /> }).collect_view()}
                <When is={move || rest() > 0}>
                    <Button class="al-link" on_press=move || *limit.write() += CAUSES_AT_ONCE>
                        {move || locale.format("causes.more", &[("count", &locale.count(rest()))])}
                    </Button>
                </When>
            </div>
        }
    };
    [(Origin::Agent, "causes.agent"), (Origin::System, "causes.system")].into_iter().map(list).collect_view()
}

#[component]
fn Cause(viewing: Viewing, all: Memo<Vec<CauseGroup>>, id: CauseId) -> impl IntoView {
    let (locale, clock) = (expect_context::<Locale>(), expect_context::<Clock>());
    let pressed = Signal::derive(move || viewing.criteria.read().cause == Some(id));
    let on_press = move || {
        let cause = (!pressed.get()).then_some(id);
        viewing.change(&|view| {
            view.clear_criteria();
            view.cause = cause;
        });
    };
    let content = move || {
        let group = all.read().iter().find(|group| group.id == id)?.clone();
        let verdict = verdict(&group.newest, clock.now());
        let line = Some(verdict.text(locale.words())).filter(|line| !line.is_empty());
        let [first, last] = [&group.oldest, &group.newest].map(|run| locale.time(run.lifecycle().time()));
        Some(view! {
            <b>{locale.count(group.count)}</b>
            <div class="al-clamp" dir="auto">{line.unwrap_or_else(|| locale.text("causes.unknown").into())}</div>
            <Remark text=locale.format("causes.seen", &[("first", &first), ("last", &last)]) />
            <Pill badge=verdict.badge />
        })
    };
    view! { <Button class="al-cause" part="cause" pressed on_press>{content}</Button> }
}
