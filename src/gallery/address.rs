//! The gallery's state, which lives in the URL so that every view can be linked to.

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;

/// The parameters that say how to look at a state, and so outlast it.
const LOOK: [&str; 4] = ["theme", "width", "lang", "zone"];
/// The parameters that could hide some of the runs, or name one that is not among them.
const NARROWING: [&str; 4] = ["filter", "query", "cause", "run"];

#[derive(Clone, Copy)]
pub struct Address(RwSignal<String>);

impl Address {
    pub fn of_page() -> Self {
        let search = || location().search().unwrap_or_default();
        let address = RwSignal::new(search());
        let listener = window_event_listener(leptos::ev::popstate, move |_| address.set(search()));
        on_cleanup(move || listener.remove());
        Self(address)
    }

    pub fn get(self, name: &'static str) -> Memo<String> {
        Memo::new(move |_| self.parameters().and_then(|it| it.get(name)).unwrap_or_default())
    }

    pub fn set(self, name: &str, value: &str) {
        let Some(parameters) = untrack(|| self.parameters()) else { return };
        if value.is_empty() {
            parameters.delete(name)
        } else {
            parameters.set(name, value)
        }
        let search = format!("?{}", parameters.to_string());
        let _ = window().history().and_then(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&url(&search))));
        self.0.set(search);
    }

    /// For when the log is given other runs.
    pub fn show_every_run(self) {
        // Safari limits how often the URL may be written.
        let is_set = |name: &&str| untrack(|| self.parameters()).is_some_and(|it| it.has(name));
        NARROWING.into_iter().filter(is_set).for_each(|name| self.set(name, ""));
    }

    pub fn link_to(self, state: &str) -> String {
        url(&self.search_for(state))
    }

    pub fn go_to(self, state: &str) {
        let search = untrack(|| self.search_for(state));
        let _ = window().history().and_then(|it| it.push_state_with_url(&JsValue::NULL, "", Some(&url(&search))));
        self.0.set(search);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    fn search_for(self, state: &str) -> String {
        let kept = |name| Some(format!("&{name}={}", js_sys::encode_uri_component(&self.parameters()?.get(name)?)));
        format!("?state={state}{}", LOOK.into_iter().filter_map(kept).collect::<String>())
    }

    fn parameters(self) -> Option<UrlSearchParams> {
        UrlSearchParams::new_with_str(&self.0.read()).ok()
    }
}

fn url(search: &str) -> String {
    location().pathname().unwrap_or_default() + search
}
