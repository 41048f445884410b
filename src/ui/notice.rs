//! Something that went wrong, said in place.

use leptos::prelude::*;

use super::icon::{WARNING, icon};

/// Only `message` is announced, so `more` is free to change.
pub(super) fn notice(message: String, more: Option<AnyView>) -> AnyView {
    view! {
        <div class="al-notice" part="notice">
            {icon(WARNING)}
            <span role="alert">{message}</span>
            {more}
        </div>
    }
    .into_any()
}

/// Muted words of ours.
pub(super) fn remark(text: String) -> AnyView {
    view! { <span class="al-remark">{text}</span> }.into_any()
}
