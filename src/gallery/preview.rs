//! One state on show, in the real custom elements.

use js_sys::{Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, Response, ResponseInit};

use crate::address::Address;
use crate::heading::Heading;
use crate::states::State;

const CONVERSATION_URL: &str = "/conversations/{id}";

#[component]
pub fn Preview(address: Address, state: State) -> impl IntoView {
    let (theme, lang, zone) = (address.get("theme"), address.get("lang"), address.get("zone"));
    let content = if state.json("single").is_some() {
        let run = state.entries().and_then(|mut entries| entries.pop());
        view! {
            <h2>"<activity-badge>"</h2>
            <div><activity-badge theme=theme lang=lang prop:run=run.clone() /></div>
            <h2>"<activity-row>"</h2>
            <activity-row class="card" theme=theme lang=lang time-zone=zone prop:run=run.clone() />
            <h2>"<activity-details>"</h2>
            <activity-details class="card" theme=theme lang=lang time-zone=zone prop:run=run />
        }
        .into_any()
    } else {
        let service = state.json("reply").map(|reply| {
            let (status, body) = (reply.get("status").as_number().unwrap_or_default(), reply.get("body").raw());
            Service { src: "/api/automation/v1/example/runs".into(), fetcher: always_reply(status as u16, body) }
        });
        let runs = Signal::derive(move || state.runs());
        view! { <Log address runs service state /> }.into_any()
    };
    let automation = state.json("automation").map(|it| {
        let [name, prompt] = it.pick(["name", "prompt"]).map(|text| text.display().into_owned());
        view! {
            <div class="card automation">
                <div><strong>{name}</strong> <span>"Active"</span></div>
                <p>{prompt}</p>
            </div>
        }
    });
    view! { <Heading title=state.text("name") note=state.text("note") /> {automation} {content} }
}

#[derive(Clone)]
pub struct Service {
    pub src: String,
    pub fetcher: JsValue,
}

/// A log that keeps its view in the URL.
#[component]
pub fn Log(
    address: Address,
    #[prop(optional, into)] runs: Signal<Option<String>>,
    #[prop(optional_no_strip)] service: Option<Service>,
    #[prop(optional)] state: Option<State>,
) -> impl IntoView {
    let last_event = RwSignal::new(String::new());
    let keep_in_url = move |event: CustomEvent| {
        for (name, field) in [
            ("filter", "filter"),
            ("query", "query"),
            ("cause", "cause"),
            ("view", "view"),
            ("sort", "sort"),
            ("run", "runId"),
        ] {
            let value = Reflect::get(&event.detail(), &field.into()).ok().and_then(|it| it.as_string());
            let is_default =
                |value: &String| name == "view" && value == "log" && state.is_none_or(|it| it.json("view").is_none());
            address.set(name, &value.filter(|value| !is_default(value)).unwrap_or_default());
        }
    };
    let leave_to_host = move |event: CustomEvent| {
        event.prevent_default();
        last_event.set(format!("The log fired {}, which the page around it would act on.", event.type_()));
    };
    let or_default = |name, default: Option<String>| {
        let chosen = address.get(name);
        move || Some(chosen.get()).filter(|it| !it.is_empty()).or(default.clone())
    };
    // A state's own run is only where it begins, or it could never be closed.
    let chosen_run = address.get("run");
    let run_id = Memo::new(move |before| match state.and_then(State::open_run) {
        Some(first) if before.is_none() && chosen_run.read().is_empty() => first,
        _ => chosen_run.get(),
    });
    let (src, fetcher) = service.map(|service| (service.src, service.fetcher)).unzip();
    view! {
        <activity-log
            prop:runs=move || runs.get()
            prop:fetcher=fetcher.unwrap_or_default()
            prop:resultSchema=state.and_then(|state| state.json("schema")).map(|schema| schema.raw().to_owned())
            src=src
            actions="cancel rerun debug"
            conversation-url=CONVERSATION_URL
            theme=address.get("theme")
            lang=address.get("lang")
            time-zone=address.get("zone")
            filter=address.get("filter")
            query=address.get("query")
            cause=address.get("cause")
            sort=address.get("sort")
            view=or_default("view", state.map(|state| state.text("view")))
            run-id=run_id
            on:activity-change=keep_in_url
            on:activity-navigate=leave_to_host
            on:activity-debug=leave_to_host
        />
        <output class="toast" on:click=move |_| last_event.set(String::new())>{move || Some(last_event.get()).filter(|it| !it.is_empty())}</output>
    }
}

fn always_reply(status: u16, body: &'static str) -> JsValue {
    let reply = move || {
        let init = ResponseInit::new();
        init.set_status(status);
        Promise::resolve(&Response::new_with_opt_str_and_init(Some(body), &init).map(JsValue::from).unwrap_or_default())
    };
    Closure::<dyn Fn() -> Promise>::new(reply).into_js_value()
}
