//! Long strings from JavaScript.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use crate::run::MAX_BYTES;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Progress;

    type Progress;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Progress) -> u32;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Progress) -> usize;
}

/// wasm-bindgen's own conversion copies a character at a time, which for megabytes takes longer than parsing them.
pub(super) fn from_js(text: &JsString) -> String {
    // Just past the limit is enough for the reader to refuse it.
    let encode = |text: &JsString, room: usize| {
        let mut bytes = vec![0; room.min(MAX_BYTES + 16)];
        let progress = TextEncoder::new().encode_into(text, &mut bytes);
        bytes.truncate(progress.written());
        (bytes, text.slice(progress.read(), text.length()))
    };
    // Most text is ASCII. What turns out not to be may need three bytes for each unit.
    let (mut bytes, rest) = encode(text, text.length() as usize);
    if rest.length() > 0 && bytes.len() <= MAX_BYTES + 4 {
        let (more, _) = encode(&rest, rest.length() as usize * 3);
        bytes.reserve_exact(more.len());
        bytes.extend_from_slice(&more);
    }
    String::from_utf8(bytes).unwrap_or_default()
}
