//! The elements from inside a Rust program, as the gallery and the browser tests have them.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::runtime::Runtime;
use crate::verdict::bundled_json;

#[wasm_bindgen(module = "/js/elements.js")]
extern "C" {
    #[wasm_bindgen(js_name = defineElements)]
    fn define(start: JsValue, load_catalogue: JsValue);
}

/// Defines the four elements on this wasm instance.
pub fn define_elements() {
    let start = || Promise::resolve(&JsValue::from(Runtime));
    let load_catalogue = |language: String| bundled_json(&language).to_owned();
    define(
        Closure::<dyn Fn() -> Promise>::new(start).into_js_value(),
        Closure::<dyn Fn(String) -> String>::new(load_catalogue).into_js_value(),
    );
}
