//! A prop that is either a typed value or its JSON text.

use leptos::prelude::*;

use super::host::Host;
use crate::run::{ReadError, Run};
use crate::verdict::Rules;

/// Runs as [`Run`]s or as JSON text, either of them plain or in a signal. Empty text means that there are none yet.
pub enum Input<T: Send + Sync + 'static> {
    Json(Signal<String>),
    Typed(Signal<T>),
}

impl<T: Send + Sync> Clone for Input<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Input<T> {}

impl<T: Send + Sync> Default for Input<T> {
    fn default() -> Self {
        String::new().into()
    }
}

macro_rules! inputs {
    ($target:ty, $variant:ident: $($source:ty),*) => {$(
        impl From<$source> for Input<$target> {
            fn from(source: $source) -> Self {
                Self::$variant(source.into())
            }
        }
    )*};
}

inputs!(Run, Typed: Run, Signal<Run>, RwSignal<Run>, ReadSignal<Run>, Memo<Run>);
inputs!(Vec<Run>, Typed: Vec<Run>, Signal<Vec<Run>>, RwSignal<Vec<Run>>, ReadSignal<Vec<Run>>, Memo<Vec<Run>>);

macro_rules! json_inputs {
    ($($source:ty),*) => {$(
        impl<T: Send + Sync> From<$source> for Input<T> {
            fn from(source: $source) -> Self {
                Self::Json(source.into())
            }
        }
    )*};
}

json_inputs!(&'static str, String, Signal<String>, RwSignal<String>, ReadSignal<String>, Memo<String>);

impl<T: Send + Sync, F: Fn() -> String + Send + Sync + 'static> From<F> for Input<T> {
    fn from(text: F) -> Self {
        Self::Json(Signal::derive(text))
    }
}

/// The last good run that an input gave, and why the latest was not one.
pub fn lone_run(input: Input<Run>, host: Host) -> Memo<(Option<Run>, Option<ReadError>)> {
    Memo::new(move |before: Option<&(Option<Run>, _)>| {
        let read = match input {
            Input::Typed(run) => Ok(Some(run.get())),
            Input::Json(json) => json.with(|json| (!json.is_empty()).then(|| json.parse())).transpose(),
        };
        let run = read.clone().unwrap_or_else(|_| before.and_then(|(run, _)| run.clone()));
        let rules = Rules { status_map: host.settings.read().status_map.clone(), runs_agent: false };
        (run.map(|run| rules.apply(run)), read.err())
    })
}
