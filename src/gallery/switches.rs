//! The switches for how a state looks.

use agent_activity_log::LANGUAGES;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::address::Address;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type DisplayNames;
    #[wasm_bindgen(constructor)]
    fn new(language: &str, options: &JsValue) -> DisplayNames;
    #[wasm_bindgen(method)]
    fn of(this: &DisplayNames, language: &str) -> String;

    #[wasm_bindgen(js_name = supportedValuesOf)]
    fn supported_values_of(kind: &str) -> Vec<String>;
}

#[component]
pub fn Switches(address: Address, state: Memo<String>) -> impl IntoView {
    let owned = |choices: &[(&str, &str)]| {
        choices.iter().map(|(value, text)| (value.to_string(), text.to_string())).collect::<Vec<_>>()
    };
    let themes = owned(&[("", "System"), ("dark", "Dark"), ("light", "Light")]);
    let widths = owned(&[("", "Full"), ("600", "600 px"), ("390", "390 px"), ("320", "320 px")]);
    let languages = LANGUAGES.iter().map(|tag| (if *tag == "en" { "" } else { tag }.into(), own_name(tag))).collect();
    let mut zones = owned(&[("", "Browser’s"), ("UTC", "UTC")]);
    zones.extend(
        supported_values_of("timeZone")
            .into_iter()
            .filter(|zone| zone != "UTC")
            .map(|zone| (zone.clone(), zone.replace('_', " "))),
    );
    view! {
        <div class="switches">
            <Switch address name="theme" label="Theme" choices=themes />
            <Switch address name="width" label="Width" choices=widths />
            <Switch address name="lang" label="Language" choices=languages />
            <Switch address name="zone" label="Time zone" choices=zones />
            <label>
                <input
                    type="checkbox"
                    prop:checked=move || state.get() == "large"
                    on:change=move |event| address.go_to(if event_target_checked(&event) { "large" } else { "month" })
                />
                "100,000 runs"
            </label>
        </div>
    }
}

/// What a language's own speakers call it.
fn own_name(tag: &str) -> String {
    DisplayNames::new(tag, &js_sys::JSON::parse(r#"{"type": "language"}"#).unwrap_or_default()).of(tag)
}

#[component]
fn Switch(address: Address, name: &'static str, label: &'static str, choices: Vec<(String, String)>) -> impl IntoView {
    let option = |(value, text): (String, String)| view! { <option value=value>{text}</option> };
    view! {
        <label>
            {label}
            <select prop:value=address.get(name) on:change=move |event| address.set(name, &event_target_value(&event))>
                {choices.into_iter().map(option).collect_view()}
            </select>
        </label>
    }
}
