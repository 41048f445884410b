//! What each row holds. It lives here by run id, above the list, so that it survives scrolling away.

use leptos::prelude::*;

use crate::history::Panels;
use crate::run::Run;
use crate::service::{Failure, LogsState};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Held {
    pub panels: Panels,
    pub action: ActionState,
    pub logs: LogsState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Cancel,
    Rerun,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum ActionState {
    #[default]
    Idle,
    Confirming(Action),
    Sending(Action),
    Sent(Action),
    Failed(Action, Failure),
}

#[derive(Clone, Copy, Default)]
pub struct Rows(RwSignal<Vec<(String, Held)>>);

impl Rows {
    pub fn track(self) {
        self.0.track();
    }

    pub fn get(self, id: &str) -> Held {
        self.0.read().iter().find(|(it, _)| it == id).map(|(_, held)| held.clone()).unwrap_or_default()
    }

    pub fn of(self, run: &Run) -> Held {
        let held = self.get(run.id());
        let has_own_logs = held.logs.command.as_deref() == run.command_id().as_deref();
        if has_own_logs { held } else { Held { logs: LogsState::default(), ..held } }
    }

    pub fn change(self, id: &str, change: &dyn Fn(&mut Held)) {
        if self.0.read_untracked().iter().all(|(it, _)| it != id) {
            self.0.write_untracked().push((id.into(), Held::default()));
        }
        self.change_all(&|it, held| {
            if it == id {
                change(held);
            }
        });
    }

    /// A row that holds nothing is forgotten.
    pub(super) fn change_all(self, change: &dyn Fn(&str, &mut Held)) {
        self.0.maybe_update(|rows| {
            let before = rows.clone();
            rows.iter_mut().for_each(|(id, held)| change(id, held));
            let has_changed = *rows != before;
            rows.retain(|(_, held)| *held != Held::default());
            has_changed
        });
    }

    pub(super) fn open_panels(self) -> Vec<(String, Panels)> {
        self.0.read().iter().map(|(id, held)| (id.clone(), held.panels)).collect()
    }
}
