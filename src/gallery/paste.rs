//! The user's own JSON: pasted, chosen or dropped.

use agent_activity_log::read_runs;
use gloo_events::EventListener;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, File, FileReader, HtmlInputElement};

use crate::address::Address;
use crate::heading::Heading;
use crate::preview::Log;

/// A text box with more than this in it makes the page crawl.
const MAX_BOX_BYTES: usize = 200_000;

/// The latest input, which is what the box and any error are about.
#[derive(Clone, Default)]
pub struct Given {
    /// `None` for text that was typed, pasted or dragged.
    file_name: Option<String>,
    text: String,
}

impl Given {
    fn is_too_long_to_show(&self) -> bool {
        self.file_name.is_some() && self.text.len() > MAX_BOX_BYTES
    }

    /// An empty box is no mistake, and an empty file is.
    fn json(&self) -> &str {
        if self.text.is_empty() && self.file_name.is_none() { "[]" } else { &self.text }
    }

    fn name(&self) -> &str {
        self.file_name.as_deref().unwrap_or("the text")
    }
}

#[component]
pub fn Paste(address: Address, given: RwSignal<Given>) -> impl IntoView {
    let note = "A list response, an array of runs, one run, JSON Lines or an export. It stays in this page.";
    Effect::watch(move || given.track(), move |(), _, _| address.show_every_run(), false);
    // The log keeps its rows when it is given what it cannot read, so this says whose they are.
    let rows_from = Memo::new(move |before: Option<&(Option<String>, bool)>| match read_runs(given.read().json()) {
        Ok(batch) => ((!batch.runs.is_empty()).then(|| given.read().name().to_owned()), true),
        Err(_) => (before.and_then(|(name, _)| name.clone()), false),
    });
    let source = move || match rows_from.get() {
        (Some(name), true) => format!("The rows are from {name}."),
        (Some(name), false) => format!("This input could not be read. The rows are from {name}, as it was before."),
        (None, _) => String::new(),
    };
    let placeholder = move || match given.read() {
        given if given.is_too_long_to_show() => format!("{} is too long to show here.", given.name()),
        _ => r#"[{"id": "1", "status": "COMPLETED"}]"#.into(),
    };
    let choose = move |event| {
        let input: HtmlInputElement = event_target(&event);
        input.files().and_then(|files| read_file(files.get(0)?, given));
        // Or the same file, once corrected, would be no change.
        input.set_value("");
    };
    view! {
        <Heading title="Paste or drop JSON" note />
        <div class="card form">
            <textarea
                aria-label="Run JSON"
                rows="5"
                spellcheck="false"
                placeholder=placeholder
                prop:value=move || given.with(|it| if it.is_too_long_to_show() { String::new() } else { it.text.clone() })
                on:input=move |event| given.set(Given { file_name: None, text: event_target_value(&event) })
            ></textarea>
            <label>"Or choose a file, or drop one anywhere on the page" <input type="file" on:change=choose /></label>
            <output>{source}</output>
        </div>
        <Log address runs=Signal::derive(move || Some(given.read().json().to_owned())) />
    }
}

/// Whether it was a file or text. Text that is dropped on a field is left to the field, but for the box of JSON.
pub fn read_dropped(event: &DragEvent, given: RwSignal<Given>) -> bool {
    let Some(dropped) = event.data_transfer() else { return false };
    let is_on_field = event.composed_path().get(0).has_type::<HtmlInputElement>();
    match (dropped.files().and_then(|files| files.get(0)), dropped.get_data("text/plain").unwrap_or_default()) {
        (Some(file), _) => _ = read_file(file, given),
        (None, text) if text.is_empty() || is_on_field => return false,
        (None, text) => given.set(Given { file_name: None, text }),
    }
    event.prevent_default();
    true
}

fn read_file(file: File, given: RwSignal<Given>) -> Option<()> {
    let reader = FileReader::new().ok()?;
    // Unlike `Blob.text()`, a reader honours a byte-order mark, as Windows tools write before UTF-16.
    reader.read_as_text(&file).ok()?;
    let finished = reader.clone();
    let show = move |_: &_| match finished.result().ok().and_then(|content| content.as_string()) {
        Some(text) => given.set(Given { file_name: Some(file.name()), text }),
        None => _ = window().alert_with_message(&format!("{} could not be read.", file.name())),
    };
    EventListener::once(&reader, "loadend", show).forget();
    Some(())
}
