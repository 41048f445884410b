//! The items that are in the DOM.
//!
//! Leptos's `<For>` moves items that stay when others leave at one end and join at the other, and a moved node loses
//! its focus and selection. Here one that stays is never touched.

use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::ui::kit::dom::{focus, has_focus};

/// An owner remembers every child that it ever had, so the items' parent is changed for a new one this often.
const ITEMS_TO_A_PARENT: usize = 200;

pub(super) struct Drawn<T> {
    pub index: usize,
    pub key: String,
    pub element: HtmlElement,
    /// The index, list length and gap that the element was last told.
    placement: Option<(usize, usize, i64)>,
    pub item: ArcRwSignal<T>,
    state: AnyViewState,
    /// Its own, and then its parent, through which it finds its context.
    owners: [Owner; 2],
}

/// Draws items. Each reads only its own signal, since a signal remembers every reader that it ever had.
pub(super) struct Drawer<T: Send + Sync + 'static> {
    draw: Callback<Signal<T>, AnyView>,
    list: Owner,
    parent: (Owner, usize),
}

impl<T: PartialEq + Send + Sync> Drawer<T> {
    pub fn new(draw: Callback<Signal<T>, AnyView>, list: Owner) -> Self {
        Self { draw, parent: (list.child(), 0), list }
    }

    fn draw(&mut self, index: usize, key: String, item: T) -> Option<Drawn<T>> {
        if self.parent.1 == ITEMS_TO_A_PARENT {
            self.parent = (self.list.child(), 0);
        }
        self.parent.1 += 1;
        let (owner, item) = (self.parent.0.child(), ArcRwSignal::new(item));
        let state = owner.with(|| self.draw.run(item.clone().into()).build());
        let element = state.elements().pop()?.unchecked_into();
        Some(Drawn { index, key, element, placement: None, item, state, owners: [owner, self.parent.0.clone()] })
    }

    /// Makes `drawn` the `wanted` ones, in their order.
    pub fn reconcile(&mut self, drawn: &mut Vec<Drawn<T>>, wanted: Vec<(usize, String, T)>, list: &HtmlElement) {
        let mut kept = std::mem::take(drawn);
        kept.retain(|it| wanted.iter().any(|(_, key, _)| *key == it.key));
        for (index, key, item) in wanted {
            let at = kept.iter().position(|it| it.key == key);
            let Some(mut it) = (match at {
                Some(at) => Some(kept.remove(at).showing(index, item)),
                None => self.draw(index, key, item),
            }) else {
                continue;
            };
            if at != Some(0) {
                let focused = at.and_then(|_| it.element.query_selector(":focus").ok()?);
                it.state.mount(list, kept.first().map(|next| next.element.as_ref()));
                focused.inspect(focus);
            }
            drawn.push(it);
        }
    }
}

impl<T: PartialEq + Send + Sync + 'static> Drawn<T> {
    fn showing(mut self, index: usize, item: T) -> Self {
        self.item.maybe_update(|before| std::mem::replace(before, item) != *before);
        self.index = index;
        self
    }

    pub fn top(&self) -> f64 {
        self.element.get_bounding_client_rect().top()
    }

    pub fn has_focus(&self) -> bool {
        has_focus(&self.element)
    }

    pub fn is_open(&self) -> bool {
        self.element.query_selector("[aria-expanded=true]").ok().flatten().is_some()
    }

    /// Gives it its place in the whole list, and a margin that stands for the undrawn items before it.
    pub fn place(&mut self, len: usize, gap: f64) {
        let placement = (self.index, len, gap.round() as i64);
        let before = self.placement.replace(placement);
        if before.map_or(0, |(.., gap)| gap) != placement.2 {
            set_pixels(&self.element, "margin-top", gap);
        }
        if before.is_none_or(|(index, before_len, _)| (index, before_len) != (self.index, len)) {
            let number = |name, value: usize| drop(self.element.set_attribute(name, &value.to_string()));
            if self.element.get_attribute("role").as_deref() == Some("row") {
                // A table's first row is its headings.
                number("aria-rowindex", self.index + 2);
            } else {
                number("aria-posinset", self.index + 1);
                number("aria-setsize", len);
            }
        }
    }
}

impl<T> Drop for Drawn<T> {
    fn drop(&mut self) {
        let [owner, _] = &self.owners;
        owner.cleanup();
        self.state.unmount();
    }
}

pub(super) fn set_pixels(element: &HtmlElement, property: &str, pixels: f64) {
    let _ = element.style().set_property(property, &format!("{}px", pixels.round() as i64));
}

/// Gives the keys that are not drawn to the elements that have left the list, which is faster than drawing new ones.
pub(super) fn reuse<T: PartialEq + Send + Sync + 'static>(drawn: &mut [Drawn<T>], wanted: &[(usize, String, T)]) {
    let undrawn: Vec<&String> =
        wanted.iter().map(|(_, key, _)| key).filter(|key| drawn.iter().all(|it| it.key != **key)).collect();
    let is_spare =
        |it: &&mut Drawn<T>| wanted.iter().all(|(_, key, _)| *key != it.key) && !it.is_open() && !it.has_focus();
    drawn.iter_mut().filter(is_spare).zip(undrawn).for_each(|(it, key)| it.key.clone_from(key));
}
