//! The page around the log.

use leptos::prelude::*;
use web_sys::DragEvent;

use crate::address::Address;
use crate::connect::Connect;
use crate::heading::Heading;
use crate::navigation::Navigation;
use crate::paste::{Given, Paste, read_dropped};
use crate::preview::Preview;
use crate::states::State;
use crate::switches::Switches;

#[component]
pub fn Page() -> impl IntoView {
    let address = Address::of_page();
    let (chosen, theme, width) = (address.get("state"), address.get("theme"), address.get("width"));
    let pasted = RwSignal::new(Given::default());
    let id = Memo::new(move |_| Some(chosen.get()).filter(|id| !id.is_empty()).unwrap_or("month".into()));
    let on_drop = move |event: DragEvent| {
        if read_dropped(&event, pasted) && id.get_untracked() != "paste" {
            address.go_to("paste");
        }
    };
    let content = move || match (&*id.get(), State::all().into_iter().find(|state| state.text("id") == id.get())) {
        (_, Some(state)) => view! { <Preview address state /> }.into_any(),
        ("paste", _) => view! { <Paste address given=pasted /> }.into_any(),
        ("connect", _) => view! { <Connect address /> }.into_any(),
        _ => view! { <Heading title="No such state" note="Pick one from the list." /> }.into_any(),
    };
    view! {
        <div class="page" data-theme=theme on:dragover=|event| event.prevent_default() on:drop=on_drop>
            <Navigation address current=id />
            <main>
                <Switches address state=id />
                <div class="stage" data-width=width>{content}</div>
            </main>
        </div>
    }
}
