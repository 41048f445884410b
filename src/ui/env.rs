//! What the views inside one frame share.

use std::rc::Rc;

use futures_util::future::LocalBoxFuture;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{CustomEvent, CustomEventInit};

use super::Settings;
use super::browser::parse_json;
use super::details::ActionState;
use super::locale::Locale;
use super::reactive::{LiveText, live_text, memo};
use crate::run::json::{object, quote};
use crate::service::{Feed, Tasks};

#[derive(Clone, Copy)]
pub(super) struct Env {
    pub settings: Signal<Settings>,
    pub locale: Memo<Locale>,
    pub root: NodeRef<Div>,
    /// The frame's size, in pixels.
    pub width: RwSignal<i32>,
    pub height: RwSignal<i32>,
    pub feed: StoredValue<Option<Rc<Feed>>, LocalStorage>,
    /// By run id. Kept here, and not in the rows, so that it survives scrolling away.
    pub row_states: RwSignal<Vec<(String, RowState)>>,
    tasks: StoredValue<Tasks, LocalStorage>,
}

/// What the user has done to a row.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct RowState {
    pub shows_details: bool,
    pub shows_summary: bool,
    pub shows_json: bool,
    pub action: ActionState,
}

impl Env {
    pub fn new(settings: Signal<Settings>) -> Self {
        Self {
            settings,
            locale: memo(move || Locale::new(&settings.read())),
            root: NodeRef::new(),
            width: RwSignal::new(0),
            height: RwSignal::new(0),
            feed: StoredValue::new_local(None),
            row_states: RwSignal::new(Vec::new()),
            tasks: StoredValue::new_local(Tasks::default()),
        }
    }

    /// One of our own strings, in the current language.
    pub fn say(self, key: &'static str) -> LiveText {
        live_text(move || self.locale.read().text(key))
    }

    /// Runs a task until it ends or the frame is removed.
    pub fn spawn(self, task: LocalBoxFuture<'static, ()>) {
        self.tasks.try_with_value(|tasks| tasks.spawn(task));
    }

    pub fn feed(self) -> Option<Rc<Feed>> {
        self.feed.try_get_value().flatten()
    }

    pub fn row_state(self, id: &str) -> RowState {
        self.row_states.read().iter().find(|(it, _)| it == id).map(|(_, state)| state.clone()).unwrap_or_default()
    }

    pub fn change_row(self, id: &str, change: &dyn Fn(&mut RowState)) {
        let mut state = untrack(|| self.row_state(id));
        change(&mut state);
        self.row_states.update(|states| {
            states.retain(|(it, _)| it != id);
            states.extend((state != RowState::default()).then(|| (id.into(), state)));
        });
    }

    /// Fires an event whose detail has these JSON values. False if a listener cancelled it.
    pub fn emit(self, name: &str, detail: &[(&str, &str)]) -> bool {
        let init = CustomEventInit::new();
        init.set_bubbles(true);
        init.set_composed(true);
        init.set_cancelable(name == "activity-navigate");
        init.set_detail(&parse_json(&object(detail)));
        let dispatch = || {
            self.root
                .try_get_untracked()??
                .dispatch_event(&*CustomEvent::new_with_event_init_dict(name, &init).ok()?)
                .ok()
        };
        dispatch().unwrap_or(true)
    }

    pub fn emit_error(self, kind: &str, message: &str) {
        self.emit("activity-error", &[("kind", &quote(kind)), ("message", &quote(message))]);
    }
}
