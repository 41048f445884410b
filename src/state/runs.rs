//! One automation's runs, and what is known of the list that they came from.

use leptos::prelude::*;

use super::clock::moment;
use super::host::Host;
use super::input::Input;
use crate::history::{Coverage, History, News};
use crate::run::{Automation, Batch, ReadError, Rejection, Run, Time, read_runs};
use crate::service::{Answer, Progress};
use crate::verdict::Rules;

#[derive(Clone, Copy, Default)]
pub struct Runs {
    pub history: RwSignal<History>,
    pub listing: RwSignal<Listing>,
    pub automation: RwSignal<Option<Automation>>,
    pub last_answer: RwSignal<Answer>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    pub coverage: Coverage,
    pub progress: Progress,
    /// The entries that are not runs, each with its index.
    pub rejected: Vec<(usize, Rejection)>,
    /// Why the latest text was refused.
    pub read_error: Option<ReadError>,
}

impl Runs {
    pub fn new(host: Host) -> Self {
        let runs = Self::default();
        Effect::new(move || {
            host.settings.track();
            runs.follow_rules(host);
        });
        runs
    }

    pub fn coverage(self) -> Coverage {
        self.listing.read().coverage
    }

    pub(super) fn follow_rules(self, host: Host) {
        let runs_agent = self.automation.read_untracked().as_ref().is_some_and(Automation::runs_agent);
        let rules = Rules { status_map: host.settings.read_untracked().status_map.clone(), runs_agent };
        self.change_history(&mut |history| history.set_rules(rules.clone()));
    }

    pub(super) fn set_listing(self, listing: Listing) {
        self.listing.maybe_update(|before| std::mem::replace(before, listing) != *before);
    }

    /// Shows the runs that the host gives, each time that it gives them.
    pub fn follow(self, input: Input<Vec<Run>>, host: Host, on_news: Callback<News>) {
        let watching_since = StoredValue::new(None);
        Effect::new(move || {
            let batch = match input {
                Input::Typed(runs) => Some(Ok(Batch { runs: runs.get(), ..Batch::default() })),
                Input::Json(json) => json.with(|json| (!json.is_empty()).then(|| read_runs(json))),
            };
            match batch {
                None => {
                    self.change_history(&mut |history| _ = history.replace(Vec::new(), None));
                    self.set_listing(Listing::default());
                    watching_since.set_value(None);
                }
                Some(Err(error)) => {
                    self.set_listing(Listing { read_error: Some(error), ..self.listing.get_untracked() })
                }
                Some(Ok(batch)) => {
                    // Where the service itself has said that there are none, no clock is needed to know a new run.
                    let since = if batch.total == Some(0) { Time::from_millis(0) } else { host.clock.now() };
                    let news = self.replace(batch, watching_since.get_value());
                    watching_since
                        .update_value(|before| *before = Some(before.map_or(since, |it: Time| it.min(since))));
                    untrack(|| on_news.run(news));
                }
            }
        });
    }

    fn replace(self, mut batch: Batch, watching_since: Option<Time>) -> News {
        let mut news = News::default();
        self.change_history(&mut |history| news = history.replace(std::mem::take(&mut batch.runs), watching_since));
        let history = self.history.read_untracked();
        let read = history.len() + history.contested_ids().len() + batch.rejected.len();
        let total = batch.total.unwrap_or_default().max(read);
        let since = history.runs().rev().find_map(Run::created_at);
        let coverage = Coverage { loaded: history.len(), total: Some(total), is_complete: read == total, since };
        self.set_listing(Listing { coverage, rejected: batch.rejected, ..Listing::default() });
        self.last_answer.set(Answer { at: moment(), is_recovery: coverage.is_complete });
        news
    }

    fn change_history(self, change: &mut dyn FnMut(&mut History)) {
        self.history.maybe_update(|history| {
            let revision = history.revision();
            change(history);
            history.revision() != revision
        });
    }
}
