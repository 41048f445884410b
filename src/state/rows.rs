//! What each row holds. It lives here by run id, above the list, so that it survives scrolling away.

use leptos::prelude::*;
use serde::Serialize;

use super::runs::Failure;
use crate::run::{Json, Time};
use crate::service::{Fault, Logs};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Held {
    pub panels: Panels,
    pub action: ActionState,
    pub logs: LogsState,
}

/// Which parts of a row are open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Panels {
    pub details: bool,
    pub summary: bool,
    pub json: bool,
    pub logs: bool,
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LogsState {
    pub logs: Logs,
    pub is_loading: bool,
    pub fault: Option<Fault>,
    /// When their end was last read, and whether the run was in flight then.
    pub last_read: Option<(Time, bool)>,
    /// When the run was first seen to have ended, if that was while they were open.
    pub ended_at: Option<Time>,
}

/// Where the reader is, for a host to keep and hand back after a navigation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Place {
    /// The first run in view, and how many pixels below the top of the viewport it begins.
    pub anchor: Option<(String, i32)>,
    pub open: Vec<(String, Panels)>,
    pub insights: bool,
}

impl Place {
    /// Reads what it serializes to. Whatever is missing is closed.
    pub fn from_json(text: &str) -> Option<Self> {
        fn pair(json: Json<'_>) -> Option<(String, Json<'_>)> {
            let mut items = Vec::new();
            json.each_item(&mut |item| items.push(item));
            Some((items.first()?.as_str()?.into(), *items.get(1)?))
        }
        let [anchor, rows, insights] = Json::parse(text).ok()?.pick(["anchor", "open", "insights"]);
        let mut open = Vec::new();
        rows.each_item(&mut |row| {
            open.extend(pair(row).map(|(id, panels)| {
                let [details, summary, json, logs] =
                    panels.pick(["details", "summary", "json", "logs"]).map(|it| it.raw() == "true");
                (id, Panels { details, summary, json, logs })
            }));
        });
        let anchor = pair(anchor).and_then(|(id, offset)| Some((id, offset.as_number()? as i32)));
        Some(Self { anchor, open, insights: insights.raw() == "true" })
    }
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
