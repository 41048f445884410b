//! The root of every component: its styles, theme, language and size.

use std::rc::Rc;

use leptos::prelude::*;
use leptos::tachys::reactive_graph::OwnedView;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};

use super::env::Env;
use super::reactive::{Scope, effect, live_text};
use super::{Settings, styles};

pub(super) fn frame(settings: Signal<Settings>, class: &'static str, content: &dyn Fn(Env) -> AnyView) -> AnyView {
    let scope = Scope::new();
    let view = scope.0.with(|| OwnedView::new(framed(Env::new(settings), class, content)));
    on_cleanup(move || drop(scope));
    view.into_any()
}

fn framed(env: Env, class: &'static str, content: &dyn Fn(Env) -> AnyView) -> AnyView {
    let watch = StoredValue::new_local(None);
    // Before the content's own effects, which measure it.
    effect(move || {
        if let Some(root) = env.root.get() {
            styles::adopt(&root);
            watch.set_value(SizeWatch::start(env, &root));
        }
    });
    view! {
        <div
            class=class
            node_ref=env.root
            data-theme=live_text(move || env.settings.read().theme.clone())
            lang=live_text(move || env.locale.read().language.into())
            dir=live_text(move || if env.locale.read().is_right_to_left() { "rtl" } else { "ltr" }.into())
        >
            {content(env)}
        </div>
    }
    .into_any()
}

struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn(JsValue, ResizeObserver)>,
}

impl SizeWatch {
    fn start(env: Env, root: &Element) -> Option<Self> {
        let observed = Rc::new(root.clone());
        let callback = Closure::<dyn Fn(JsValue, ResizeObserver)>::new(move |_, observer: ResizeObserver| {
            let set = |size: RwSignal<i32>, to: i32| size.get_untracked() != to && size.try_set(to).is_none();
            if set(env.width, observed.client_width()) | set(env.height, observed.client_height()) {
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
