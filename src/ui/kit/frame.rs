//! The root of every component: its styles, theme, language and size.

use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};

use super::dom::{focus, has_focus};
use super::styles;
use crate::state::{Config, Host, Layout, Theme};

/// The children are drawn afresh for another language or config, so they can read both as plain values.
#[component]
pub fn Frame(host: Host, class: &'static str, children: ChildrenFn) -> impl IntoView {
    let (layout, watch) = (host.layout, StoredValue::new_local(None));
    // Before the children's own effects, which measure them.
    Effect::new(move || {
        if let Some(root) = layout.root.get() {
            styles::adopt(&root);
            watch.set_value(SizeWatch::start(layout, &root));
        }
    });
    let config = Memo::new(move |_| Config::of(&host.settings.read()));
    let theme = move || match host.settings.read().theme {
        Theme::Auto => None,
        Theme::Light => Some("light"),
        Theme::Dark => Some("dark"),
    };
    let content = move || {
        // Whatever has the focus is about to go.
        layout.root.get_untracked().filter(|root| has_focus(root)).inspect(|root| focus(root));
        provide_context(host.locale.get());
        provide_context(StoredValue::new(config.get()));
        provide_context(host.emitter);
        provide_context(host.clock);
        provide_context(layout);
        untrack(|| children())
    };
    view! {
        <div
            class=class
            tabindex=class.contains("al-block").then_some("-1")
            node_ref=layout.root
            data-theme=theme
            lang=move || host.locale.get().language()
            dir=move || if host.locale.get().is_right_to_left() { "rtl" } else { "ltr" }
        >
            {content}
        </div>
    }
}

struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn(JsValue, ResizeObserver)>,
}

impl SizeWatch {
    fn start(layout: Layout, root: &Element) -> Option<Self> {
        let observed = Rc::new(root.clone());
        let callback = Closure::<dyn Fn(JsValue, ResizeObserver)>::new(move |_, observer: ResizeObserver| {
            let set = |size: RwSignal<i32>, to: i32| size.get_untracked() != to && size.try_set(to).is_none();
            if set(layout.width, observed.client_width()) | set(layout.height, observed.client_height()) {
                // The list may now resize the frame. Were it still observed, the browser would report a loop.
                observer.disconnect();
                let observed = Rc::downgrade(&observed);
                request_animation_frame(move || observed.upgrade().iter().for_each(|root| observer.observe(root)));
            }
        });
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(root);
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
