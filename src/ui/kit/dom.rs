//! Small things that the DOM lacks a word for.

use leptos::prelude::on_cleanup;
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

/// An element that goes while it holds the focus hands it to the panel around it, and never to a button.
pub fn hand_on_focus(element: impl Fn() -> Option<Element> + Send + Sync + 'static) {
    on_cleanup(move || {
        let parent = element().filter(has_focus).and_then(|element| element.parent_element());
        parent.and_then(|parent| parent.closest("[tabindex='-1']").ok()?).inspect(focus);
    });
}
