//! The page around the log: the list of states, and the switches.

use agent_activity_log::LANGUAGES;
use leptos::prelude::*;
use web_sys::{DragEvent, MouseEvent};

use crate::address::Address;
use crate::connect::Connect;
use crate::heading::Heading;
use crate::paste::{Paste, read_dropped};
use crate::preview::Preview;
use crate::states::State;

#[component]
pub fn Page() -> impl IntoView {
    let address = Address::of_page();
    let (chosen, theme, width) = (address.get("state"), address.get("theme"), address.get("width"));
    let pasted = RwSignal::new(None::<String>);
    let id = Memo::new(move |_| Some(chosen.get()).filter(|id| !id.is_empty()).unwrap_or("month".into()));
    let on_drop = move |event: DragEvent| {
        if read_dropped(&event, pasted) && id.get_untracked() != "paste" {
            address.go_to("paste");
        }
    };
    let content = move || match (&*id.get(), State::all().into_iter().find(|state| state.text("id") == id.get())) {
        (_, Some(state)) => view! { <Preview address state /> }.into_any(),
        ("paste", _) => view! { <Paste address text=pasted /> }.into_any(),
        ("connect", _) => view! { <Connect address /> }.into_any(),
        _ => view! { <Heading title="No such state" note="Pick one from the list." /> }.into_any(),
    };
    let languages = LANGUAGES.iter().map(|it| (if *it == "en" { "" } else { *it }, *it)).collect();
    view! {
        <div class="page" data-theme=theme on:dragover=|event| event.prevent_default() on:drop=on_drop>
            <Navigation address current=id />
            <main>
                <div class="switches">
                    <Switch address name="theme" label="Theme" choices=vec![("", "System"), ("dark", "Dark"), ("light", "Light")] />
                    <Switch address name="width" label="Width" choices=vec![("", "Full"), ("600", "600 px"), ("390", "390 px"), ("320", "320 px")] />
                    <Switch address name="lang" label="Language" choices=languages />
                    <label>
                        <input
                            type="checkbox"
                            prop:checked=move || id.get() == "large"
                            on:change=move |event| address.go_to(if event_target_checked(&event) { "large" } else { "month" })
                        />
                        "100,000 runs"
                    </label>
                </div>
                <div class="stage" data-width=width>{content}</div>
            </main>
        </div>
    }
}

#[component]
fn Navigation(address: Address, current: Memo<String>) -> impl IntoView {
    let own = [("paste", "Paste or drop JSON"), ("connect", "Connect to a service")];
    let mut entries: Vec<[String; 3]> =
        State::all().iter().map(|state| ["group", "id", "name"].map(|it| state.text(it))).collect();
    let after_histories = entries.iter().take_while(|[group, ..]| group == "Histories").count();
    entries.splice(after_histories..after_histories, own.map(|(id, name)| ["Your runs", id, name].map(String::from)));
    let link = move |[_, id, name]: [String; 3]| {
        let id = StoredValue::new(id);
        let go = move |click: MouseEvent| {
            if !click.ctrl_key() && !click.meta_key() {
                click.prevent_default();
                address.go_to(&id.read_value());
            }
        };
        let is_current = move || (*current.read() == *id.read_value()).then_some("page");
        view! { <a href=move || address.link_to(&id.read_value()) aria-current=is_current on:click=go>{name}</a> }
    };
    let group = |entries: &[[String; 3]]| {
        let title = entries.first().map(|[group, ..]| group.clone());
        view! { <span>{title}</span> {entries.iter().cloned().map(link).collect_view()} }
    };
    view! {
        <nav aria-label="States">
            <strong>"Activity Log gallery"</strong>
            {entries.chunk_by(|[a, ..], [b, ..]| a == b).map(group).collect_view()}
        </nav>
    }
}

#[component]
fn Switch(
    address: Address,
    name: &'static str,
    label: &'static str,
    choices: Vec<(&'static str, &'static str)>,
) -> impl IntoView {
    let chosen = address.get(name);
    let option = |(value, text): (&'static str, &'static str)| view! { <option value=value prop:selected=move || chosen.get() == value>{text}</option> };
    view! {
        <label>
            {label}
            <select on:change=move |event| address.set(name, &event_target_value(&event))>
                {choices.into_iter().map(option).collect_view()}
            </select>
        </label>
    }
}
