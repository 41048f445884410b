//! What stands between the reader and a true list.

use leptos::prelude::*;

use super::seek::missing_run;
use super::state::Log;
use crate::service::Disabled;
use crate::text::Excerpt;
use crate::ui::button::Button;
use crate::ui::clock::ticking_now;
use crate::ui::notice::{notice, remark};
use crate::ui::reactive::{effect, live};

/// A problem's `kind` in `activity-error`, and its message.
type Problem = (&'static str, String);

pub(super) fn notices(log: Log) -> AnyView {
    let mut reported: Vec<Option<Problem>> = Vec::new();
    effect(move || {
        let current = problems(log);
        for (kind, message) in current.iter().filter(|problem| !reported.contains(problem)).flatten() {
            log.env.emit_error(kind, message);
        }
        reported = current;
    });
    let view = move || {
        let notices = problems(log).into_iter().enumerate();
        let mut notices: Vec<_> = notices
            .map(|(slot, it)| it.map(|(_, message)| notice(message, (slot == 0).then(|| retry(log)))).into_any())
            .collect();
        notices.push(banner(log).into_any());
        notices.into_any()
    };
    live(view)
}

/// Each kind of problem keeps its slot, and a failed request has the first.
fn problems(log: Log) -> Vec<Option<Problem>> {
    let (locale, source, work) = (log.env.locale.read(), log.source.read(), log.work.read());
    let words = &locale.words;
    let rejected = source.rejected.iter().min_by_key(|(index, _)| *index).map(|(index, reason)| {
        let first = [("position", &*locale.count(index + 1)), ("reason", reason.message(words))];
        [locale.counted("input.rejected", source.rejected.len()), words.format("input.first", &first)].join(" ")
    });
    let missing = missing_run(log).map(|id| {
        let message = words.format(
            if source.is_complete { "seek.missing" } else { "seek.not-loaded" },
            &[("id", &Excerpt::of(&id).text)],
        );
        ("run-not-found", message)
    });
    let contested = log.history.read().contested_ids().join(", ");
    vec![
        source.fault.as_ref().map(|(fault, _)| (fault.key(), fault.message(words))),
        work.read_error.as_ref().map(|error| ("input", error.message(words))),
        rejected.map(|message| ("entries", message)),
        (!contested.is_empty())
            .then(|| ("entries", words.format("input.same-id", &[("ids", &Excerpt::of(&contested).text)]))),
        missing,
        work.export_error.clone().map(|message| ("export", message)),
        work.has_bad_schema.then(|| ("schema", locale.text("results.bad-schema"))),
        locale.unknown_zone.as_ref().map(|zone| ("time-zone", words.format("input.zone", &[("zone", zone)]))),
    ]
}

fn retry(log: Log) -> AnyView {
    let locale = log.env.locale.read();
    let age = log.source.read().fault.as_ref().and_then(|(_, answered_at)| *answered_at).map(|answered_at| {
        let age = locale.duration(ticking_now().since(answered_at).unwrap_or(0).max(1_000));
        remark(locale.words.format("fault.age", &[("age", &age)]))
    });
    let button =
        Button::new(locale.text("fault.retry")).on_click(move || _ = log.env.feed().map(|feed| feed.refresh()));
    (age, button).into_any()
}

fn banner(log: Log) -> Option<AnyView> {
    let locale = log.env.locale.read();
    let message = match log.source.read().disabled.as_ref()? {
        Disabled::ByUser => locale.text("disabled.by-user"),
        Disabled::ByService(reason) => locale.words.format("disabled.by-service", &[("reason", reason)]),
    };
    Some(notice(message, None))
}
