//! Every button.

use leptos::prelude::*;

use super::icon::icon;

#[derive(Default)]
pub(super) struct Button {
    pub class: &'static str,
    pub part: Option<&'static str>,
    pub icon: Option<&'static str>,
    pub text: String,
    /// The name, where the text is missing or too short to stand alone.
    pub label: Option<String>,
    pub expanded: Option<bool>,
    pub pressed: Option<bool>,
    /// A busy button ignores clicks but keeps the focus, which a disabled one would drop.
    pub is_busy: bool,
    pub content: Option<AnyView>,
}

impl Button {
    pub fn new(text: String) -> Self {
        Self { class: "al-button", text, ..Self::default() }
    }

    pub fn quiet(icon: &'static str, text: String) -> Self {
        Self { class: "al-quiet", icon: Some(icon), text, ..Self::default() }
    }

    pub fn on_click(self, action: impl Fn() + Send + 'static) -> AnyView {
        self.view(Box::new(action))
    }

    fn view(self, action: Box<dyn Fn() + Send>) -> AnyView {
        let state = |value: Option<bool>| value.map(|value| if value { "true" } else { "false" });
        view! {
            <button
                type="button"
                class=self.class
                part=self.part
                title=self.label.clone()
                aria-label=self.label
                aria-expanded=state(self.expanded)
                aria-pressed=state(self.pressed)
                aria-disabled=self.is_busy.then_some("true")
                on:click=move |_| {
                    if !self.is_busy {
                        action();
                    }
                }
            >
                {self.icon.map(icon)}
                {(!self.text.is_empty()).then_some(self.text)}
                {self.content}
            </button>
        }
        .into_any()
    }
}
