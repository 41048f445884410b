//! Two adjustments to Leptos's reactivity.

use leptos::prelude::*;

/// `Effect::new`, compiled once and not once for each closure.
pub(super) fn effect(run: impl FnMut() + 'static) {
    Effect::new(Box::new(run) as Box<dyn FnMut()>);
}

/// An owner that ends exactly when this is dropped.
///
/// It has no parent, since a parent remembers every child that it ever had, and rows come and go for days.
pub(crate) struct Scope(pub Owner);

impl Scope {
    pub fn new() -> Self {
        let current = Owner::current();
        let owner = Owner::new_root(None);
        current.map_or_else(|| owner.clone().unset(), |current| current.set());
        Self(owner)
    }
}

impl Drop for Scope {
    fn drop(&mut self) {
        // An effect that is already queued must not run on signals that are gone.
        self.0.pause();
        self.0.cleanup();
    }
}
