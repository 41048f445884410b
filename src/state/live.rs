//! Runs a [`Feed`] in the browser: it sends what the feed asks for, wakes it on time and shows what it learns.

use futures_channel::oneshot;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::clock::moment;
use super::host::Host;
use super::runs::{Listing, Runs};
use super::tasks::Tasks;
use crate::history::News;
use crate::service::{Answer, Ask, Endpoints, Fault, FaultKind, Feed, Method};

pub(super) const TIMEOUT_MILLIS: u32 = 20_000;

/// Its requests and timers end with the component that made it.
#[derive(Clone, Copy)]
pub struct Live {
    pub endpoints: StoredValue<Endpoints>,
    runs: Runs,
    host: Host,
    on_news: Callback<News>,
    tasks: Tasks,
    inner: StoredValue<Inner, LocalStorage>,
}

#[derive(Default)]
struct Inner {
    feed: Feed,
    timer: Option<Timeout>,
    syncs: Vec<oneshot::Sender<Result<(), Fault>>>,
    /// How many runs the history had when its readers were last told.
    shown: usize,
    visibility: Option<EventListener>,
}

impl Live {
    pub fn start(src: &str, runs: Runs, host: Host, on_news: Callback<News>) -> Self {
        let (endpoints, inner) = (StoredValue::new(Endpoints::new(src)), StoredValue::new_local(Inner::default()));
        let live = Self { endpoints, runs, host, on_news, tasks: Tasks::default(), inner };
        let follow_visibility = move || live.change(&|feed| feed.set_hidden(document().hidden()));
        inner.write_value().visibility =
            Some(EventListener::new(&document(), "visibilitychange", move |_| follow_visibility()));
        // New settings may bring new credentials.
        Effect::new(move || {
            host.settings.track();
            live.change(&Feed::resume);
        });
        follow_visibility();
        live
    }

    pub fn refresh(self) {
        self.change(&Feed::refresh);
    }

    /// Resolves once a new poll has ended and every run is loaded, or with the first failure.
    pub async fn sync(self) -> Result<(), Fault> {
        let (sender, receiver) = oneshot::channel();
        self.inner.update_value(|inner| inner.syncs.push(sender));
        self.change(&Feed::sync);
        receiver.await.unwrap_or_else(|_| Err(FaultKind::Stopped.into()))
    }

    /// Tells the feed something, and does what follows from it.
    pub fn change(self, change: &dyn Fn(&mut Feed)) {
        let (Some(mut inner), Some(history)) = (self.inner.try_write_value(), self.runs.history.try_read_untracked())
        else {
            return;
        };
        let Inner { feed, timer, syncs, shown, .. } = &mut *inner;
        change(feed);
        while let Some(ask) = feed.next(&history, moment()) {
            self.tasks.spawn(Box::pin(self.send(ask)));
        }
        if let Some(result) = feed.take_sync_result(&history) {
            syncs.drain(..).for_each(|sync| _ = sync.send(result.clone()));
        }
        *timer =
            feed.due_at(&history).map(|due| Timeout::new((due - moment()).ceil() as u32, move || self.change(&|_| {})));

        let (coverage, progress) = (feed.pager.coverage(&history), feed.progress(&history));
        // Sorting and insights go over every run, so a long load is shown in steps that grow with it.
        if history.len().abs_diff(*shown) > if progress.is_loading_more { *shown / 10 } else { 0 } {
            *shown = history.len();
            self.runs.history.notify();
        }
        self.runs.set_listing(Listing { coverage, progress, rejected: feed.pager.rejected(), read_error: None });
    }

    async fn send(self, ask: Ask) {
        let url = self.endpoints.with_value(|endpoints| match ask {
            Ask::Runs(page) => Some(endpoints.page(page)),
            Ask::Automation => endpoints.automation(),
        });
        let reply = match url {
            Some(url) => self.host.send(Method::Get, url, TIMEOUT_MILLIS).await,
            None => Err(FaultKind::NoRoute.into()),
        };
        let has_failed = || self.runs.listing.read_untracked().progress.fault.is_some();
        let had_failed = has_failed();
        let news = self.receive(ask, reply);
        self.change(&|_| {});
        if ask == Ask::Automation {
            let automation = self.inner.read_value().feed.automation.clone();
            self.runs.automation.maybe_update(|before| std::mem::replace(before, automation) != *before);
            self.runs.follow_rules(self.host);
        } else if !has_failed() {
            self.runs.last_answer.set(Answer { at: moment(), is_recovery: had_failed });
        }
        untrack(|| self.on_news.run(news));
    }

    fn receive(self, ask: Ask, reply: Result<String, Fault>) -> News {
        let news = self.runs.history.try_maybe_update(|history| {
            let (revision, known) = (history.revision(), history.len());
            let news = self.inner.write_value().feed.receive(ask, reply, history, moment(), js_sys::Math::random());
            let has_only_grown = history.len() > known && history.untouched_since(revision) >= known;
            (history.revision() != revision && !has_only_grown, news)
        });
        news.unwrap_or_default()
    }
}
