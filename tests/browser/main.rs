//! The components and the custom elements, with real layout.

#![cfg(all(target_arch = "wasm32", feature = "gallery"))]

mod components;
mod details;
mod lifecycle;
mod list;
mod row;
mod support;
mod triage;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
