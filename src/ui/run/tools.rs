//! The foot of the details: actions, copy buttons and the raw JSON.

use leptos::prelude::*;

use super::actions::{ActionButton, ActionStatus, offered_action};
use crate::history::ticket;
use crate::run::Run;
use crate::state::{
    Action, ActionSender, Clock, Config, DebugRequest, Emitter, Event, Held, Locale, Rows, Tasks, absolute, copy,
};
use crate::ui::kit::icon::{CHEVRON, COPY};
use crate::ui::kit::{Button, JsonBlock, Menu, Remark, When};
use crate::verdict::{BadgeKind, error_text, verdict};

#[component]
pub fn Tools(run: Memo<Run>, held: Memo<Held>) -> impl IntoView {
    let (locale, config) = (expect_context::<Locale>(), expect_context::<StoredValue<Config>>());
    let (rows, sender) = (expect_context::<Rows>(), use_context::<ActionSender>());
    let (state, offered, opener) =
        (Memo::new(move |_| held.read().action.clone()), offered_action(run), NodeRef::new());
    let bar = Signal::derive(move || sender?.bar_to_rerun().filter(|_| offered.get() == Some(Action::Rerun)));
    let available = Memo::new(move |_| offered.get().filter(|_| bar.read().is_none()));

    let (copied, tasks) = (RwSignal::new(None), Tasks::default());
    let copy_text = move |text: String| {
        copied.set(None);
        tasks.spawn(Box::pin(async move { copied.set(Some(copy(text).await)) }));
    };
    let as_ticket = move || {
        let url = config.read_value().conversation_href(&run.get()).map(|href| absolute(&href));
        ticket(&run.get(), url.as_deref(), locale.words(), &|value| locale.value(value))
    };
    let error = move || run.read().system().as_ref().and_then(error_text);
    let shows_json = Memo::new(move |_| held.read().panels.json);
    let toggle_json = move || rows.change(run.get().id(), &|held| held.panels.json ^= true);
    view! {
        <div class="al-tools">
            <div class="al-bar">
                <When is=move || available.get() == Some(Action::Cancel)>
                    <ActionButton action=Action::Cancel run state node_ref=opener />
                </When>
                <When is=move || available.get() == Some(Action::Rerun)>
                    <ActionButton action=Action::Rerun run state node_ref=opener />
                </When>
                <When is=move || config.read_value().actions.debug && BadgeKind::of(&run.read()).needs_attention()>
                    <DebugButton run />
                </When>
                <Menu icon=COPY text=locale.text("copy.title")>
                    <Button text=locale.text("copy.markdown") on_press=move || copy_text(as_ticket()) />
                    <When is=move || error().is_some()>
                        <Button text=locale.text("copy.error") on_press=move || copy_text(error().unwrap_or_default()) />
                    </When>
                    <Button text=locale.text("copy.id") on_press=move || copy_text(run.get().id().into()) />
                    <Button text=locale.text("copy.json") on_press=move || copy_text(run.get().json().raw().into()) />
                </Menu>
                <Button class="al-quiet" icon=CHEVRON text=locale.text("details.json") expanded=shows_json on_press=toggle_json />
            </div>
            <div class="al-stack" role="status">
                <ActionStatus run state available bar opener />
                {move || copied.get().map(|worked| view! { <Remark text=locale.text(if worked { "copy.done" } else { "copy.failed" }) /> })}
            </div>
            {move || shows_json.get().then(|| view! { <JsonBlock json=run.read().json().raw().into() /> })}
        </div>
    }
}

#[component]
fn DebugButton(run: Memo<Run>) -> impl IntoView {
    let (locale, clock, emitter) = (expect_context::<Locale>(), expect_context::<Clock>(), expect_context::<Emitter>());
    let on_press = move || {
        let run = run.get();
        let (cause, error) =
            (verdict(&run, clock.now()).text(locale.words()), run.system().as_ref().and_then(error_text));
        emitter.emit(Event::Debug(DebugRequest { run, cause, error }));
    };
    view! { <Button text=locale.text("action.debug") on_press /> }
}
