//! Attributes that make an element focusable.

use web_sys::Element;

/// A `use:` directive for `href` and `tabindex`.
///
/// With `erase_components`, Leptos removes each attribute of a view before setting it again, and losing one of these
/// for that moment drops the focus.
pub(super) fn focusable_by(element: Element, (name, value): (&'static str, String)) {
    let _ = element.set_attribute(name, &value);
}
