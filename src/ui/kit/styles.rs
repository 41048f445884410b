//! One style sheet for every component on the page. Adopting it needs no `style-src` exception.

use js_sys::{Array, Reflect};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{CssStyleSheet, Element, ShadowRoot};

/// The files of `style/`, as `build.rs` joins them.
const CSS: &str = include_str!(concat!(env!("OUT_DIR"), "/styles.css"));

thread_local! {
    static SHEET: Option<CssStyleSheet> = CssStyleSheet::new().ok().filter(|sheet| sheet.replace_sync(CSS).is_ok());
}

/// Styles the document or shadow root that an element is in.
pub fn adopt(element: &Element) {
    let root =
        element.get_root_node().dyn_into::<ShadowRoot>().map_or_else(|_| document().into(), js_sys::Object::from);
    let adopted: Array = Reflect::get(&root, &"adoptedStyleSheets".into()).unwrap_or_default().unchecked_into();
    SHEET.with(|sheet| sheet.as_ref().filter(|sheet| !adopted.includes(sheet, 0)).map(|sheet| adopted.push(sheet)));
}
