//! Which loaded runs can still change, and the pages that hold them.

use super::page::{PAGE, Page};
use crate::history::History;
use crate::run::{Run, RunStatus, Time};

/// A poll reads this many of the newest runs.
const HEAD: usize = 20;
/// How long a timed-out run is watched for a late callback. The newest run tells the time, not the browser's clock.
const LATE_CALLBACK_MILLIS: i64 = 24 * 3_600_000;

/// The newest runs, then as few pages as hold every run that can change. `rejected` entries push offsets down.
pub(super) fn pages_to_poll(history: &History, rejected: usize) -> Vec<Page> {
    let newest = history.get(0).and_then(Run::created_at);
    // A new run can come anywhere among the ties of the newest.
    let ties = newest.map_or(0, |_| history.as_new_as(newest));
    let mut pages = vec![Page { offset: 0, limit: if ties < HEAD { HEAD } else { PAGE } }];
    for run in history.runs().filter(|run| can_change(run, newest)) {
        // It can be anywhere among its ties, and the oldest loaded run may tie with some that are not loaded.
        let end = history.as_new_as(run.created_at());
        let margin = if end == history.len() { HEAD } else { 1 };
        cover(&mut pages, history.newer_than(run.created_at()), end + rejected + margin);
    }
    pages
}

fn can_change(run: &Run, newest: Option<Time>) -> bool {
    let age = || newest.zip(run.created_at()).and_then(|(newest, created)| newest.since(created));
    let is_recent = || age().is_none_or(|age| age < LATE_CALLBACK_MILLIS);
    match run.status() {
        RunStatus::Pending | RunStatus::Running => true,
        RunStatus::Failed => is_recent() && run.system().is_some_and(|system| system.is_timeout()),
        RunStatus::Other => is_recent(),
        RunStatus::Completed | RunStatus::Cancelled | RunStatus::Skipped => false,
    }
}

/// Extends `pages`, which are in order, to include the offsets from `start` to `end`.
fn cover(pages: &mut Vec<Page>, start: usize, end: usize) {
    while let Some(last) = pages.last_mut().filter(|last| last.offset + last.limit < end) {
        if end <= last.offset + PAGE {
            last.limit = end - last.offset;
        } else {
            let offset = if start > last.offset { start } else { last.offset + last.limit };
            pages.push(Page { offset, limit: (end - offset).min(PAGE) });
        }
    }
}
