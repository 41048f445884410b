//! Cancel and Run again. Each has a button of its own and asks first, so no key press can do the other by surprise.

use leptos::html;
use leptos::prelude::*;

use crate::run::{Run, Switch};
use crate::state::{Action, ActionSender, ActionState, Config, Locale, Rows};
use crate::ui::kit::icon::CROSS;
use crate::ui::kit::{Button, Notice, Remark, focus};

/// The action that a run is open to, if the host offers it.
pub fn offered_action(run: Memo<Run>) -> Memo<Option<Action>> {
    let (offers, sender) =
        (expect_context::<StoredValue<Config>>().read_value().actions, use_context::<ActionSender>());
    Memo::new(move |_| {
        let run = run.read();
        let (action, is_offered) =
            if run.status().is_in_flight() { (Action::Cancel, offers.cancel) } else { (Action::Rerun, offers.rerun) };
        sender?.url(action, run.id()).filter(|_| is_offered).map(|_| action)
    })
}

#[component]
pub fn ActionButton(
    action: Action,
    run: Memo<Run>,
    state: Memo<ActionState>,
    node_ref: NodeRef<html::Button>,
) -> impl IntoView {
    let (locale, rows) = (expect_context::<Locale>(), expect_context::<Rows>());
    let text = move || match (action, state.get() == ActionState::Sending(action)) {
        (Action::Cancel, false) => locale.text("action.cancel"),
        (Action::Cancel, true) => locale.text("action.cancelling"),
        (Action::Rerun, false) => locale.text("action.rerun"),
        (Action::Rerun, true) => locale.text("action.starting"),
    };
    let busy = Signal::derive(move || {
        matches!(
            (state.get(), action),
            (ActionState::Sending(_), _) | (ActionState::Sent(Action::Cancel), Action::Cancel)
        )
    });
    let expanded = Signal::derive(move || state.get() == ActionState::Confirming(action));
    let on_press = move || rows.change(run.get().id(), &|held| held.action = ActionState::Confirming(action));
    view! { <Button busy expanded node_ref on_press>{text}</Button> }
}

/// Asks before an action, and says what became of it.
#[component]
pub fn ActionStatus(
    run: Memo<Run>,
    state: Memo<ActionState>,
    available: Memo<Option<Action>>,
    bar: Signal<Option<Switch>>,
    opener: NodeRef<html::Button>,
) -> impl IntoView {
    let (locale, rows, sender) = (expect_context::<Locale>(), expect_context::<Rows>(), use_context::<ActionSender>());
    let back_to_opener = move || opener.get_untracked().inspect(|opener| focus(opener));
    let dismiss = move || {
        back_to_opener();
        rows.change(run.get().id(), &|held| held.action = ActionState::Idle);
    };
    let question = move |action| {
        let (note, answer) = match action {
            Action::Cancel => ("action.cancel-note", "action.cancel-confirm"),
            Action::Rerun => ("action.rerun-note", "action.confirm"),
        };
        let confirm = move || {
            back_to_opener();
            sender.inspect(|sender| sender.confirm(action, run.get().id().into()));
        };
        view! {
            <div class="al-bar al-confirm">
                <span>{locale.text(note)}</span>
                <Button class="al-button al-primary" text=locale.text(answer) on_press=confirm />
                <Button text=locale.text("action.dismiss") on_press=dismiss />
            </div>
        }
    };
    let asked = Memo::new(move |_| available.get().filter(|action| state.get() == ActionState::Confirming(*action)));
    // A question that was overtaken must not come back by itself.
    Effect::new(move || {
        if matches!(state.get(), ActionState::Confirming(_)) && asked.get().is_none() {
            rows.change(run.get_untracked().id(), &|held| held.action = ActionState::Idle);
        }
    });
    let remark = move || {
        let key = match (state.get(), bar.get()) {
            (ActionState::Sent(Action::Cancel), _) => "action.marked-cancelled",
            (ActionState::Sent(Action::Rerun), _) => "action.started",
            (_, Some(Switch::Draft)) => "action.not-draft",
            (_, bar) => bar.map(|_| "action.not-off")?,
        };
        Some(view! { <Remark text=locale.text(key) /> })
    };
    let failure = Signal::derive(move || {
        let ActionState::Failed(action, failure) = state.get() else { return None };
        let reason = failure.fault.message_for_run(locale.words());
        let key = if action == Action::Cancel { "action.maybe-cancelled" } else { "action.maybe-started" };
        Some(if failure.fault.is_inconclusive() { locale.format(key, &[("reason", &reason)]) } else { reason })
    });
    view! {
        {move || asked.get().map(question)}
        {remark}
        <Notice message=failure>
            <Button class="al-quiet" icon=CROSS label=locale.text("fault.dismiss").to_owned() on_press=dismiss />
        </Notice>
    }
}
