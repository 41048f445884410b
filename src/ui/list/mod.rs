//! A list of any length that draws only the rows near the viewport.

mod drawn;
mod heights;
mod viewport;
mod window;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::{EventListener, EventListenerOptions};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget, KeyboardEvent};
use window::{Change, Window};

use super::browser::source_of;
use super::env::Env;
use super::reactive::effect;
use crate::run::Run;

/// What the list shows.
pub(super) trait Rows {
    /// Makes the caller run again when the rows change. The number changes when they become another list.
    fn track(&self) -> u32;
    fn len(&self) -> usize;
    fn get(&self, index: usize) -> Option<Run>;
    fn index_of(&self, id: &str) -> Option<usize>;
    fn draw(&self, run: RwSignal<Run>) -> AnyView;
    fn on_settled(&self, first_in_view: usize, is_near_end: bool);
}

/// A request to scroll to a run.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Reveal {
    pub id: String,
    pub takes_focus: bool,
    /// Whether to scroll no further than is needed, as for an arrow key.
    pub is_step: bool,
}

struct List {
    window: RefCell<Window>,
    /// Scroll events do not leave a shadow root, so the scroller is listened to as well as the page.
    scroller: RefCell<Option<(Element, EventListener)>>,
    _page: [EventListener; 2],
}

impl List {
    fn settle(self: &Rc<Self>, change: &Change) {
        // Moving the focus can run a host's listener, which may cause a change of its own.
        let Ok(mut window) = self.window.try_borrow_mut() else { return };
        let scroller = untrack(|| window.settle(change)).scroller;
        let mut heard = self.scroller.borrow_mut();
        let unheard = scroller.filter(|scroller| scroller.get_root_node() != *document());
        if heard.as_ref().map(|(element, _)| element) != unheard.as_ref() {
            *heard = unheard.map(|it| (it.clone(), listen(&it, "scroll", Rc::downgrade(self), Change::Scrolled)));
        }
    }
}

fn listen(target: &EventTarget, event: &'static str, list: Weak<List>, change: Change) -> EventListener {
    let settle = move |_: &_| list.upgrade().iter().for_each(|list| list.settle(&change));
    EventListener::new_with_options(target, event, EventListenerOptions::run_in_capture_phase(), settle)
}

pub(super) fn list(env: Env, role: &'static str, rows: Rc<dyn Rows>, reveal: RwSignal<Option<Reveal>>) -> AnyView {
    let node = NodeRef::<Div>::new();
    let list = StoredValue::new_local(None::<Rc<List>>);
    let (source, mut identity) = (rows.clone(), None);
    effect(move || {
        let (Some(element), Some(frame), current) = (node.get(), env.root.get(), source.track()) else { return };
        let started = list.get_value().unwrap_or_else(|| {
            Rc::new_cyclic(|list| List {
                window: RefCell::new(Window::new(element.into(), frame.into(), source.clone())),
                scroller: RefCell::default(),
                _page: [
                    listen(&window(), "scroll", list.clone(), Change::Scrolled),
                    listen(&window(), "resize", list.clone(), Change::Resized),
                ],
            })
        });
        list.set_value(Some(started.clone()));
        started.settle(if identity.replace(current) == Some(current) { &Change::Updated } else { &Change::Replaced });
        reveal.track();
        if let Some(target) = reveal.try_update_untracked(Option::take).flatten() {
            started.settle(&Change::Revealed(target));
        }
    });
    effect(move || {
        env.width.track();
        env.height.track();
        list.get_value().inspect(|list| list.settle(&Change::Resized));
    });

    let rows = StoredValue::new_local(rows);
    let step = move |key: &KeyboardEvent| {
        // Open text keeps its own arrow keys, to scroll with.
        let from = source_of(key, "button, a").filter(|_| source_of(key, ".al-details, [data-open]").is_none())?;
        let (list, rows) = (list.get_value()?, rows.get_value());
        let index = list.window.try_borrow().ok()?.index_of(from.unchecked_ref())?;
        let to = match &*key.key() {
            _ if key.alt_key() || key.ctrl_key() || key.meta_key() || key.shift_key() => None,
            "ArrowDown" => Some(index + 1),
            "ArrowUp" => index.checked_sub(1),
            "Home" => Some(0),
            "End" => rows.len().checked_sub(1),
            _ => None,
        };
        let id = rows.get(to?)?.id().into();
        key.prevent_default();
        list.settle(&Change::Revealed(Reveal { id, takes_focus: true, is_step: true }));
        Some(())
    };
    view! { <div class="al-list" role=role tabindex="-1" node_ref=node on:keydown=move |key| _ = step(&key)></div> }
        .into_any()
}
