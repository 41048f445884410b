//! The title of a page of the gallery.

use leptos::prelude::*;

#[component]
pub fn Heading(#[prop(into)] title: String, #[prop(into)] note: String) -> impl IntoView {
    view! {
        <header>
            <h1>{title}</h1>
            <p>{note}</p>
        </header>
    }
}
