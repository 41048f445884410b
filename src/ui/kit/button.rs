//! Every button.

use leptos::html;
use leptos::prelude::*;

use super::dom::hand_on_focus;
use super::icon::Icon;

#[component]
pub fn Button(
    #[prop(into)] on_press: Callback<()>,
    #[prop(default = "al-button")] class: &'static str,
    #[prop(optional)] part: Option<&'static str>,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] text: Option<&'static str>,
    /// The name, where the text is missing or too short to stand alone.
    #[prop(optional, into)]
    label: Option<Signal<String>>,
    #[prop(optional, into)] expanded: Option<Signal<bool>>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    /// A busy button ignores clicks but keeps the focus, which a disabled one would drop.
    #[prop(optional, into)]
    busy: Option<Signal<bool>>,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    hand_on_focus(move || Some(node_ref.try_get_untracked()??.into()));
    let state = |is_so: Option<Signal<bool>>| is_so.map(|is_so| move || if is_so.get() { "true" } else { "false" });
    view! {
        <button
            type="button"
            class=class
            part=part
            title=label
            aria-label=label
            aria-expanded=state(expanded)
            aria-pressed=state(pressed)
            aria-disabled=busy.map(|busy| move || busy.get().then_some("true"))
            node_ref=node_ref
            on:click=move |_| {
                if !busy.is_some_and(|busy| busy.get_untracked()) {
                    untrack(|| on_press.run(()));
                }
            }
        >
            {icon.map(|path| view! { <Icon path /> })}
            {text}
            {children.map(|children| children())}
        </button>
    }
}
