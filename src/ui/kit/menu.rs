//! A button that opens a short list of buttons.

use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, KeyboardEvent, Node};

use super::button::Button;
use super::dom::focus;

/// It closes on a choice, on Escape, and when the focus leaves it.
#[component]
pub fn Menu(
    icon: &'static str,
    text: &'static str,
    #[prop(optional, into)] busy: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let (is_open, opener) = (RwSignal::new(false), NodeRef::<html::Button>::new());
    let close = move || {
        opener.get_untracked().inspect(|opener| focus(opener));
        is_open.set(false);
    };
    let on_key = move |key: KeyboardEvent| {
        if key.key() == "Escape" && is_open.get_untracked() {
            key.stop_propagation();
            close();
        }
    };
    // Safari gives a clicked button no focus, so the menu itself can take it.
    view! {
        <div class="al-menu" tabindex="-1" on:keydown=on_key on:focusout=move |event| _ = leaves(&event).then(|| is_open.try_set(false))>
            <Button class="al-quiet" icon text busy expanded=is_open node_ref=opener on_press=move || *is_open.write() ^= true />
            <div hidden=move || !is_open.get() on:click=move |_| close()>{children()}</div>
        </div>
    }
}

fn leaves(event: &FocusEvent) -> bool {
    let next = event.related_target();
    event
        .current_target()
        .is_some_and(|menu| !menu.unchecked_ref::<Node>().contains(next.as_ref().map(JsCast::unchecked_ref)))
}
