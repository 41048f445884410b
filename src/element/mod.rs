//! What the custom elements call. Their JavaScript half is `js/elements.js`.

#[cfg(feature = "gallery")]
mod define;
mod inputs;
mod text;

use std::any::Any;
use std::cell::RefCell;

#[cfg(feature = "gallery")]
pub use define::define_elements;
use futures_util::future::LocalBoxFuture;
use inputs::Inputs;
use js_sys::{JsString, Promise};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use crate::history::Format;
use crate::run::Run;
use crate::ui::{Scope, describe, parse_json};
use crate::verdict::{Catalogue, Rules, language_of};

thread_local! {
    static CATALOGUES: RefCell<Vec<(&'static str, Catalogue)>> = RefCell::default();
}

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
        let language = language_of(tag);
        (language != "en" && catalogue(tag) == Catalogue::english()).then(|| language.into())
    }

    #[wasm_bindgen(js_name = addLanguage)]
    pub fn add_language(&self, tag: &str, json: &str) {
        if self.missing_language(tag).is_some() {
            CATALOGUES.with_borrow_mut(|all| all.push((language_of(tag), Catalogue::from_json(json))));
        }
    }

    pub fn describe(&self, json: &JsString, tag: &str, status_map: &str) -> Result<JsValue, JsError> {
        let words = catalogue(tag);
        let run: Run =
            text::from_js(json).parse().map_err(|error: crate::ReadError| JsError::new(&error.message(&words)))?;
        let rules = Rules { status_map: status_map.parse()?, runs_agent: false };
        Ok(parse_json(&describe(&rules.apply(run), &words)))
    }

    /// Draws an element's component in its shadow root.
    pub fn mount(&self, tag_name: &str, root: HtmlElement) -> Mount {
        let scope = Scope::new();
        let inputs = scope.0.with(Inputs::new);
        let tag_name = tag_name.to_owned();
        let view = scope.0.with(|| leptos::mount::mount_to(root, move || inputs.view(&tag_name)));
        Mount { inputs, _view: Box::new(view), _scope: scope }
    }
}

fn promise(future: LocalBoxFuture<'static, Result<JsValue, JsValue>>) -> Promise {
    wasm_bindgen_futures::future_to_promise(future)
}

fn catalogue(tag: &str) -> Catalogue {
    let language = language_of(tag);
    CATALOGUES
        .with_borrow(|all| all.iter().find(|(it, _)| *it == language).map(|(_, words)| words.clone()))
        .unwrap_or_default()
}

/// One element's component. Freeing it ends its requests, timers and listeners.
#[wasm_bindgen]
pub struct Mount {
    inputs: Inputs,
    _scope: Scope,
    _view: Box<dyn Any>,
}

#[wasm_bindgen]
impl Mount {
    /// Takes an attribute's value, a property's JSON text or the fetcher. Returns why it was refused, if it was.
    pub fn set(&self, name: &str, value: JsValue) -> Option<String> {
        self.inputs.set(name, value).err().map(|error| error.to_string())
    }

    pub fn refresh(&self) {
        self.inputs.handle.refresh();
    }

    pub fn resume(&self) {
        self.inputs.handle.resume();
    }

    pub fn relayout(&self) {
        self.inputs.handle.relayout();
    }

    #[wasm_bindgen(js_name = exportRuns)]
    pub fn export_runs(&self, is_csv: bool) -> Promise {
        let exported = self.inputs.handle.export(if is_csv { Format::Csv } else { Format::Json });
        promise(Box::pin(async { exported.await.map(Into::into).map_err(|it| JsError::new(&it).into()) }))
    }
}
