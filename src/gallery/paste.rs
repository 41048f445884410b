//! The user's own JSON: pasted, chosen or dropped.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{DragEvent, FileList, HtmlInputElement};

use crate::address::Address;
use crate::page::heading;
use crate::preview::Log;

#[component]
pub fn Paste(address: Address, text: RwSignal<Option<String>>) -> impl IntoView {
    let note = "A list response, an array of runs, one run, JSON Lines or an export. It stays in this page.";
    let runs = Signal::derive(move || text.get().filter(|text| !text.is_empty()).or(Some("[]".into())));
    view! {
        {heading("Paste or drop JSON".into(), note.into())}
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
    let file = gloo_file::File::from(files?.get(0)?);
    spawn_local(async move {
        match gloo_file::futures::read_as_text(&file).await {
            // A space, so that an empty file is reported as one.
            Ok(content) => text.set(Some(content + " ")),
            Err(error) => _ = window().alert_with_message(&format!("{} could not be read: {error}", file.name())),
        }
    });
    Some(())
}
