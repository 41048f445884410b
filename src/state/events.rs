//! What the components tell their host: a Rust app through callbacks, and a page through DOM events.

use leptos::prelude::*;
use serde::Serialize;

use crate::history::{Place, View};
use crate::run::Run;
use crate::verdict::Description;

/// A run reached or changed its final verdict while the log was watching.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct OutcomeEvent {
    pub run: Run,
    pub verdict: Description,
    pub needs_attention: bool,
}

/// The user followed a conversation link with a plain click.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Navigation {
    pub href: String,
    pub conversation_id: String,
    pub run_id: String,
}

/// The user pressed Debug.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DebugRequest {
    pub run: Run,
    /// The run's line.
    pub cause: String,
    pub error: Option<String>,
}

/// The user changed the view, or opened or closed a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Change {
    #[serde(flatten)]
    pub view: View,
    /// The run whose details were opened last.
    pub run_id: Option<String>,
}

/// Something went wrong, and a notice says so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub kind: &'static str,
    pub message: String,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Event {
    Outcome(OutcomeEvent),
    Navigate(Navigation),
    Debug(DebugRequest),
    Change(Change),
    Place(Place),
    Error(Problem),
}

/// Its callback says whether the host has taken over what would have happened next.
#[derive(Clone, Copy)]
pub struct Emitter(pub Callback<Event, bool>);

impl Emitter {
    pub fn emit(self, event: Event) -> bool {
        untrack(|| self.0.try_run(event)).unwrap_or(false)
    }
}
