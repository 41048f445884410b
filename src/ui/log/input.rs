//! Where the runs come from: `runs` or `src`.

use leptos::prelude::*;

use super::state::{Log, Work};
use crate::history::News;
use crate::run::{Time, read_runs};
use crate::service::{Feed, Source, now};
use crate::ui::browser::describe;
use crate::ui::opening::row_name;
use crate::ui::reactive::{effect, memo};
use crate::verdict::{BadgeKind, Rules};

pub(super) fn connect(log: Log, runs: Signal<String>, src: Signal<String>) {
    let src = memo(move || src.read().trim().to_owned());
    let rules = memo(move || Rules {
        status_map: log.env.settings.read().status_map.clone(),
        runs_agent: log.source.read().runs_agent,
    });
    effect(move || {
        let rules = rules.get();
        log.history.update(|history| history.set_rules(rules));
    });
    let (mut connected_to, watching_since) = (String::new(), now());
    effect(move || {
        let src = src.get();
        if src != connected_to {
            untrack(|| restart(log, &src));
            connected_to = src;
        }
        if connected_to.is_empty() {
            let text = runs.read();
            let news = untrack(|| if text.is_empty() { clear(log) } else { take_runs(log, &text, watching_since) });
            drop(text);
            untrack(|| tell(log, news));
        }
    });

    // The service cannot filter, so a filter, a search or a run to find needs all of its runs.
    effect(move || {
        src.track();
        log.criteria.track();
        log.change_work(&|work| work.loads_all = None);
    });
    effect(move || {
        src.track();
        let Work { seeking, loads_all, .. } = log.work.get();
        let wants_all = loads_all.unwrap_or(log.criteria.read().narrows() || seeking.is_some());
        untrack(|| log.env.feed().map(|feed| feed.set_wants_all(wants_all)));
    });
}

fn restart(log: Log, src: &str) {
    log.env.feed.set_value(None);
    clear(log);
    if !src.is_empty() {
        let fetcher = Box::new(move || log.env.settings.read_untracked().fetcher.clone());
        let on_news = Box::new(move |news| untrack(|| tell(log, news)));
        log.env.feed.set_value(Some(Feed::start(src, fetcher, log.history, log.source, on_news)));
    }
}

fn clear(log: Log) -> News {
    log.history.update(|history| _ = history.replace(Vec::new(), None));
    log.source.set(Source::default());
    log.env.row_states.set(Vec::new());
    log.change_work(&|work| (work.read_error, work.export_error) = (None, None));
    News::default()
}

fn take_runs(log: Log, text: &str, watching_since: Time) -> News {
    let batch = read_runs(text);
    log.change_work(&|work| work.read_error = batch.as_ref().err().cloned());
    let Ok(batch) = batch else { return News::default() };
    let watching_since = log.source.read().total.map(|_| watching_since);
    let mut news = News::default();
    log.history.maybe_update(|history| {
        let revision = history.revision();
        news = history.replace(batch.runs, watching_since);
        history.revision() != revision
    });
    let history = log.history.read();
    log.env.row_states.maybe_update(|states| {
        states.retain(|(id, _)| history.find(id).is_some());
        false
    });
    let read = history.len() + history.contested_ids().len() + batch.rejected.len();
    let total = batch.total.unwrap_or_default().max(read);
    let source =
        Source { total: Some(total), is_complete: read == total, rejected: batch.rejected, ..Source::default() };
    if *log.source.read() != source {
        log.source.set(source);
    }
    news
}

fn tell(log: Log, news: News) {
    let locale = log.env.locale.get();
    // Only in time order are new runs together at the top.
    if !log.shown.read().is_sorted() {
        log.change_work(&|work| work.unseen.extend(news.arrivals.iter().map(|run| run.id().into())));
    }
    let announcement = match &*news.outcomes {
        [] => return,
        [run] => row_name(run, &locale.time(run.lifecycle().time()), &locale),
        many => locale.counted("log.ended", many.len()),
    };
    // The same words twice would be no change, and go unread.
    log.announcement.update(|said| *said = if *said == announcement { announcement + "\u{a0}" } else { announcement });
    for run in &news.outcomes {
        let needs_attention = if BadgeKind::of(run).needs_attention() { "true" } else { "false" };
        let verdict = describe(run, &locale.words);
        log.env.emit(
            "activity-outcome",
            &[("run", run.json().raw()), ("verdict", &verdict), ("needsAttention", needs_attention)],
        );
    }
}
