use std::cell::RefCell;
use std::rc::Rc;

use agent_activity_log::Time;
use gloo_events::EventListener;
use js_sys::{Promise, Reflect};
use leptos::prelude::*;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CustomEvent, Element, HtmlElement};

/// An element in a scrolling box of its own, 800 by 500 pixels, which goes when this is dropped.
pub struct Stage {
    pub scroller: HtmlElement,
    pub element: HtmlElement,
}

impl Stage {
    pub fn new(tag: &str) -> Self {
        agent_activity_log::define_elements();
        let create = |tag| document().create_element(tag).unwrap().unchecked_into::<HtmlElement>();
        let (scroller, element) = (create("div"), create(tag));
        scroller.set_attribute("style", "position:fixed;top:0;left:0;width:800px;height:500px;overflow:auto").unwrap();
        scroller.set_lang("en-US");
        scroller.append_child(&element).unwrap();
        document().body().unwrap().append_child(&scroller).unwrap();
        Self { scroller, element }
    }

    pub async fn log(runs: &[Value]) -> Self {
        let stage = Self::new("activity-log");
        stage.set_runs(runs).await;
        stage
    }

    pub async fn single(tag: &str, run: Value) -> Self {
        let stage = Self::new(tag);
        stage.set("run", &run.to_string()).await;
        stage
    }

    pub async fn set(&self, property: &str, text: &str) {
        Reflect::set(&self.element, &property.into(), &text.into()).unwrap();
        self.updated().await;
    }

    pub async fn set_runs(&self, runs: &[Value]) {
        self.set("runs", &json!(runs).to_string()).await;
    }

    pub async fn updated(&self) {
        let promise: Promise = Reflect::get(&self.element, &"updateComplete".into()).unwrap().into();
        JsFuture::from(promise).await.unwrap();
    }

    pub async fn resize(&self, width: u32) {
        HtmlElement::style(&self.scroller).set_property("width", &format!("{width}px")).unwrap();
        frames().await;
    }

    pub async fn scroll_to(&self, top: i32) {
        self.scroller.set_scroll_top(top);
        frames().await;
    }

    pub fn all(&self, selector: &str) -> Vec<HtmlElement> {
        let found = self.element.shadow_root().unwrap().query_selector_all(selector).unwrap();
        js_sys::Array::from(&found).iter().map(JsCast::unchecked_into).collect()
    }

    #[track_caller]
    pub fn one(&self, selector: &str) -> HtmlElement {
        let mut found = self.all(selector);
        assert_eq!(found.len(), 1, "{selector}");
        found.remove(0)
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.one(selector).text_content().unwrap()
    }

    pub fn values(&self, selector: &str, attribute: &str) -> Vec<String> {
        self.all(selector).iter().filter_map(|element| element.get_attribute(attribute)).collect()
    }

    pub fn row_ids(&self) -> Vec<String> {
        self.values("[part=row]", "data-run-id")
    }

    pub async fn click(&self, selector: &str) {
        self.one(selector).click();
        self.updated().await;
    }

    pub async fn press(&self, key: &str) {
        let init = js_sys::JSON::parse(&json!({"key": key, "bubbles": true, "cancelable": true}).to_string()).unwrap();
        let class: js_sys::Function = Reflect::get(&window(), &"KeyboardEvent".into()).unwrap().into();
        let event = Reflect::construct(&class, &js_sys::Array::of2(&"keydown".into(), &init)).unwrap();
        self.focused().unwrap().dispatch_event(event.unchecked_ref()).unwrap();
        self.updated().await;
    }

    pub fn focused(&self) -> Option<Element> {
        self.element.shadow_root().unwrap().active_element()
    }

    pub fn focused_row(&self) -> Option<String> {
        self.focused()?.closest("[part=row]").unwrap()?.get_attribute("data-run-id")
    }

    /// The details of the events that reach the page from now on.
    pub fn events(&self, name: &'static str) -> Rc<RefCell<Vec<Value>>> {
        let details = Rc::new(RefCell::new(Vec::new()));
        let heard = details.clone();
        let hear = move |event: &web_sys::Event| {
            let detail = js_sys::JSON::stringify(&event.unchecked_ref::<CustomEvent>().detail()).unwrap();
            heard.borrow_mut().push(serde_json::from_str(&String::from(detail)).unwrap());
        };
        EventListener::new(&self.scroller, name, hear).forget();
        details
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        self.scroller.remove();
    }
}

/// Long enough for scroll events and resize observers.
pub async fn frames() {
    for _ in 0..3 {
        JsFuture::from(Promise::new(&mut |done, _| _ = window().request_animation_frame(&done))).await.unwrap();
    }
}

pub fn top(element: &Element) -> f64 {
    element.get_bounding_client_rect().top()
}

/// Run `n` is `n` minutes older than run 0.
pub fn run(n: i64, status: &str, summary: &str) -> Value {
    json!({
        "id": format!("r{n}"), "status": "COMPLETED", "created_at": Time::from_millis(1_767_268_800_000 - n * 60_000).iso(),
        "run_metadata": {"finish_tool_response": {"status": status, "outcome_summary": summary}},
    })
}

pub fn with(mut run: Value, fields: Value) -> Value {
    run.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    run
}

pub fn successes(range: std::ops::Range<i64>) -> Vec<Value> {
    range.map(|n| run(n, "success", &format!("Posted report {n}."))).collect()
}

/// A selector for a part of one row.
pub fn part(id: &str, name: &str) -> String {
    format!("[data-run-id={id}] [part={name}]")
}
