//! Our own words to the reader.

use leptos::prelude::*;

use super::icon::{Icon, WARNING};
use super::when::When;
use crate::state::{Emitter, Event, Problem};

/// Something that is wrong, for as long as it has a message. Only that is announced, so the children are free to change.
#[component]
pub fn Notice(
    #[prop(into)] message: Signal<Option<String>>,
    /// Its name in the error event, if the host is to hear of it.
    #[prop(optional, into)]
    kind: Option<Signal<&'static str>>,
    #[prop(optional)] children: Option<ChildrenFn>,
) -> impl IntoView {
    let (message, emitter) = (Memo::new(move |_| message.get()), expect_context::<Emitter>());
    if let Some(kind) = kind {
        Effect::new(move || {
            if let Some(message) = message.get() {
                emitter.emit(Event::Error(Problem { kind: kind.get_untracked(), message }));
            }
        });
    }
    view! {
        <When is=move || message.read().is_some()>
            <div class="al-notice" part="notice">
                <Icon path=WARNING />
                <span role="alert">{move || message.get().unwrap_or_default()}</span>
                {children.as_ref().map(|children| children())}
            </div>
        </When>
    }
}

/// Muted words.
#[component]
pub fn Remark(#[prop(into)] text: String) -> impl IntoView {
    view! { <span class="al-remark">{text}</span> }
}
