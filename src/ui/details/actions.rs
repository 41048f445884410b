//! Cancel, Run again and Debug.

use leptos::prelude::*;

use crate::run::Run;
use crate::run::json::quote;
use crate::service::{Fault, Method, now};
use crate::ui::button::Button;
use crate::ui::env::Env;
use crate::ui::notice::{notice, remark};
use crate::verdict::{BadgeKind, error_text, verdict};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum Action {
    Cancel,
    Rerun,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::ui) enum ActionState {
    #[default]
    Idle,
    Confirming,
    Sending(Action),
    Sent(Action),
    Refused(Fault),
}

/// The buttons, and what became of the last one pressed.
pub(super) fn actions(env: Env, run: &Run) -> (AnyView, AnyView) {
    let (settings, locale, state) = (env.settings.read(), env.locale.read(), env.row_state(run.id()).action);
    let (action, name) =
        if run.status().is_in_flight() { (Action::Cancel, "cancel") } else { (Action::Rerun, "rerun") };
    let is_confirming = state == ActionState::Confirming;
    let id = run.id().to_owned();
    let set = move |state: ActionState| env.change_row(&id, &|row| row.action = state.clone());

    // One button that changes its words, so that the focus stays on it.
    let main = url(env, run, action).filter(|_| settings.offers(name)).map(|_| {
        let label = match (&state, action) {
            (ActionState::Sending(Action::Cancel), _) => "action.cancelling",
            (ActionState::Sending(Action::Rerun), _) => "action.starting",
            (_, Action::Cancel) => "action.cancel",
            (_, Action::Rerun) => "action.rerun",
        };
        let is_busy = matches!(
            (&state, action),
            (ActionState::Sending(_), _) | (ActionState::Sent(Action::Cancel), Action::Cancel)
        );
        let (run, set) = (run.clone(), set.clone());
        let expanded = (action == Action::Rerun).then_some(is_confirming);
        Button { is_busy, expanded, ..Button::new(locale.text(label)) }.on_click(move || match action {
            Action::Cancel => send(env, &run, action),
            Action::Rerun => set(ActionState::Confirming),
        })
    });
    let debug = (settings.offers("debug") && BadgeKind::of(run).needs_attention()).then(|| {
        let run = run.clone();
        Button::new(locale.text("action.debug")).on_click(move || ask_to_debug(env, &run))
    });
    let outcome = match state {
        ActionState::Confirming => {
            let run = run.clone();
            let confirm = Button { class: "al-button al-primary", ..Button::new(locale.text("action.confirm")) };
            let buttons = vec![
                confirm.on_click(move || send(env, &run, Action::Rerun)),
                Button::new(locale.text("action.dismiss")).on_click(move || set(ActionState::Idle)),
            ];
            Some(view! { <div class="al-bar al-confirm"><span>{locale.text("action.rerun-note")}</span> {buttons}</div> }.into_any())
        }
        ActionState::Sent(Action::Cancel) => Some(remark(locale.text("action.cancelled"))),
        ActionState::Sent(Action::Rerun) => Some(remark(locale.text("action.started"))),
        ActionState::Refused(fault) => Some(notice(fault.message_for_run(&locale.words), None)),
        ActionState::Idle | ActionState::Sending(_) => None,
    };
    (view! { {main} {debug} }.into_any(), outcome.into_any())
}

fn url(env: Env, run: &Run, action: Action) -> Option<String> {
    let endpoints = &env.feed()?.endpoints;
    if action == Action::Cancel { endpoints.cancel(run.id()) } else { endpoints.dispatch() }
}

fn send(env: Env, run: &Run, action: Action) {
    let (Some(feed), Some(url), id) = (env.feed(), url(env, run, action), run.id().to_owned()) else { return };
    // The button is redrawn a moment later, so a second click can get this far.
    if matches!(untrack(|| env.row_state(&id)).action, ActionState::Sending(_)) {
        return;
    }
    env.change_row(&id, &|row| row.action = ActionState::Sending(action));
    let fetcher = env.settings.read_untracked().fetcher.clone();
    feed.tasks.spawn(Box::pin(async move {
        let reply = fetcher.send(Method::Post, &url).await;
        let state = reply.map_or_else(ActionState::Refused, |_| ActionState::Sent(action));
        env.change_row(&id, &|row| row.action = state.clone());
        // The list tells what happened. Merging this reply could race with a poll.
        env.feed().inspect(|feed| feed.refresh());
    }));
}

fn ask_to_debug(env: Env, run: &Run) {
    let cause = quote(&verdict(run, now()).text(&env.locale.read_untracked().words));
    let error = run.system().as_ref().and_then(error_text).map_or_else(|| "null".into(), |error| quote(&error));
    env.emit("activity-debug", &[("run", run.json().raw()), ("cause", &cause), ("error", &error)]);
}
