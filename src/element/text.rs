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
    let (encoder, mut bytes, mut rest) = (TextEncoder::new(), Vec::new(), text.clone());
    // Just past the limit is enough for the reader to refuse it.
    while rest.length() > 0 && bytes.len() <= MAX_BYTES + 4 {
        let start = bytes.len();
        // Most text is ASCII. What turns out not to be may need three bytes for each unit.
        let room = (rest.length() as usize * if start == 0 { 1 } else { 3 }).min(MAX_BYTES - start.min(MAX_BYTES)) + 16;
        bytes.reserve_exact(room);
        bytes.resize(start + room, 0);
        let progress = encoder.encode_into(&rest, bytes.get_mut(start..).unwrap_or_default());
        bytes.truncate(start + progress.written());
        rest = rest.slice(progress.read(), rest.length());
    }
    String::from_utf8(bytes).unwrap_or_default()
}
