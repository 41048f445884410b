//! The rows that are in the DOM.
//!
//! Leptos's `<For>` moves rows that stay when others leave at one end and join at the other, and a moved node loses
//! its focus and selection. Here a row that stays is never touched.

use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::run::Run;
use crate::ui::reactive::Scope;

pub(super) struct DrawnRow {
    pub index: usize,
    pub run: Run,
    pub element: HtmlElement,
    /// The index, list length and gap that the element was last told.
    placement: Option<(usize, usize, i64)>,
    signal: RwSignal<Run>,
    _scope: Scope,
    state: AnyViewState,
}

impl DrawnRow {
    fn new(index: usize, run: Run, draw: &dyn Fn(RwSignal<Run>) -> AnyView) -> Option<Self> {
        let scope = Scope::new();
        let (signal, state) = scope.0.with(|| {
            let signal = RwSignal::new(run.clone());
            (signal, untrack(|| draw(signal).build()))
        });
        let element = state.elements().pop()?.unchecked_into();
        Some(Self { index, run, element, placement: None, signal, state, _scope: scope })
    }

    pub fn top(&self) -> f64 {
        self.element.get_bounding_client_rect().top()
    }

    pub fn has_focus(&self) -> bool {
        self.element.matches(":focus-within").unwrap_or(false)
    }

    pub fn is_open(&self) -> bool {
        self.element.query_selector("[aria-expanded=true]").ok().flatten().is_some()
    }

    /// Gives the row its place in the whole list, and a margin that stands for the undrawn rows before it.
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

impl Drop for DrawnRow {
    fn drop(&mut self) {
        self.state.unmount();
    }
}

pub(super) fn set_pixels(element: &HtmlElement, property: &str, pixels: f64) {
    let _ = element.style().set_property(property, &format!("{}px", pixels.round() as i64));
}

/// Gives the rows that have left the list other runs to show, which is faster than drawing new ones.
pub(super) fn reuse(rows: &mut [DrawnRow], wanted: &[(usize, Run)]) {
    let is_drawn = |run: &Run| rows.iter().any(|row| row.run.id() == run.id());
    let undrawn: Vec<&Run> = wanted.iter().map(|(_, run)| run).filter(|run| !is_drawn(run)).collect();
    let is_spare = |row: &&mut DrawnRow| {
        wanted.iter().all(|(_, run)| run.id() != row.run.id()) && !row.is_open() && !row.has_focus()
    };
    for (row, run) in rows.iter_mut().filter(is_spare).zip(undrawn) {
        row.signal.set(run.clone());
        row.run = run.clone();
    }
}

/// Makes `rows` the `wanted` ones, in their order.
pub(super) fn reconcile(
    rows: &mut Vec<DrawnRow>,
    wanted: Vec<(usize, Run)>,
    list: &HtmlElement,
    draw: &dyn Fn(RwSignal<Run>) -> AnyView,
) {
    let mut kept = std::mem::take(rows);
    kept.retain(|row| wanted.iter().any(|(_, run)| run.id() == row.run.id()));
    for (index, run) in wanted {
        let at = kept.iter().position(|row| row.run.id() == run.id());
        let Some(mut row) = at.map(|at| kept.remove(at)).or_else(|| DrawnRow::new(index, run.clone(), draw)) else {
            continue;
        };
        if at != Some(0) {
            let focused = at.and_then(|_| row.element.query_selector(":focus").ok()?);
            row.state.mount(list, kept.first().map(|next| next.element.as_ref()));
            focused.map(|focused| focused.unchecked_ref::<HtmlElement>().focus());
        }
        if row.run != run {
            row.signal.set(run.clone());
        }
        (row.index, row.run) = (index, run);
        rows.push(row);
    }
}
