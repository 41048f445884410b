//! Handing text to the user: as files, links and the clipboard.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, ClipboardEvent, HtmlAnchorElement, HtmlDocument, Url};

/// Long enough for the browser to have begun the download.
const DOWNLOAD_MILLIS: u32 = 10_000;

/// A file in the making.
#[derive(Default)]
pub struct FileParts(Array);

impl FileParts {
    /// As bytes, since a string would be decoded on the way and lose its byte-order mark.
    pub fn add(&self, text: &str) {
        // A blob of its own, so that the copying is done now and not all at the end.
        let bytes = Uint8Array::from(text.as_bytes());
        self.0.push(&Blob::new_with_u8_array_sequence(&Array::of1(&bytes)).map_or(bytes.into(), JsValue::from));
    }

    pub fn blob(&self, media_type: &str) -> Option<Blob> {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        Blob::new_with_u8_array_sequence_and_options(&self.0, &options).ok()
    }
}

pub fn download(blob: &Blob, name: &str) -> Option<()> {
    let url = Url::create_object_url_with_blob(blob).ok()?;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_MILLIS, move || drop(Url::revoke_object_url(&url))).forget();
    Some(())
}

pub fn download_text(text: &str, name: &str) {
    let file = FileParts::default();
    file.add(text);
    file.blob("text/plain;charset=utf-8").and_then(|blob| download(&blob, name));
}

/// False where the browser refuses.
pub async fn copy(text: String) -> bool {
    let clipboard = window().navigator().clipboard();
    if !clipboard.is_undefined() {
        return JsFuture::from(clipboard.write_text(&text)).await.is_ok();
    }
    // A plain `http` origin has only the old command.
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let _listener = EventListener::new_with_options(&window(), "copy", options, move |event| {
        event.unchecked_ref::<ClipboardEvent>().clipboard_data().map(|data| data.set_data("text/plain", &text));
        event.prevent_default();
    });
    document().unchecked_ref::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}

/// A URL or link template that still works outside the page.
pub fn absolute(url: &str) -> String {
    let resolve = || Url::new_with_base(url, &document().base_uri().ok()??).ok().filter(|_| !url.is_empty());
    resolve().map(|url| url.href().replace("%7Bid%7D", "{id}")).unwrap_or_default()
}
