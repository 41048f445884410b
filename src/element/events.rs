//! The components' events as DOM events.

use serde::Serialize;
use wasm_bindgen::JsValue;
use web_sys::{CustomEvent, CustomEventInit, EventTarget};

use crate::state::Event;

/// Returns whether a listener cancelled it.
pub(super) fn dispatch(target: &EventTarget, event: &Event) -> bool {
    let name = match event {
        Event::Outcome(_) => "activity-outcome",
        Event::Navigate(_) => "activity-navigate",
        Event::Debug(_) => "activity-debug",
        Event::Change(_) => "activity-change",
        Event::Place(_) => "activity-place",
        Event::Error(_) => "activity-error",
    };
    let init = CustomEventInit::new();
    init.set_bubbles(true);
    init.set_composed(true);
    init.set_cancelable(matches!(event, Event::Navigate(_)));
    init.set_detail(&to_js(event));
    CustomEvent::new_with_event_init_dict(name, &init).and_then(|event| target.dispatch_event(&event)) == Ok(false)
}

pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    js_sys::JSON::parse(&serde_json::to_string(value).unwrap_or_default()).unwrap_or(JsValue::NULL)
}
