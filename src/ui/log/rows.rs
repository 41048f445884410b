//! The matching runs, as the windowed list sees them.

use leptos::prelude::*;

use super::state::Log;
use crate::run::Run;
use crate::ui::button::Button;
use crate::ui::icon::ARROW_UP;
use crate::ui::list::{Reveal, Rows};
use crate::ui::opening::InLog;
use crate::ui::row::row;

pub(super) struct LogRows {
    pub log: Log,
    pub draw: Box<dyn Fn(RwSignal<Run>) -> AnyView>,
}

impl LogRows {
    pub fn of_log(log: Log) -> Self {
        let in_log = in_log(log);
        Self { log, draw: Box::new(move |run| row(log.env, run, Some(in_log))) }
    }
}

pub(super) fn in_log(log: Log) -> InLog {
    let on_toggle = move |(id, is_open): (String, bool)| {
        log.change_view(&|state| match is_open {
            true => state.run_id.clone_from(&id),
            false if state.run_id == id => state.run_id.clear(),
            false => {}
        });
    };
    InLog { criteria: log.criteria, on_toggle: Callback::new(on_toggle) }
}

impl Rows for LogRows {
    fn track(&self) -> u32 {
        self.log.shown.read().identity
    }

    fn len(&self) -> usize {
        self.log.shown.read().positions().len()
    }

    fn get(&self, index: usize) -> Option<Run> {
        self.log.run_at(index)
    }

    fn index_of(&self, id: &str) -> Option<usize> {
        self.log.index_of(id)
    }

    fn draw(&self, run: RwSignal<Run>) -> AnyView {
        (self.draw)(run)
    }

    fn on_settled(&self, first_in_view: usize, is_near_end: bool) {
        let log = self.log;
        log.change_work(&|work| work.unseen.retain(|id| log.index_of(id).is_some_and(|index| index < first_in_view)));
        // A narrowed list loads all or, once stopped, nothing.
        let can_load = log.source.with(|source| source.can_load_more && source.fault.is_none());
        if is_near_end && can_load && !log.criteria.read().narrows() && log.work.read().loads_all.is_none() {
            log.env.feed().inspect(|feed| feed.load_older());
        }
    }
}

pub(super) fn new_runs_button(log: Log) -> AnyView {
    let count = log.work.read().unseen.len();
    let go = move || {
        let first = untrack(|| log.work.read().unseen.iter().min_by_key(|id| log.index_of(id)).cloned());
        log.reveal.set(first.map(|id| Reveal { id, takes_focus: true, is_step: false }));
    };
    let button = (count > 0).then(|| {
        let text = log.env.locale.read().counted("log.new", count);
        Button { class: "al-button al-primary", part: Some("new-runs"), ..Button::quiet(ARROW_UP, text) }.on_click(go)
    });
    view! { <div class="al-new">{button}</div> }.into_any()
}
