//! Exporting the matching runs, once all of them are loaded.

use leptos::prelude::*;
use web_sys::Blob;

use super::state::Log;
use crate::history::{Context, Criteria, Format, Selection, export};
use crate::run::Json;
use crate::service::FaultKind;
use crate::ui::browser::{absolute, blob, download};

/// Fails with a message for the user, and never gives a short file.
pub(super) async fn export_blob(log: Log, format: Format) -> Result<Blob, String> {
    // Read now: the user may look at something else while the pages load, or the log may be removed.
    let (criteria, words) = (log.criteria.get_untracked(), log.env.locale.read_untracked().words.clone());
    log.change_work(&|work| (work.exports, work.export_error) = (work.exports + 1, None));
    let loaded = match log.env.feed().map(|feed| feed.load_all()) {
        Some(loading) => loading.await.unwrap_or_else(|_| Err(FaultKind::Stopped.into())),
        None if log.source.try_with_untracked(|source| source.is_complete) == Some(true) => Ok(()),
        None => Err(FaultKind::Incomplete.into()),
    };
    let is_stopped = loaded.as_ref().is_err_and(|fault| fault.kind == FaultKind::Stopped);
    let file = loaded
        .map_err(|fault| fault.message(&words))
        .and_then(|()| Ok(untrack(|| export_file(log, &criteria, format)).ok_or(words.get("fault.stopped"))?));
    let file = file.map_err(|reason| words.format("export.failed", &[("reason", &reason)]));
    let error = file.as_ref().err().filter(|_| !is_stopped);
    log.change_work(&|work| (work.exports, work.export_error) = (work.exports - 1, error.cloned()));
    file
}

/// `None` if the log has been removed.
pub(in crate::ui) fn export_file(log: Log, criteria: &Criteria, format: Format) -> Option<Blob> {
    let (history, mut selection) = (log.history.try_read()?, Selection::default());
    selection.update(&history, criteria);
    let shown = log.shown.read();
    let positions = if *log.criteria.read() == *criteria { shown.positions() } else { selection.positions() };
    let runs: Vec<_> = positions.iter().filter_map(|position| history.get(*position)).collect();
    let (automation, conversation_url) = (automation(log), absolute(&log.env.settings.read().conversation_url));
    let context =
        Context { automation: Json::parse(&automation).unwrap_or(Json::NULL), conversation_url: &conversation_url };
    let media_type = if format == Format::Csv { "text/csv;charset=utf-8" } else { "application/json" };
    blob(&export(&runs, format, context), media_type)
}

fn automation(log: Log) -> String {
    log.env.feed().map(|feed| feed.automation()).unwrap_or_default()
}

pub(super) fn download_export(log: Log, format: Format) {
    if log.work.read_untracked().exports > 0 {
        return;
    }
    log.env.spawn(Box::pin(async move {
        if let Ok(file) = export_blob(log, format).await {
            save_export(log, &file, format);
        }
    }));
}

/// Downloads it under a name such as `weekly-report.activity-log.csv`.
pub(in crate::ui) fn save_export(log: Log, file: &Blob, format: Format) {
    let automation = automation(log);
    let name =
        Json::parse(&automation).unwrap_or(Json::NULL).get("name").as_str().unwrap_or_default().to_ascii_lowercase();
    let words: Vec<&str> =
        name.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let extension = if format == Format::Csv { "csv" } else { "json" };
    download(file, [&words.join("-"), ".activity-log.", extension].concat().trim_start_matches('.'));
}
