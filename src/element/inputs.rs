//! An element's attributes and properties, as the props of its component.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::{catalogue, text};
use crate::service::Fetcher;
use crate::ui::{ActivityLog, ActivityRow, Badge, DetailsPanel, LogHandle, Settings};
use crate::verdict::{StatusMap, StatusMapError};

const LOG_ATTRIBUTES: [&str; 7] = ["src", "run-id", "filter", "query", "cause", "view", "sort"];

#[derive(Clone, Copy)]
pub(super) struct Inputs {
    /// `runs` or `run`.
    json: RwSignal<String>,
    schema: RwSignal<String>,
    log_attributes: [RwSignal<String>; LOG_ATTRIBUTES.len()],
    settings: RwSignal<Settings>,
    pub handle: LogHandle,
}

impl Inputs {
    pub fn new() -> Self {
        Self {
            json: RwSignal::default(),
            schema: RwSignal::default(),
            log_attributes: Default::default(),
            settings: RwSignal::default(),
            handle: LogHandle::default(),
        }
    }

    pub fn view(self, tag_name: &str) -> AnyView {
        let Self { json, schema, settings, handle, .. } = self;
        let [src, run_id, filter, query, cause, view, sort] = self.log_attributes;
        match tag_name {
            "activity-badge" => view! { <Badge run=json settings /> }.into_any(),
            "activity-row" => view! { <ActivityRow run=json settings /> }.into_any(),
            "activity-details" => view! { <DetailsPanel run=json settings /> }.into_any(),
            _ => view! { <ActivityLog runs=json result_schema=schema src run_id filter query cause view sort settings handle /> }.into_any(),
        }
    }

    pub fn set(self, name: &str, value: JsValue) -> Result<(), StatusMapError> {
        // To the components an empty string means "not given", but one that a script gives is bad JSON.
        let json = || {
            value.dyn_ref().map(text::from_js).map(|it| if it.is_empty() { " ".into() } else { it }).unwrap_or_default()
        };
        let text = || value.as_string().unwrap_or_default();
        match (name, LOG_ATTRIBUTES.iter().zip(self.log_attributes).find(|(it, _)| **it == name)) {
            (_, Some((_, attribute))) => attribute.set(text()),
            ("runs" | "run", _) => {
                // The old text goes first, so that the new can have its memory.
                self.json.set(String::new());
                self.json.set(json());
            }
            ("resultSchema", _) => self.schema.set(json()),
            _ => {
                let mut settings = self.settings.get_untracked();
                match name {
                    "lang" => (settings.lang, settings.catalogue) = (text(), catalogue(&text())),
                    "time-zone" => settings.time_zone = text(),
                    "theme" => settings.theme = text(),
                    "conversation-url" => settings.conversation_url = text(),
                    "logs-url" => settings.logs_url = text(),
                    "actions" => settings.actions = text(),
                    "statusMap" if value.is_string() => settings.status_map = text().parse()?,
                    "statusMap" => settings.status_map = StatusMap::default(),
                    "fetcher" => settings.fetcher = value.dyn_ref().cloned().map(Fetcher::new).unwrap_or_default(),
                    _ => {}
                }
                if *self.settings.read_untracked() != settings {
                    self.settings.set(settings);
                }
            }
        }
        Ok(())
    }
}
