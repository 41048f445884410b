//! The foot of the details: actions, copy buttons and the raw JSON.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent};

use super::actions::actions;
use crate::history::ticket;
use crate::run::Run;
use crate::ui::browser::{absolute, copy, source_of};
use crate::ui::button::Button;
use crate::ui::conversation::conversation_href;
use crate::ui::env::Env;
use crate::ui::icon::{CHEVRON, COPY};
use crate::ui::notice::remark;
use crate::ui::reactive::live;
use crate::ui::rich_text::json;
use crate::verdict::error_text;

pub(super) fn tools(env: Env, run: RwSignal<Run>) -> AnyView {
    let copied = RwSignal::new(None::<bool>);
    let copy_button = move |label, text: fn(Env, &Run) -> Option<String>| {
        Button::quiet(COPY, env.locale.read().text(label)).on_click(move || {
            let text = untrack(|| text(env, &run.read())).unwrap_or_default();
            copied.set(None);
            env.spawn(Box::pin(async move {
                copied.try_set(Some(copy(&text).await));
            }));
        })
    };
    // The confirmation is about to go, and would take the focus with it.
    let keep_focus = |click: MouseEvent| {
        let opener =
            || source_of(&click, ".al-confirm button")?.closest(".al-tools").ok()??.query_selector("button").ok()?;
        opener().map(|opener| opener.unchecked_ref::<HtmlElement>().focus());
    };
    let content = move || {
        let (run, locale) = (run.get(), env.locale.get());
        let shows_json = env.row_state(run.id()).shows_json;
        let (action_buttons, action_outcome) = actions(env, &run);
        let id = run.id().to_owned();
        let json_toggle = Button { expanded: Some(shows_json), ..Button::quiet(CHEVRON, locale.text("details.json")) };
        let buttons = vec![
            action_buttons,
            copy_button("copy.markdown", as_ticket),
            run.system()
                .filter(|it| it.error.is_some() || it.detail.is_some())
                .map(|_| copy_button("copy.error", |_, run| error_text(&run.system()?)))
                .into_any(),
            copy_button("copy.id", |_, run| Some(run.id().into())),
            copy_button("copy.json", |_, run| Some(run.json().raw().into())),
            json_toggle.on_click(move || env.change_row(&id, &|row| row.shows_json = !shows_json)),
        ];
        let copy_outcome =
            copied.get().map(|worked| remark(locale.text(if worked { "copy.done" } else { "copy.failed" })));
        view! {
            <div class="al-bar">{buttons}</div>
            <div class="al-stack" role="status">{action_outcome} {copy_outcome}</div>
            {shows_json.then(|| json(run.json(), &locale))}
        }
        .into_any()
    };
    view! { <div class="al-tools" on:click:capture=keep_focus>{live(content)}</div> }.into_any()
}

fn as_ticket(env: Env, run: &Run) -> Option<String> {
    let (locale, url) = (env.locale.get(), conversation_href(env, run).map(|href| absolute(&href)));
    Some(ticket(run, url.as_deref(), &locale.words, &|value| locale.value(value)))
}
