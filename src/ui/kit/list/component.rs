//! The list's element, and the events that move its window.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::{EventListener, EventListenerOptions};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{Element, EventTarget, KeyboardEvent};

use super::drawn::Drawer;
use super::items::{InView, Items};
use super::window::{Change, Window};
use crate::state::{Layout, Reveal};
use crate::ui::kit::dom::{hand_on_focus, source_of};

#[component]
pub fn VirtualList<T: PartialEq + Send + Sync + 'static>(
    items: Rc<dyn Items<T>>,
    #[prop(into)] draw: Callback<Signal<T>, AnyView>,
    role: &'static str,
    /// A selector for the control of an item that the arrow keys go to.
    stop: &'static str,
    reveal: RwSignal<Option<Reveal>>,
    #[prop(into)] on_view: Callback<InView>,
) -> impl IntoView {
    let (node, layout) = (NodeRef::<Div>::new(), expect_context::<Layout>());
    let (list, owner, mut identity) =
        (StoredValue::new_local(None::<Rc<List<T>>>), Owner::current().map(|it| it.downgrade()), None);
    Effect::new(move || {
        let (Some(element), Some(frame), current) = (node.get(), layout.root.get(), items.track()) else { return };
        if list.read_value().is_none() {
            let drawer = Drawer::new(draw, owner.as_ref().and_then(|it| it.upgrade()).unwrap_or_default());
            list.set_value(Some(List::start(
                Window::new(element.into(), frame.into(), items.clone(), drawer, stop),
                on_view,
            )));
        }
        let Some(list) = list.get_value() else { return };
        list.settle(if identity.replace(current) == Some(current) { &Change::Updated } else { &Change::Replaced });
        reveal.track();
        if let Some(target) = reveal.try_update_untracked(Option::take).flatten() {
            list.settle(&Change::Revealed(target));
        }
    });
    Effect::new(move || {
        layout.width.track();
        layout.height.track();
        list.get_value().inspect(|list| list.settle(&Change::Resized));
    });
    hand_on_focus(move || Some(node.try_get_untracked()??.into()));
    let on_key = move |key: KeyboardEvent| {
        // Open text keeps its own keys, to scroll with.
        let is_ours =
            source_of(&key, "button, a, .al-list").is_some() && source_of(&key, ".al-details, [data-open]").is_none();
        let is_plain = !(key.alt_key() || key.ctrl_key() || key.meta_key() || key.shift_key());
        let Some(list) = list.get_value().filter(|_| is_ours && is_plain) else { return };
        let target = untrack(|| list.window.try_borrow().ok()?.target_of_key(&key.key()));
        if let Some(target) = target {
            key.prevent_default();
            list.settle(&Change::Revealed(target));
        }
    };
    view! { <div class="al-list" role=role tabindex="-1" node_ref=node on:keydown=on_key></div> }
}

struct List<T: Send + Sync + 'static> {
    window: RefCell<Window<T>>,
    on_view: Callback<InView>,
    /// Scroll events do not leave a shadow root, so the scroller is listened to as well as the page.
    scroller: RefCell<Option<(Element, EventListener)>>,
    _page: [EventListener; 2],
}

impl<T: PartialEq + Send + Sync> List<T> {
    fn start(drawn: Window<T>, on_view: Callback<InView>) -> Rc<Self> {
        Rc::new_cyclic(|list| {
            let page = [("scroll", Change::Scrolled), ("resize", Change::Resized)];
            let _page = page.map(|(event, change)| Self::listen(&window(), event, list.clone(), change));
            Self { window: RefCell::new(drawn), on_view, scroller: RefCell::default(), _page }
        })
    }

    fn listen(target: &EventTarget, event: &'static str, list: Weak<Self>, change: Change) -> EventListener {
        let settle = move |_: &_| list.upgrade().iter().for_each(|list| list.settle(&change));
        EventListener::new_with_options(target, event, EventListenerOptions::run_in_capture_phase(), settle)
    }

    fn settle(self: &Rc<Self>, change: &Change) {
        // Moving the focus can run a host's listener, which may cause a change of its own.
        let Ok(mut window) = self.window.try_borrow_mut() else { return };
        let (scroller, in_view) = untrack(|| window.settle(change));
        let mut heard = self.scroller.borrow_mut();
        let unheard = scroller.filter(|scroller| scroller.get_root_node() != *document());
        if heard.as_ref().map(|(element, _)| element) != unheard.as_ref() {
            *heard = unheard.map(|it| (it.clone(), Self::listen(&it, "scroll", Rc::downgrade(self), Change::Scrolled)));
        }
        if let Some(in_view) = in_view {
            untrack(|| self.on_view.run(in_view));
        }
    }
}
