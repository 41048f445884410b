//! The user's own JSON: pasted, chosen or dropped.

use gloo_events::EventListener;
use leptos::prelude::*;
use web_sys::{DragEvent, FileList, FileReader, HtmlInputElement};

use crate::address::Address;
use crate::heading::Heading;
use crate::preview::Log;

#[component]
pub fn Paste(address: Address, text: RwSignal<Option<String>>) -> impl IntoView {
    let note = "A list response, an array of runs, one run, JSON Lines or an export. It stays in this page.";
    let runs = Signal::derive(move || text.get().filter(|text| !text.is_empty()).or(Some("[]".into())));
    view! {
        <Heading title="Paste or drop JSON" note />
        <div class="card form">
            <textarea
                aria-label="Run JSON"
                rows="5"
                spellcheck="false"
                placeholder=r#"[{"id": "1", "status": "COMPLETED"}]"#
                on:input=move |event| text.set(Some(event_target_value(&event)))
            ></textarea>
            <label>
                "Or choose a file, or drop one anywhere on the page"
                <input type="file" on:change=move |event| _ = read_file(event_target::<HtmlInputElement>(&event).files(), text) />
            </label>
        </div>
        <Log address runs />
    }
}

/// Whether a file was dropped.
pub fn read_dropped(event: &DragEvent, text: RwSignal<Option<String>>) -> bool {
    let is_file = read_file(event.data_transfer().and_then(|it| it.files()), text).is_some();
    if is_file {
        event.prevent_default();
    }
    is_file
}

fn read_file(files: Option<FileList>, text: RwSignal<Option<String>>) -> Option<()> {
    let (file, reader) = (files?.get(0)?, FileReader::new().ok()?);
    // Unlike `Blob.text()`, a reader honours a byte-order mark, as Windows tools write before UTF-16.
    reader.read_as_text(&file).ok()?;
    let finished = reader.clone();
    let show = move |_: &_| match finished.result().ok().and_then(|content| content.as_string()) {
        // A space, so that an empty file is reported as one.
        Some(content) => text.set(Some(content + " ")),
        None => _ = window().alert_with_message(&format!("{} could not be read.", file.name())),
    };
    EventListener::once(&reader, "loadend", show).forget();
    Some(())
}
