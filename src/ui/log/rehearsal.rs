//! Drawing a log once, unseen, while the first reply is on its way.
//!
//! Browsers compile wasm, set up `Intl` and load fonts on first use, which would otherwise delay the first real rows.

use std::cell::Cell;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, ShadowRootInit, ShadowRootMode};

use super::ActivityLog;
use super::state::Log;
use crate::ui::reactive::Scope;

/// A reply that comes sooner than this was already there, and a rehearsal would only hold it up.
const PATIENCE_MILLIS: u32 = 20;
const SAMPLE: &str = r#"{"total":9,"runs":[{"id":"a","status":"RUNNING","started_at":"2026-01-02T10:00:00Z"},
{"id":"b","status":"FAILED","error_detail":"A: b","status_detail":{"detail":"b"},"created_at":"2026-01-01T10:00:00Z"},
{"id":"c","status":"COMPLETED","conversation_id":"c","cost":0.1,"started_at":"2026-01-01T09:00:00Z",
"completed_at":"2026-01-01T09:01:30Z","run_metadata":{"finish_tool_response":{"status":"blocked","message":"*A* b"}}}]}"#;

thread_local! {
    static IS_DONE: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn rehearse(log: Log) {
    if IS_DONE.get() {
        return;
    }
    log.env.spawn(Box::pin(async move {
        TimeoutFuture::new(PATIENCE_MILLIS).await;
        if log.source.read_untracked().total.is_none() && !IS_DONE.replace(true) {
            perform(log).await;
        }
    }));
}

async fn perform(log: Log) -> Option<()> {
    let stage = Stage(document().create_element("div").ok()?);
    stage.0.set_class_name("al-rehearsal");
    // Closed, so that nothing on the page can take these rows for real ones.
    let root = stage.0.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Closed)).ok()?;
    log.env.root.get_untracked()?.append_child(&stage.0).ok()?;
    let settings = crate::ui::Settings {
        time_zone: log.env.locale.read_untracked().zone.clone(),
        ..log.env.settings.get_untracked()
    };
    let scope = Scope::new();
    let mut drawn = scope.0.with(|| view! { <ActivityLog runs=SAMPLE settings /> }.into_any().build());
    drawn.mount(root.unchecked_ref(), None);
    TimeoutFuture::new(0).await;
    drop(scope);
    Some(())
}

struct Stage(Element);

impl Drop for Stage {
    fn drop(&mut self) {
        self.0.remove();
    }
}
