//! A run's stdout and stderr, loaded on demand.

use leptos::prelude::*;

use super::layers::{captioned, section};
use crate::run::Run;
use crate::service::{Fault, Logs, Method};
use crate::text::clean;
use crate::ui::button::Button;
use crate::ui::env::Env;
use crate::ui::notice::{notice, remark};
use crate::ui::reactive::live;
use crate::ui::rich_text::preformatted;

/// How many pages one click reads.
const PAGES_AT_ONCE: usize = 5;

#[derive(Clone, Default)]
struct State {
    /// The command that the logs are of.
    command: String,
    logs: Logs,
    is_loading: bool,
    fault: Option<Fault>,
}

pub(super) fn logs(env: Env, run: RwSignal<Run>) -> AnyView {
    let state = RwSignal::new(State::default());
    let view = move || {
        let command = run.read().command_id()?.into_owned();
        if env.settings.read().logs_url.is_empty() {
            return None;
        }
        let State { logs, is_loading, fault, .. } =
            Some(state.get()).filter(|it| it.command == command).unwrap_or_default();
        let locale = env.locale.read();
        let mut output = Vec::new();
        output.extend(logs.is_cut.then(|| remark(locale.text("logs.cut"))));
        for (name, text) in [("stdout", &logs.stdout), ("stderr", &logs.stderr)] {
            output.extend((!text.is_empty()).then(|| captioned(name.into(), preformatted(&clean(text), &locale))));
        }
        output.extend((logs.has_begun() && output.is_empty()).then(|| remark(locale.text("logs.empty"))));
        output.extend(fault.map(|fault| notice(fault.message_for_run(&locale.words), None)));
        let label = match (is_loading, logs.has_begun(), logs.has_more()) {
            (true, ..) => "log.loading",
            (_, false, _) => "logs.show",
            (_, true, true) => "logs.more",
            (_, true, false) => "logs.reload",
        };
        let button = Button { is_busy: is_loading, ..Button::new(locale.text(label)) };
        let button = button.on_click(move || load(env, state, command.clone()));
        let content = vec![output.into_any(), view! { <div class="al-bar">{button}</div> }.into_any()];
        Some(section("logs", locale.text("logs.title"), content))
    };
    live(view)
}

fn load(env: Env, state: RwSignal<State>, command: String) {
    let before = state.get_untracked();
    if before.is_loading && before.command == command {
        return;
    }
    let mut logs =
        Some(before.logs.clone()).filter(|logs| logs.has_more() && before.command == command).unwrap_or_default();
    state.set(State { command: command.clone(), logs: logs.clone(), is_loading: true, fault: None });
    let settings = env.settings.get_untracked();
    env.spawn(Box::pin(async move {
        let mut fault = None;
        for _ in 0..PAGES_AT_ONCE {
            let Some(url) = logs.next_url(&settings.logs_url, &command).filter(|_| fault.is_none()) else { break };
            fault = settings.fetcher.send(Method::Get, &url).await.and_then(|body| logs.add_page(&body)).err();
        }
        // A reload that fails keeps what was shown.
        let logs = if !logs.has_begun() && before.command == command { before.logs } else { logs };
        state.try_set(State { command, logs, is_loading: false, fault });
    }));
}
