//! The list of states, and the way past it.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent, MouseEvent};

use crate::address::Address;
use crate::states::State;

/// The list is one stop for Tab, and the arrow keys move within it.
#[component]
pub fn Navigation(address: Address, current: Memo<String>) -> impl IntoView {
    let own = [("paste", "Paste or drop JSON"), ("connect", "Connect to a service")];
    let mut entries: Vec<[String; 3]> =
        State::all().iter().map(|state| ["group", "id", "name"].map(|it| state.text(it))).collect();
    let after_histories = entries.iter().take_while(|[group, ..]| group == "Histories").count();
    entries.splice(after_histories..after_histories, own.map(|(id, name)| ["Your runs", id, name].map(String::from)));
    let ids: Vec<String> = entries.iter().map(|[_, id, _]| id.clone()).collect();
    let tab_stop =
        Memo::new(move |_| ids.iter().find(|id| **id == *current.read()).or(ids.first()).cloned().unwrap_or_default());
    let link = move |[_, id, name]: [String; 3]| {
        let id = StoredValue::new(id);
        let go = move |click: MouseEvent| {
            if !click.ctrl_key() && !click.meta_key() {
                click.prevent_default();
                address.go_to(&id.read_value());
            }
        };
        let is_current = move || (*current.read() == *id.read_value()).then_some("page");
        let tabindex = move || if *tab_stop.read() == *id.read_value() { "0" } else { "-1" };
        view! { <a href=move || address.link_to(&id.read_value()) aria-current=is_current tabindex=tabindex on:click=go>{name}</a> }
    };
    let group = |entries: &[[String; 3]]| {
        let title = entries.first().map(|[group, ..]| group.clone());
        view! { <span>{title}</span> {entries.iter().cloned().map(link).collect_view()} }
    };
    view! {
        <nav aria-label="States" on:keydown=follow_arrows>
            <button class="skip" on:click=|_| skip_to_runs()>"Skip to the runs"</button>
            <strong>"Activity Log gallery"</strong>
            {entries.chunk_by(|[a, ..], [b, ..]| a == b).map(group).collect_view()}
        </nav>
    }
}

fn follow_arrows(key: KeyboardEvent) {
    let step = match &*key.key() {
        "ArrowDown" | "ArrowRight" => Element::next_element_sibling,
        "ArrowUp" | "ArrowLeft" => Element::previous_element_sibling,
        _ => return,
    };
    key.prevent_default();
    focus(std::iter::successors(step(&event_target(&key)), step).find(|it| it.tag_name() == "A"));
}

fn skip_to_runs() {
    let find = |selector| document().query_selector(selector).ok()?;
    let first_row =
        || find("activity-log, activity-row")?.shadow_root()?.query_selector("[part=details-toggle]").ok()?;
    focus(first_row().or_else(|| find(".stage :is(textarea, input)")).or_else(|| find("main select")));
}

fn focus(element: Option<Element>) {
    element.map(|element| element.unchecked_into::<HtmlElement>().focus());
}
