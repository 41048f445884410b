//! The link to a run's conversation.

use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::run::Run;
use crate::state::{Config, Emitter, Event, Locale, Navigation};
use crate::ui::kit::Icon;
use crate::ui::kit::icon::CONVERSATION;

#[component]
pub fn ConversationLink(run: Memo<Run>) -> impl IntoView {
    let (config, emitter) = (expect_context::<StoredValue<Config>>(), expect_context::<Emitter>());
    let label = expect_context::<Locale>().text("row.conversation");
    let href = Memo::new(move |_| config.read_value().conversation_href(&run.read()));
    let offer_to_router = move |click: MouseEvent| {
        // With a modifier, the user wants a new tab, which no router gives.
        let is_plain = !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key());
        let (run, href) = (run.get_untracked(), href.get_untracked().unwrap_or_default());
        let (conversation_id, run_id) = (run.conversation_id().unwrap_or_default().into(), run.id().into());
        if is_plain && emitter.emit(Event::Navigate(Navigation { href, conversation_id, run_id })) {
            click.prevent_default();
        }
    };
    move || {
        href.get().map(|href| {
            view! {
                <a class="al-quiet al-conversation" part="conversation" href=href title=label aria-label=label on:click=offer_to_router>
                    <Icon path=CONVERSATION />
                </a>
            }
        })
    }
}
