//! The code that a first view does not need.
//!
//! With the `split` feature, all that is reached only through [`Extras`] goes in a second wasm file, which is fetched
//! when the user first reaches for the log. Without it, there is nothing to wait for.

use std::cell::Cell;

use leptos::prelude::*;
use web_sys::Blob;

use super::button::Button;
use super::details::details;
use super::env::Env;
use super::locale::Locale;
use super::log::{Log, export_file, insights, results, save_export, tooltip};
use super::notice::{notice, remark};
use super::styles;
use super::summary::whole_text;
use crate::history::{Criteria, Format, History, Sort, Sorter};
use crate::run::Run;
use crate::verdict::Line;

pub(super) struct Extras {
    pub styles: &'static str,
    pub details: fn(Env, RwSignal<Run>) -> AnyView,
    pub whole_text: fn(&Run, &Line, &Locale) -> Option<AnyView>,
    pub tooltip: fn(&Run, &Locale) -> AnyView,
    pub insights: fn(Log) -> AnyView,
    pub results: fn(Log) -> AnyView,
    pub sorted: fn(&mut Sorter, &History, &[usize], &Sort) -> Vec<usize>,
    pub export_file: fn(Log, &Criteria, Format) -> Option<Blob>,
    pub save_export: fn(Log, &Blob, Format),
}

static EXTRAS: Extras = Extras {
    styles: styles::EXTRAS,
    details,
    whole_text,
    tooltip,
    insights,
    results,
    sorted: Sorter::sorted,
    export_file,
    save_export,
};

#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "split"), expect(dead_code))]
enum State {
    Absent,
    Loading,
    Failed,
    Ready(&'static Extras),
}

thread_local! {
    #[cfg(feature = "split")]
    static STATE: Cell<State> = const { Cell::new(State::Absent) };
    #[cfg(not(feature = "split"))]
    static STATE: Cell<State> = const { Cell::new(State::Ready(&EXTRAS)) };
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

#[cfg(feature = "split")]
#[wasm_split_helpers::wasm_split(extras, fallible)]
fn fetch() -> Result<&'static Extras, wasm_split_helpers::SplitLoaderError> {
    Ok(&EXTRAS)
}

#[cfg(not(feature = "split"))]
async fn fetch() -> Result<&'static Extras, ()> {
    Ok(&EXTRAS)
}

pub(super) fn loaded() -> Option<&'static Extras> {
    if let State::Ready(extras) = STATE.get() { Some(extras) } else { None }
}

pub(super) async fn load() -> Option<&'static Extras> {
    if let Some(extras) = loaded() {
        return Some(extras);
    }
    STATE.set(State::Loading);
    let extras = fetch().await.ok();
    STATE.set(extras.map_or(State::Failed, State::Ready));
    styles::complete();
    CHANGED.with(Notify::notify);
    extras
}

/// Starts the download, if it has not been tried.
pub(super) fn prefetch() {
    if matches!(STATE.get(), State::Absent) {
        start();
    }
}

fn start() {
    STATE.set(State::Loading);
    leptos::task::spawn_local(async { _ = load().await });
}

/// The download, while it is under way.
#[cfg(feature = "element")]
pub(crate) fn download() -> Option<impl Future<Output = ()>> {
    matches!(STATE.get(), State::Loading).then_some(async { _ = load().await })
}

/// The extras if they are here. If not, they are fetched and the caller runs again.
pub(super) fn extras() -> Option<&'static Extras> {
    if let Some(extras) = loaded() {
        return Some(extras);
    }
    CHANGED.with(Track::track);
    prefetch();
    None
}

/// A view that needs the extras, or else word of why it is not there yet.
pub(super) fn with_extras(env: Env, draw: &dyn Fn(&Extras) -> AnyView) -> AnyView {
    if let Some(extras) = extras() {
        return draw(extras);
    }
    let locale = env.locale.read();
    if matches!(STATE.get(), State::Failed) {
        return notice(locale.text("log.no-extras"), Some(Button::new(locale.text("fault.retry")).on_click(start)));
    }
    view! { <div class="al-aside">{remark(locale.text("log.loading"))}</div> }.into_any()
}
