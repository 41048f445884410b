//! Keeps one automation's history current. It says what to ask, and is told the replies and the time.
//!
//! List requests go one at a time, so a slow reply can never overwrite a newer one.

use super::pager::Pager;
use super::schedule::{Moment, Schedule};
use super::{Fault, FaultKind, Page};
use crate::history::{Filter, History, News};
use crate::run::{Automation, Switch, read_runs};
use crate::verdict::BadgeKind;

/// An automation can be turned off with no run to show for it, so its record is read again this often.
const RECORD_MILLIS: f64 = 60_000.0;
/// The user is likely to turn it on again, and should not be told otherwise for long.
const RECORD_WHILE_OFF_MILLIS: f64 = 15_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Runs(Page),
    Automation,
}

/// What a feed is doing, for the reader to see.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub can_load_more: bool,
    pub is_loading_more: bool,
    pub fault: Option<Fault>,
    pub is_retrying: bool,
    /// When the service last answered, if it has failed since.
    pub answered_at: Option<Moment>,
}

#[derive(Debug, Default)]
pub struct Feed {
    pub pager: Pager,
    pub automation: Option<Automation>,
    schedule: Schedule,
    /// Whether the request for runs that is under way belongs to a poll.
    asking: Option<bool>,
    is_asking_automation: bool,
    /// `None` where the record is wanted at once.
    automation_read_at: Option<Moment>,
    wants_page: bool,
    wants_all: bool,
    /// From [`Feed::sync`] until its result is taken.
    sync: Option<Sync>,
    fault: Option<Fault>,
    answered_at: Option<Moment>,
}

#[derive(Debug, PartialEq)]
enum Sync {
    Wanted,
    UnderWay,
    Failed(Fault),
}

impl Feed {
    /// Polls at once, even after a fault.
    pub fn refresh(&mut self) {
        self.schedule.poll_at_once();
        self.automation_read_at = None;
    }

    /// Polls at once if a fault is holding it back that new credentials might mend.
    pub fn resume(&mut self) {
        if self.asking.is_none() && self.fault.as_ref().is_some_and(Fault::is_lasting) {
            self.refresh();
        }
    }

    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.schedule.set_hidden(is_hidden);
    }

    pub fn load_older(&mut self) {
        self.wants_page = true;
    }

    pub fn set_wants_all(&mut self, wants_all: bool) {
        self.wants_all = wants_all;
    }

    /// Stops loading older runs. Polling goes on.
    pub fn stop_loading(&mut self) {
        (self.wants_all, self.wants_page) = (false, false);
        self.sync = self.sync.take().map(|_| Sync::Failed(FaultKind::Stopped.into()));
    }

    /// Polls, and then loads every run.
    pub fn sync(&mut self) {
        self.sync = Some(Sync::Wanted);
        self.schedule.poll_at_once();
        self.automation_read_at = self.automation_read_at.filter(|_| self.automation.is_some());
    }

    /// How that ended, once it has.
    pub fn take_sync_result(&mut self, history: &History) -> Option<Result<(), Fault>> {
        let is_idle = self.asking.is_none() && !self.is_asking_automation && self.pager.next(history, true).is_none();
        Some(
            match self.sync.take_if(|sync| matches!(sync, Sync::Failed(_)) || (*sync == Sync::UnderWay && is_idle))? {
                Sync::Failed(fault) => Err(fault),
                _ if self.pager.coverage(history).is_complete => Ok(()),
                _ => Err(FaultKind::Incomplete.into()),
            },
        )
    }

    /// The next request to send, which counts as sent. Call it until there is none.
    pub fn next(&mut self, history: &History, now: Moment) -> Option<Ask> {
        if self.due_at(history).is_some_and(|due| due <= now) {
            let is_thorough = self.sync == Some(Sync::Wanted);
            self.sync = self.sync.take().map(|sync| if is_thorough { Sync::UnderWay } else { sync });
            self.schedule.start_poll(now);
            self.pager.start_poll(history, is_thorough);
        }
        let can_ask = self.asking.is_none() && !self.schedule.is_backing_off();
        if let Some(page) = can_ask.then(|| self.pager.next(history, self.wants_older())).flatten() {
            self.asking = Some(self.pager.is_polling());
            return Some(Ask::Runs(page));
        }
        let is_due = self.automation_read_at.is_none() && !self.is_asking_automation && !self.schedule.is_backing_off();
        is_due.then(|| {
            (self.is_asking_automation, self.automation_read_at) = (true, Some(now));
            Ask::Automation
        })
    }

    /// When to call [`Feed::next`] again, if nothing else happens first.
    pub fn due_at(&self, history: &History) -> Option<Moment> {
        let is_busy = history.counts().of(Filter::only(BadgeKind::Pending).or(Filter::only(BadgeKind::Running))) > 0;
        Some(self.schedule.due_at(is_busy)).filter(|due| self.asking.is_none() && *due < Moment::INFINITY)
    }

    /// Takes the body of a reply, or why there is none. `chance` is a random number from 0 to 1.
    pub fn receive(
        &mut self,
        ask: Ask,
        reply: Result<String, Fault>,
        history: &mut History,
        now: Moment,
        chance: f64,
    ) -> News {
        if ask == Ask::Automation {
            // A failure is left to the list's own notice, which has the same cause.
            self.automation = reply.ok().as_deref().and_then(Automation::read).or(self.automation.take());
            self.is_asking_automation = false;
            return News::default();
        }
        let was_polling = self.asking.take() == Some(true);
        let unreadable =
            |error: crate::run::ReadError| Fault { detail: error.to_string(), ..FaultKind::Unreadable.into() };
        let batch = match reply.and_then(|body| read_runs(&body).map_err(unreadable)) {
            Ok(batch) => batch,
            Err(fault) => {
                self.schedule.fail(&fault, now, chance);
                self.sync = self
                    .sync
                    .take()
                    .map(|sync| if sync == Sync::UnderWay { Sync::Failed(fault.clone()) } else { sync });
                self.fault = Some(fault);
                return News::default();
            }
        };
        let news = self.pager.accept(batch, history);
        (self.wants_page, self.answered_at) = (self.wants_page && was_polling, Some(now));
        if was_polling {
            self.schedule.end_poll(now);
        }
        // A poll that works does not mend an older page that keeps failing.
        if !was_polling || self.pager.next(history, self.wants_older()).is_none() {
            self.schedule.recover();
            self.fault = None;
        }
        let is_off = self.automation.as_ref().is_some_and(|automation| automation.switch() != Switch::On);
        let patience = if is_off { RECORD_WHILE_OFF_MILLIS } else { RECORD_MILLIS };
        self.automation_read_at = self.automation_read_at.filter(|at| news.outcomes.is_empty() && now - at < patience);
        news
    }

    pub fn progress(&self, history: &History) -> Progress {
        let can_load_more = self.pager.has_older(history) || (self.asking == Some(false) && self.wants_older());
        Progress {
            can_load_more,
            is_loading_more: can_load_more && self.wants_older() && !self.schedule.is_backing_off(),
            fault: self.fault.clone(),
            is_retrying: self.fault.is_some() && self.asking.is_some(),
            answered_at: self.answered_at.filter(|_| self.fault.is_some()),
        }
    }

    fn wants_older(&self) -> bool {
        self.wants_page || self.wants_all || matches!(self.sync, Some(Sync::Wanted | Sync::UnderWay))
    }
}
