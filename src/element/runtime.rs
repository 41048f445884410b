//! The wasm's exports.

use std::any::Any;

use js_sys::{JsString, Promise};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::events::to_js;
use super::inputs::Inputs;
use super::text;
use crate::history::Format;
use crate::run::{ReadError, Run, Time};
use crate::state::languages;
use crate::verdict::{Description, Rules};

/// The one wasm instance, as the elements see it.
#[wasm_bindgen]
#[derive(Default)]
pub struct Runtime;

#[wasm_bindgen]
impl Runtime {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self
    }

    /// The catalogue that a language tag needs, unless it is here already.
    #[wasm_bindgen(js_name = missingLanguage)]
    pub fn missing_language(&self, tag: &str) -> Option<String> {
        languages::missing(tag).map(String::from)
    }

    #[wasm_bindgen(js_name = addLanguage)]
    pub fn add_language(&self, tag: &str, json: &str) {
        languages::add(tag, json);
    }

    pub fn describe(&self, json: &JsString, tag: &str, status_map: &str) -> Result<JsValue, JsError> {
        let (_, words) = languages::get(tag);
        let run: Run = text::from_js(json).parse().map_err(|error: ReadError| JsError::new(&error.message(&words)))?;
        let run = Rules { status_map: status_map.parse()?, runs_agent: false }.apply(run);
        Ok(to_js(&Description::of(&run, Time::from_millis(js_sys::Date::now() as i64), &words)))
    }

    /// Makes ready an element's component, for its shadow root.
    pub fn mount(&self, root: HtmlElement) -> Mount {
        let owner = Owner::default();
        Mount { view: None, inputs: owner.with(|| Inputs::new(root.clone().into())), owner, root }
    }
}

/// One element's component. Freeing it ends its requests, timers and listeners.
#[wasm_bindgen]
pub struct Mount {
    view: Option<Box<dyn Any>>,
    inputs: Inputs,
    owner: Owner,
    root: HtmlElement,
}

#[wasm_bindgen]
impl Mount {
    /// Takes an attribute's value, a property's JSON text or the fetcher.
    pub fn set(&self, name: &str, value: JsValue) {
        self.inputs.set(name, &value);
    }

    /// Called once the first inputs are set, so that nothing is drawn twice.
    pub fn draw(&mut self, tag_name: String) {
        let (inputs, root) = (self.inputs, self.root.clone());
        self.view = Some(Box::new(self.owner.with(|| leptos::mount::mount_to(root, move || inputs.view(&tag_name)))));
    }

    pub fn refresh(&self) {
        self.inputs.handle.refresh();
    }

    #[wasm_bindgen(js_name = isWorking)]
    pub fn is_working(&self) -> bool {
        self.inputs.handle.is_working()
    }

    /// Finds the scrolling ancestor again, after a move in the DOM.
    pub fn relayout(&self) {
        self.inputs.host.layout.height.notify();
    }

    #[wasm_bindgen(js_name = exportRuns)]
    pub fn export_runs(&self, is_csv: bool) -> Promise {
        let exported = self.inputs.handle.export(if is_csv { Format::Csv } else { Format::Json });
        wasm_bindgen_futures::future_to_promise(async {
            exported.await.map(Into::into).map_err(|it| JsError::new(&it).into())
        })
    }
}
