//! Finding the run that `run-id` names.

use leptos::prelude::*;

use super::state::Log;
use crate::ui::reactive::{effect, memo};

pub(super) fn connect(log: Log, run_id: Signal<String>) {
    let run_id = memo(move || run_id.read().trim().to_owned());
    effect(move || {
        let id = run_id.get();
        // A host that keeps the open run in its URL hands it back, and that is no reason to scroll.
        let is_echo = log.view.read_untracked().run_id == id && untrack(|| log.env.row_state(&id)).shows_details;
        let seeking = (!id.is_empty() && !is_echo).then_some(id);
        log.change_work(&|work| {
            (work.seeking, work.loads_all) = (seeking.clone(), work.loads_all.filter(|_| seeking.is_none()))
        });
    });
    effect(move || {
        let Some(id) = log.work.read().seeking.clone() else { return };
        if log.history.read().find(&id).is_some() {
            log.change_work(&|work| work.seeking = None);
            log.view.update(|state| state.run_id.clone_from(&id));
            log.go_to(&id, false);
        }
    });
}

/// The id that was looked for in every run that can be had, in vain.
pub(super) fn missing_run(log: Log) -> Option<String> {
    let (id, source) = (log.work.read().seeking.clone()?, log.source.read());
    (source.total.is_some() && !source.can_load_more && log.history.read().find(&id).is_none()).then_some(id)
}
