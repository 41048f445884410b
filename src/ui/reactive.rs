//! Leptos's effects, memos and reactive views, adjusted for a log that stays open for days.
//!
//! Each closure is boxed, so that Leptos's machinery is compiled once and not once for each. And each one leaves its
//! signals when it ends: Leptos keeps an ended subscriber until the signal changes, which a language may never do.

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};

fn unsubscribe_on_cleanup() {
    if let Some(observer) = Observer::get() {
        on_cleanup(move || observer.clear_sources(&observer));
    }
}

fn tidy<T>(mut run: Box<dyn FnMut() -> T + Send>) -> impl FnMut() -> T + Send {
    move || {
        unsubscribe_on_cleanup();
        run()
    }
}

/// A view that is drawn again when the signals that it read change.
pub(super) fn live<V: IntoAny>(mut draw: impl FnMut() -> V + Send + 'static) -> AnyView {
    tidy(Box::new(move || draw().into_any())).into_any()
}

/// The same for an attribute.
pub(super) fn live_text(text: impl FnMut() -> String + Send + 'static) -> LiveText {
    Box::new(tidy(Box::new(text)))
}

pub(super) type LiveText = Box<dyn FnMut() -> String + Send>;

pub(super) fn effect(mut run: impl FnMut() + 'static) {
    let run: Box<dyn FnMut()> = Box::new(move || {
        unsubscribe_on_cleanup();
        run();
    });
    Effect::new(run);
}

pub(super) fn memo<T: PartialEq + Send + Sync + 'static>(value: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    boxed_memo(Box::new(value))
}

fn boxed_memo<T: PartialEq + Send + Sync + 'static>(value: Box<dyn Fn() -> T + Send + Sync>) -> Memo<T> {
    Memo::new(move |_| {
        unsubscribe_on_cleanup();
        value()
    })
}

/// An owner that ends exactly when this is dropped, which must be before its view is.
///
/// It has no parent, since a parent remembers every child that it ever had.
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
