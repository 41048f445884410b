//! An element's attributes and properties, as the props of its component.

use js_sys::{Function, Promise};
use leptos::prelude::*;
use send_wrapper::SendWrapper;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::EventTarget;

use super::events::dispatch;
use super::{choices, text};
use crate::history::{Place, UnknownName, View};
use crate::service::{FaultKind, Fetcher, Request, Response};
use crate::state::{Host, Locale, LogHandle, Settings};
use crate::text::Excerpt;
use crate::ui::{Log, LogInputs, Lone, Piece};
use crate::verdict::StatusMapError;

#[derive(Clone, Copy)]
pub(super) struct Inputs {
    pub host: Host,
    pub handle: LogHandle,
    /// `runs` or `run`.
    json: RwSignal<String>,
    schema: RwSignal<String>,
    src: RwSignal<String>,
    run_id: RwSignal<String>,
    place: RwSignal<Option<Place>>,
    view: RwSignal<View>,
    settings: RwSignal<Settings>,
    /// The inputs whose values were refused, by name.
    refusals: RwSignal<Vec<(String, Refusal)>>,
}

enum Refusal {
    Name(UnknownName),
    StatusMap(StatusMapError),
}

impl Inputs {
    pub fn new(root: EventTarget) -> Self {
        let (json, schema, src, run_id, place, view, handle) = Default::default();
        let (settings, refusals, root) =
            (RwSignal::new(Settings::default()), RwSignal::new(Vec::new()), SendWrapper::new(root));
        // The shell fetches each language before it names it.
        let mut host = Host::new(settings.into(), Callback::new(move |event| dispatch(&root, &event)), |_| {});
        let locale = host.locale;
        host.complaint = Signal::derive(move || complaint(&refusals.read(), locale.get()));
        Self { host, handle, json, schema, src, run_id, place, view, settings, refusals }
    }

    pub fn view(self, tag_name: &str) -> AnyView {
        let piece = match tag_name {
            "activity-badge" => Piece::Badge,
            "activity-row" => Piece::Row,
            "activity-details" => Piece::Details,
            _ => {
                let inputs = LogInputs {
                    runs: self.json.into(),
                    src: self.src.into(),
                    view: self.view.into(),
                    run_id: self.run_id.into(),
                    place: self.place.into(),
                    result_schema: self.schema.into(),
                    handle: self.handle,
                };
                return view! { <Log host=self.host inputs /> }.into_any();
            }
        };
        view! { <Lone host=self.host input=self.json.into() piece /> }.into_any()
    }

    pub fn set(self, name: &str, value: &JsValue) {
        let refusal = self.try_set(name, value).err();
        self.refusals.maybe_update(|refusals| {
            let had_one = refusals.iter().any(|(it, _)| it == name);
            refusals.retain(|(it, _)| it != name);
            refusal.map(|refusal| refusals.push((name.into(), refusal))).is_some() || had_one
        });
    }

    /// A value that is refused leaves its input at the default.
    fn try_set(self, name: &str, value: &JsValue) -> Result<(), Refusal> {
        // To the components an empty string means "not given", but one that a script gives is bad JSON.
        let json = || {
            value.dyn_ref().map(text::from_js).map(|it| if it.is_empty() { " ".into() } else { it }).unwrap_or_default()
        };
        let text = || value.as_string().unwrap_or_default();
        match name {
            "runs" | "run" => {
                // The old text goes first, so that the new can have its memory.
                self.json.set(String::new());
                self.json.set(json());
            }
            "resultSchema" => self.schema.set(json()),
            "src" => self.src.set(text()),
            "run-id" => self.run_id.set(text()),
            "place" => self.place.set(Place::from_json(&text())),
            "filter" | "query" | "cause" | "view" | "sort" => {
                let mut view = self.view.write();
                return view.set(name, "").and_then(|()| view.set(name, &text())).map_err(Refusal::Name);
            }
            _ => return set_setting(&mut self.settings.write(), name, value),
        }
        Ok(())
    }
}

fn set_setting(settings: &mut Settings, name: &str, value: &JsValue) -> Result<(), Refusal> {
    fn store<T: Default, E>(slot: &mut T, parsed: Result<T, E>) -> Result<(), E> {
        *slot = T::default();
        parsed.map(|value| *slot = value)
    }
    let text = value.as_string().unwrap_or_default();
    match name {
        "lang" => settings.lang = text,
        "time-zone" => settings.time_zone = text,
        "logs-url" => settings.logs_url = text,
        "fetcher" => settings.fetcher = value.dyn_ref().cloned().map(fetcher_of).unwrap_or_default(),
        "theme" => store(&mut settings.theme, choices::theme(&text)).map_err(Refusal::Name)?,
        "actions" => store(&mut settings.actions, choices::actions(&text)).map_err(Refusal::Name)?,
        "statusMap" => store(&mut settings.status_map, if value.is_string() { &text } else { "{}" }.parse())
            .map_err(Refusal::StatusMap)?,
        "conversation-url" => {
            let template = if text.is_empty() || text.contains("{id}") { Ok(text) } else { Err(UnknownName(text)) };
            store(&mut settings.conversation_url, template).map_err(Refusal::Name)?;
        }
        _ => {}
    }
    Ok(())
}

fn complaint(refusals: &[(String, Refusal)], locale: Locale) -> Option<String> {
    let say = |(name, refusal): &(String, Refusal)| match refusal {
        Refusal::Name(UnknownName(word)) => {
            locale.format("input.attribute", &[("name", name), ("value", &Excerpt::of(word).text)])
        }
        Refusal::StatusMap(error) => error.message(locale.words()),
    };
    (!refusals.is_empty()).then(|| refusals.iter().map(say).collect::<Vec<_>>().join(" "))
}

/// From a JavaScript `(url, init) => Promise<Response>`.
fn fetcher_of(function: Function) -> Fetcher {
    let function = SendWrapper::new(function);
    Fetcher::new(move |request: Request| {
        let reply = function.call2(&JsValue::UNDEFINED, &request.url.as_str().into(), &request.init());
        async move {
            let reply = JsFuture::from(Promise::resolve(&reply.unwrap_or_default())).await;
            let response: web_sys::Response = reply.and_then(JsCast::dyn_into).map_err(|_| FaultKind::Unreachable)?;
            Response::read(response.into()).await
        }
    })
}
