//! Cancel and Run again.

use leptos::prelude::*;

use super::clock::moment;
use super::host::Host;
use super::live::{Live, TIMEOUT_MILLIS};
use super::rows::{Action, ActionState, Rows};
use super::runs::Runs;
use super::tasks::Tasks;
use crate::run::{Automation, Switch};
use crate::service::{Failure, Method};

#[derive(Clone, Copy)]
pub struct ActionSender {
    live: Live,
    rows: Rows,
    host: Host,
    automation: RwSignal<Option<Automation>>,
    tasks: Tasks,
}

impl ActionSender {
    pub fn new(live: Live, runs: Runs, rows: Rows, host: Host) -> Self {
        Effect::new(move || {
            let answer = runs.last_answer.get();
            rows.change_all(&|_, held| {
                if matches!(&held.action, ActionState::Failed(_, failure) if failure.is_ended_by(answer)) {
                    held.action = ActionState::Idle;
                }
            });
        });
        Self { live, rows, host, automation: runs.automation, tasks: Tasks::default() }
    }

    /// `None` where `src` is not of the service's shape.
    pub fn url(self, action: Action, run_id: &str) -> Option<String> {
        self.live.endpoints.with_value(|it| if action == Action::Cancel { it.cancel(run_id) } else { it.dispatch() })
    }

    /// Why the service would refuse to start a run.
    pub fn bar_to_rerun(self) -> Option<Switch> {
        self.automation.read().as_ref().filter(|it| !it.can_be_started()).map(Automation::switch)
    }

    /// Sends an action that is being confirmed, so that a second click finds nothing to send.
    pub fn confirm(self, action: Action, id: String) {
        let is_confirming = untrack(|| self.rows.get(&id)).action == ActionState::Confirming(action);
        let Some(url) = self.url(action, &id).filter(|_| is_confirming) else { return };
        self.rows.change(&id, &|held| held.action = ActionState::Sending(action));
        self.tasks.spawn(Box::pin(async move {
            let reply = self.host.send(Method::Post, url, TIMEOUT_MILLIS).await;
            let state = reply.map_or_else(
                |fault| ActionState::Failed(action, Failure { fault, at: moment() }),
                |_| ActionState::Sent(action),
            );
            self.rows.change(&id, &|held| held.action = state.clone());
            // Only the list tells what happened: even a failure may have done it.
            self.live.refresh();
        }));
    }
}
