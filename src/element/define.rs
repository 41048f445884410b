//! The elements from inside a Rust program, as the gallery and the browser tests have them.

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;

use super::Runtime;
use crate::verdict::bundled_json;

#[wasm_bindgen(module = "/js/elements.js")]
extern "C" {
    #[wasm_bindgen(js_name = defineElements)]
    fn define(start: JsValue, load_catalogue: JsValue) -> JsValue;
}

/// Defines the four elements on this wasm instance. The result has `describeRun`.
pub fn define_elements() -> JsValue {
    let start = |on_trap: Function| Promise::resolve(&JsValue::from(Runtime::new(on_trap)));
    let load_catalogue = |language: String| bundled_json(&language).to_owned();
    define(
        Closure::<dyn Fn(Function) -> Promise>::new(start).into_js_value(),
        Closure::<dyn Fn(String) -> String>::new(load_catalogue).into_js_value(),
    )
}
