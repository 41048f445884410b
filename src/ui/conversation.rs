//! The link to a run's conversation.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::env::Env;
use super::focusable::focusable_by;
use super::icon::{CONVERSATION, icon};
use crate::run::Run;
use crate::run::json::quote;
use crate::text::fill_template;

pub(super) fn conversation_href(env: Env, run: &Run) -> Option<String> {
    fill_template(&env.settings.read().conversation_url, &run.conversation_id()?)
}

pub(super) fn conversation_link(env: Env, run: &Run) -> Option<AnyView> {
    let href = conversation_href(env, run)?;
    let (target, run) = (href.clone(), run.clone());
    let offer_to_router = move |click: MouseEvent| {
        // With a modifier, the user wants a new tab, which no router gives.
        if click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key() {
            return;
        }
        let conversation = quote(&run.conversation_id().unwrap_or_default());
        let detail = [("href", &*quote(&target)), ("conversationId", &conversation), ("runId", &quote(run.id()))];
        if !env.emit("activity-navigate", &detail) {
            click.prevent_default();
        }
    };
    let label = env.locale.read().text("row.conversation");
    let link = view! {
        <a class="al-quiet al-conversation" part="conversation" use:focusable_by=("href", href) title=label.clone() aria-label=label on:click=offer_to_router>
            {icon(CONVERSATION)}
        </a>
    };
    Some(link.into_any())
}
