//! Small things that the DOM lacks a word for.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusOptions, HtmlElement};

/// The element that an event came from, or its nearest ancestor that matches.
pub fn source_of(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.unchecked_ref::<Element>().closest(selector).ok()?
}

/// Moves the focus, and nothing else.
pub fn focus(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

pub fn has_focus(element: &Element) -> bool {
    element.matches(":focus-within").unwrap_or(false)
}
