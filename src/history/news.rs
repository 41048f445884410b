//! What an update brought that the reader should hear of. Loading older runs brings nothing.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::Filter;
use super::agents::automation_of;
use super::entry::Entry;
use crate::run::{Run, Time};
use crate::verdict::BadgeKind;

/// A stale reply lacks only the latest few runs, so few need remembering.
const MOST_DEPARTED: usize = 500;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct News {
    /// Runs that are new to the service.
    pub arrivals: Vec<Run>,
    /// Runs that reached or changed their final verdict.
    pub outcomes: Vec<Run>,
}

#[derive(Default)]
pub(super) struct Changes {
    /// The runs that arrived or changed.
    pub runs: Vec<Run>,
    /// Runs whose outcome was judged again because of another run.
    pub heirs: Vec<Run>,
}

impl Changes {
    pub fn into_news<'a>(mut self, find: &dyn Fn(&str) -> Option<&'a Entry>) -> News {
        // That is news only if a run that arrived or changed showed it, and not an older page.
        for heir in self.heirs {
            let is_related = |run: &Run| run.conversation_id() == heir.conversation_id();
            if self.runs.iter().any(is_related) && self.runs.iter().all(|run| run.id() != heir.id()) {
                self.runs.push(heir);
            }
        }
        let mut news = News::default();
        for Entry { run, earlier_badges, .. } in self.runs.iter().filter_map(|run| find(run.id())) {
            let badge = BadgeKind::of(run);
            if badge.is_final() && !earlier_badges.includes(Filter::only(badge)) {
                news.outcomes.push(run.clone());
            }
            if *earlier_badges == Filter::default() {
                news.arrivals.push(run.clone());
            }
        }
        news
    }
}

/// What outlasts a run's leaving the list, so that its coming back is no news.
#[derive(Debug, Default)]
pub(super) struct Memory {
    departed: VecDeque<(Box<str>, Filter)>,
    /// By automation, when the newest run ever listed was created.
    newest: FxHashMap<u64, Option<Time>>,
}

impl Memory {
    pub fn note_departure(&mut self, entry: &Entry) {
        self.departed.truncate(MOST_DEPARTED - 1);
        self.departed.push_front((entry.run.id().into(), entry.badges()));
    }

    /// The badges that a run had when it left, if it did.
    pub fn recall(&mut self, id: &str) -> Option<Filter> {
        let at = self.departed.iter().position(|(departed, _)| **departed == *id)?;
        self.departed.remove(at).map(|(_, badges)| badges)
    }

    pub fn note_listed(&mut self, run: &Run) {
        let newest = self.newest.entry(automation_of(run)).or_default();
        *newest = run.created_at().max(*newest);
    }

    pub fn is_empty(&self) -> bool {
        self.newest.is_empty()
    }

    pub fn knows_automation_of(&self, run: &Run) -> bool {
        self.newest.contains_key(&automation_of(run))
    }

    /// When the newest listed run of a run's automation was created or, for another automation, the newest of all.
    pub fn newest_beside(&self, run: &Run) -> Option<Time> {
        self.newest.get(&automation_of(run)).or_else(|| self.newest.values().max()).copied().flatten()
    }
}
