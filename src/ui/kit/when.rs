//! A part of a view that is sometimes there.

use leptos::prelude::*;

/// `Show` for a signal or a closure. Unlike it, this is compiled once and not for each condition.
#[component]
pub fn When(#[prop(into)] is: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    view! { <Show when=move || is.get()>{children()}</Show> }
}
