//! Keeps a history current: when to ask the service, and what to do when it fails.
//!
//! List requests go one at a time, so a slow reply can never overwrite a newer one.

use std::cell::RefCell;
use std::mem::{replace, take};
use std::rc::Rc;

use futures_channel::oneshot;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::{Disabled, Endpoints, Fault, FaultKind, Fetcher, Method, Page, Pager, Tasks, now, retry_delay};
use crate::history::{Filter, History, News};
use crate::run::{Batch, Json, Rejection, Time, read_runs};
use crate::verdict::{BadgeKind, Catalogue};

const BUSY_POLL_MILLIS: u32 = 3_000;
const IDLE_POLL_MILLIS: u32 = 15_000;
/// An automation can be disabled with no run to show for it, so its record is read again this often.
const AUTOMATION_MILLIS: i64 = 60_000;

/// What is known of the list that the history was taken from.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Source {
    /// How many runs it has. `None` until something has been read.
    pub total: Option<usize>,
    pub is_complete: bool,
    pub can_load_more: bool,
    pub is_loading_more: bool,
    pub rejected: Vec<(usize, Rejection)>,
    /// The failure, and when the service last answered.
    pub fault: Option<(Fault, Option<Time>)>,
    pub disabled: Option<Disabled>,
    pub runs_agent: bool,
}

/// Dropping the feed ends its requests and timers.
pub(crate) struct Feed {
    pub endpoints: Endpoints,
    /// For requests that must end when the feed does.
    pub tasks: Tasks,
    fetcher: Box<dyn Fn() -> Fetcher>,
    history: RwSignal<History>,
    source: RwSignal<Source>,
    on_news: Box<dyn Fn(News)>,
    state: RefCell<State>,
    _visibility: EventListener,
}

#[derive(Default)]
struct State {
    pager: Pager,
    /// How many runs the history had when its readers were last told.
    shown: usize,
    is_asking: bool,
    is_poll_due: bool,
    wants_page: bool,
    wants_all: bool,
    waiting_for_all: Vec<oneshot::Sender<Result<(), Fault>>>,
    fault: Option<Fault>,
    failures: u32,
    /// After a failure, nothing is asked until the timer or the user says so.
    is_paused: bool,
    answered_at: Option<Time>,
    timer: Option<(u32, Timeout)>,
    automation: String,
    /// An export names the automation, so it waits for this request too.
    is_asking_automation: bool,
    automation_read_at: Option<Time>,
    disabled: Option<Disabled>,
}

impl Feed {
    pub fn start(
        src: &str,
        fetcher: Box<dyn Fn() -> Fetcher>,
        history: RwSignal<History>,
        source: RwSignal<Source>,
        on_news: Box<dyn Fn(News)>,
    ) -> Rc<Self> {
        let feed = Rc::new_cyclic(|feed: &std::rc::Weak<Self>| {
            let feed = feed.clone();
            let on_visibility = move |_: &_| feed.upgrade().iter().for_each(Self::poll_if_due);
            Self {
                endpoints: Endpoints::new(src),
                tasks: Tasks::default(),
                fetcher,
                history,
                source,
                on_news,
                state: RefCell::default(),
                _visibility: EventListener::new(&document(), "visibilitychange", on_visibility),
            }
        });
        feed.advance();
        feed.check_automation();
        feed
    }

    /// Polls at once, even after a lasting fault.
    pub fn refresh(self: &Rc<Self>) {
        self.change(&mut |state| (state.is_poll_due, state.is_paused, state.timer) = (true, false, None));
    }

    /// Polls at once if a lasting fault had stopped the polling.
    pub fn resume(self: &Rc<Self>) {
        if self.is_halted() {
            self.refresh();
        }
    }

    pub fn load_older(self: &Rc<Self>) {
        self.change(&mut |state| state.wants_page = true);
    }

    pub fn set_wants_all(self: &Rc<Self>, wants_all: bool) {
        self.change(&mut |state| state.wants_all = wants_all);
    }

    /// Resolves once every run is loaded, or with the first failure.
    pub fn load_all(self: &Rc<Self>) -> oneshot::Receiver<Result<(), Fault>> {
        let (sender, receiver) = oneshot::channel();
        self.state.borrow_mut().waiting_for_all.push(sender);
        self.change(&mut |state| {
            state.pager.try_again();
            state.is_paused = false;
        });
        receiver
    }

    /// Stops loading older runs. Polling goes on.
    pub fn stop_loading(self: &Rc<Self>) {
        self.change(&mut |state| {
            (state.wants_all, state.wants_page) = (false, false);
            state.answer_waiters(&Err(FaultKind::Stopped.into()));
        });
    }

    /// The automation's record as JSON, or nothing if it could not be read.
    pub fn automation(&self) -> String {
        self.state.borrow().automation.clone()
    }

    fn is_halted(&self) -> bool {
        let state = self.state.borrow();
        state.is_paused && state.fault.as_ref().is_some_and(Fault::is_lasting)
    }

    fn poll_if_due(self: &Rc<Self>) {
        if !document().hidden() && !self.is_halted() {
            self.refresh();
        }
    }

    fn change(self: &Rc<Self>, change: &mut dyn FnMut(&mut State)) {
        change(&mut self.state.borrow_mut());
        self.advance();
    }

    /// Sends the next request, if one is wanted and none is under way.
    fn advance(self: &Rc<Self>) {
        let Some(history) = self.history.try_read_untracked() else { return };
        let state = &mut *self.state.borrow_mut();
        if !state.is_asking && !state.is_paused {
            if take(&mut state.is_poll_due) && state.pager.total().is_some() {
                state.pager.start_poll(&history);
            }
            match state.pager.next(&history, state.wants_older()) {
                Some(page) => self.ask(page, state),
                None if state.is_asking_automation => {}
                None if state.pager.is_complete(&history) => state.answer_waiters(&Ok(())),
                None => state.answer_waiters(&Err(FaultKind::Incomplete.into())),
            }
        }
        // Sorting and insights go over every run, so a long load is shown in steps that grow with it.
        let step = if state.is_asking && state.wants_older() { state.shown / 10 } else { 0 };
        if history.len().abs_diff(state.shown) > step {
            state.shown = history.len();
            self.history.notify();
        }
        let source = state.source(&history);
        if self.source.with_untracked(|before| *before != source) {
            self.source.set(source);
        }
    }

    fn ask(self: &Rc<Self>, page: Page, state: &mut State) {
        state.is_asking = true;
        self.get(self.endpoints.page(page), Box::new(move |feed, reply| feed.receive(page, reply.and_then(read_page))));
    }

    fn get(self: &Rc<Self>, url: String, then: OnReply) {
        let (feed, fetcher) = (Rc::downgrade(self), (self.fetcher)());
        self.tasks.spawn(Box::pin(async move {
            let reply = fetcher.send(Method::Get, &url).await;
            if let Some(feed) = feed.upgrade() {
                then(&feed, reply);
            }
        }));
    }

    fn receive(self: &Rc<Self>, page: Page, reply: Result<Batch, Fault>) {
        let mut news = News::default();
        let mut state = self.state.borrow_mut();
        state.is_asking = false;
        match reply {
            Ok(batch) => self.history.maybe_update(|history| {
                let (revision, known, was_polling) = (history.revision(), history.len(), state.pager.is_polling());
                news = state.pager.accept(page, batch, history);
                state.wants_page &= was_polling;
                state.answered_at = Some(now());
                // A poll that works does not mend an older page that keeps failing.
                if !was_polling || state.pager.next(history, state.wants_older()).is_none() {
                    (state.fault, state.failures) = (None, 0);
                }
                if !state.pager.is_polling() {
                    self.wait(poll_interval(history), &mut state);
                }
                let is_older_page = !was_polling && history.untouched_since(revision) >= known;
                !is_older_page && history.revision() != revision
            }),
            Err(fault) => {
                (state.failures, state.is_paused, state.timer) = (state.failures + 1, true, None);
                if !fault.is_lasting() {
                    self.wait(retry_delay(state.failures, js_sys::Math::random()) as u32, &mut state);
                }
                state.answer_waiters(&Err(fault.clone()));
                state.fault = Some(fault);
            }
        }
        let age = state.automation_read_at.and_then(|read| now().since(read));
        let patience = if state.disabled.is_some() { IDLE_POLL_MILLIS.into() } else { AUTOMATION_MILLIS };
        let checks_automation =
            !state.is_paused && (!news.outcomes.is_empty() || age.is_none_or(|age| age >= patience));
        drop(state);
        if checks_automation {
            self.check_automation();
        }
        self.advance();
        (self.on_news)(news);
    }

    /// Arms the timer, unless it is already running for the same interval.
    fn wait(self: &Rc<Self>, millis: u32, state: &mut State) {
        if state.timer.as_ref().is_none_or(|(armed, _)| *armed != millis) {
            let feed = Rc::downgrade(self);
            let timeout = Timeout::new(millis, move || feed.upgrade().iter().for_each(Self::poll_if_due));
            state.timer = Some((millis, timeout));
        }
    }

    fn check_automation(self: &Rc<Self>) {
        let Some(url) = self.endpoints.automation() else { return };
        if replace(&mut self.state.borrow_mut().is_asking_automation, true) {
            return;
        }
        // A failure is left to the list's own notice, which has the same cause.
        let remember = move |feed: &Rc<Self>, reply: Result<String, Fault>| {
            feed.change(&mut |state| {
                (state.is_asking_automation, state.automation_read_at) = (false, Some(now()));
                if let Some(record) = reply.as_deref().ok().and_then(|body| Json::parse(body).ok()) {
                    (state.disabled, state.automation) = (Disabled::of(record), record.raw().into());
                }
            });
        };
        self.get(url, Box::new(remember));
    }
}

type OnReply = Box<dyn FnOnce(&Rc<Feed>, Result<String, Fault>)>;

impl State {
    fn wants_older(&self) -> bool {
        self.wants_page || self.wants_all || !self.waiting_for_all.is_empty()
    }

    fn answer_waiters(&mut self, answer: &Result<(), Fault>) {
        for waiter in self.waiting_for_all.drain(..) {
            let _ = waiter.send(answer.clone());
        }
    }

    fn source(&self, history: &History) -> Source {
        let can_load_more = self.pager.total().is_some() && !self.pager.is_exhausted(history);
        Source {
            total: self.pager.total(),
            is_complete: self.pager.is_complete(history),
            can_load_more,
            is_loading_more: can_load_more && self.wants_older() && !self.is_paused,
            rejected: self.pager.rejected(),
            fault: self.fault.clone().map(|fault| (fault, self.answered_at)),
            disabled: self.disabled.clone(),
            runs_agent: Json::parse(&self.automation).is_ok_and(|record| record.get("prompt").as_text().is_some()),
        }
    }
}

fn read_page(body: String) -> Result<Batch, Fault> {
    let detail = |error: crate::run::ReadError| error.message(&Catalogue::english());
    read_runs(&body).map_err(|error| Fault { detail: detail(error), ..FaultKind::Unreadable.into() })
}

fn poll_interval(history: &History) -> u32 {
    let count = |badge| history.counts().of(Filter::only(badge));
    if count(BadgeKind::Pending) + count(BadgeKind::Running) > 0 { BUSY_POLL_MILLIS } else { IDLE_POLL_MILLIS }
}
