//! The part of the page that the reader can see, inside whichever ancestor scrolls.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, ScrollBehavior, ScrollToOptions, ShadowRoot};

pub(super) struct Viewport {
    pub top: f64,
    pub bottom: f64,
    /// `None` where the page itself scrolls.
    pub scroller: Option<Element>,
}

impl Viewport {
    pub fn around(element: &Element) -> Self {
        let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
        let scroller = std::iter::successors(parent(element), parent).find(scrolls);
        let bounds = scroller.as_ref().map(Element::get_bounding_client_rect);
        let (top, bottom) = bounds.map_or((0.0, height), |bounds| (bounds.top(), bounds.bottom()));
        // A scroller that is itself off screen is drawn as if it were in view.
        let clipped = (top.max(0.0), bottom.min(height));
        let (top, bottom) =
            if bottom - top > height && clipped.0 < clipped.1 { clipped } else { (top, bottom.min(top + height)) };
        Self { top, bottom, scroller }
    }

    pub fn is_scrolled(&self) -> bool {
        self.scroller.clone().or_else(|| document().scrolling_element()).is_some_and(|it| it.scroll_top() > 0)
    }

    pub fn height(&self) -> f64 {
        self.bottom - self.top
    }

    pub fn scroll_by(&self, pixels: f64) {
        if pixels.abs() < 1.0 {
            return;
        }
        let options = ScrollToOptions::new();
        options.set_top(pixels);
        options.set_behavior(ScrollBehavior::Instant);
        match &self.scroller {
            Some(scroller) => scroller.scroll_by_with_scroll_to_options(&options),
            None => window().scroll_by_with_scroll_to_options(&options),
        }
    }
}

/// The parent as laid out, across slots and shadow roots.
fn parent(element: &Element) -> Option<Element> {
    let host = || Some(element.parent_node()?.dyn_into::<ShadowRoot>().ok()?.host());
    element.assigned_slot().map(JsCast::unchecked_into).or_else(|| element.parent_element()).or_else(host)
}

fn scrolls(element: &Element) -> bool {
    // The root's overflow is the page's, and so is the body's unless the root has its own.
    let is_page = || match &*element.tag_name() {
        "HTML" => true,
        "BODY" => element.parent_element().is_some_and(|root| overflow(&root) == "visible"),
        _ => false,
    };
    element.scroll_height() > element.client_height() + 1
        && matches!(&*overflow(element), "auto" | "scroll")
        && !is_page()
}

fn overflow(element: &Element) -> String {
    let style = window().get_computed_style(element).ok().flatten();
    style.and_then(|style| style.get_property_value("overflow-y").ok()).unwrap_or_default()
}
