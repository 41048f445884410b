//! The log on a live service. The key is kept in memory only.

use agent_activity_log::run::{Json, Kind};
use agent_activity_log::{Catalogue, Fault, FaultKind, Fetcher, Method, Request};
use js_sys::{Object, Promise};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::{RequestInit, SubmitEvent};

use crate::address::Address;
use crate::heading::Heading;
use crate::preview::{Log, Service};

#[derive(Clone)]
struct Connection {
    /// `…/api/automation/v1`
    root: String,
    key: String,
    /// Each one's id and name.
    automations: Vec<(String, String)>,
}

#[component]
pub fn Connect(address: Address) -> impl IntoView {
    let (url, key) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let (connection, status) = (RwSignal::new(None::<Connection>), RwSignal::new(String::new()));
    let attempt = StoredValue::new(0_u32);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        *attempt.write_value() += 1;
        let (connecting, this_attempt) = (connect(url.get(), key.get()), attempt.get_value());
        status.set("Connecting…".into());
        spawn_local(async move {
            let result = connecting.await;
            if attempt.try_get_value() == Some(this_attempt) {
                status.set(result.as_ref().err().cloned().unwrap_or_default());
                address.show_every_run();
                connection.set(result.ok());
            }
        });
    };
    view! {
        <Heading title="Connect to a service" note="The key stays in this page’s memory, and is sent only to that URL." />
        <form class="card form" on:submit=submit>
            <label>"Service URL" <input type="url" required placeholder="http://127.0.0.1:8000" bind:value=url /></label>
            <label>"Key" <input type="password" autocomplete="off" bind:value=key /></label>
            <div><button>"Connect"</button> <output>{status}</output></div>
        </form>
        {move || connection.get().map(|connection| view! { <Automations address connection /> })}
    }
}

#[component]
fn Automations(address: Address, connection: Connection) -> impl IntoView {
    let Connection { root, key, automations } = connection;
    let chosen = RwSignal::new(automations.first().map(|(id, _)| id.clone()).unwrap_or_default());
    let log = move || {
        let src = format!("{root}/{}/runs", js_sys::encode_uri_component(&chosen.get()));
        let service = Some(Service { src, fetcher: with_key(&key) });
        view! { <Log address service /> }
    };
    let choose = move |event| {
        address.show_every_run();
        chosen.set(event_target_value(&event));
    };
    view! {
        <label class="picker">
            "Automation"
            <select on:change=choose>{automations.into_iter().map(|(id, name)| view! { <option value=id>{name}</option> }).collect_view()}</select>
        </label>
        {log}
    }
}

async fn connect(url: String, key: String) -> Result<Connection, String> {
    let url =
        Some(url.trim()).filter(|url| url.starts_with("http")).ok_or("The URL must begin with http:// or https://.")?;
    let origin = url.split("/api/automation").next().unwrap_or_default().trim_end_matches('/');
    let mut connection =
        Connection { root: format!("{origin}/api/automation/v1"), key: key.trim().into(), automations: Vec::new() };
    while add_automations(&mut connection).await.map_err(|fault| fault.to_string())? {}
    if connection.automations.is_empty() { Err(Catalogue::english().get("picker.none").into()) } else { Ok(connection) }
}

/// Reads the next page, and says whether there is another.
async fn add_automations(Connection { root, key, automations }: &mut Connection) -> Result<bool, Fault> {
    let offset = automations.len();
    let bearer = format!("Bearer {key}");
    let fetcher = Fetcher::new(move |request: Request| {
        let bearer = bearer.clone();
        async move { request.fetch(&[("Authorization", &bearer)]).await }
    });
    let body = fetcher.send(Method::Get, format!("{root}?limit=100&offset={offset}"), 20_000).await?.into_body()?;
    let [page, total] = Json::parse(&body).unwrap_or(Json::NULL).pick(["automations", "total"]);
    if page.kind() != Kind::Array {
        return Err(FaultKind::Unreadable.into());
    }
    page.each_item(&mut |it| automations.push((it.get("id").display().into(), it.get("name").display().into())));
    Ok(automations.len() > offset && total.as_number() > Some(automations.len() as f64))
}

fn with_key(key: &str) -> JsValue {
    let header = js_sys::Array::of2(&"Authorization".into(), &format!("Bearer {key}").into());
    let headers = Object::from_entries(&js_sys::Array::of1(&header)).ok().filter(|_| !key.is_empty());
    let fetch = move |url: String, init: RequestInit| {
        headers.iter().for_each(|headers| init.set_headers(headers));
        window().fetch_with_str_and_init(&url, &init)
    };
    Closure::<dyn Fn(String, RequestInit) -> Promise>::new(fetch).into_js_value()
}
