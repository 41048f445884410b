//! A run in a history, with what has been worked out about it.

use std::borrow::Borrow;
use std::cmp::Reverse;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use super::Filter;
use super::search::search_text;
use crate::run::{Run, Time};
use crate::text::fold;
use crate::verdict::{BadgeKind, CauseId};

#[derive(Debug)]
pub(super) struct Entry {
    pub run: Run,
    /// Numbers the runs from zero, in the order first seen.
    pub serial: usize,
    /// The revision that last changed this entry.
    pub revision: u32,
    /// The badges that the run had before its latest change. None of them is news again, whatever a stale reply says.
    pub earlier_badges: Filter,
    pub search_text: OnceLock<Box<str>>,
    pub cause: OnceLock<CauseId>,
    pub figures: OnceLock<(Option<i64>, Option<f64>)>,
}

/// Ties keep the order in which they were first seen, so that rows never swap.
pub(super) type Place = (Reverse<Option<Time>>, usize);

impl Entry {
    pub fn new(run: Run, serial: usize, revision: u32) -> Self {
        let (search_text, cause, figures) = Default::default();
        Self { run, serial, revision, earlier_badges: Filter::default(), search_text, cause, figures }
    }

    pub fn changed_to(&self, run: Run, revision: u32) -> Self {
        // A badge that lasted less than one update was never seen.
        let earlier_badges = if self.revision == revision { self.earlier_badges } else { self.badges() };
        Self { earlier_badges, ..Self::new(run, self.serial, revision) }
    }

    /// Every badge that the run has had.
    pub fn badges(&self) -> Filter {
        self.earlier_badges.or(Filter::only(BadgeKind::of(&self.run)))
    }

    pub fn place(&self) -> Place {
        (Reverse(self.run.created_at()), self.serial)
    }

    pub fn folded_text(&self) -> &str {
        self.search_text.get_or_init(|| fold(&search_text(&self.run)).into())
    }

    /// Duration and cost.
    pub fn figures(&self) -> (Option<i64>, Option<f64>) {
        *self.figures.get_or_init(|| {
            let lifecycle = self.run.lifecycle();
            (lifecycle.duration(), lifecycle.cost)
        })
    }

    /// `None` for a run that needs no attention.
    pub fn cause(&self) -> Option<CauseId> {
        BadgeKind::of(&self.run).needs_attention().then(|| *self.cause.get_or_init(|| CauseId::of(&self.run)))
    }
}

/// Lets a map be keyed by a run's id without copying it.
#[derive(Debug)]
pub(super) struct ById(pub Run);

impl Borrow<str> for ById {
    fn borrow(&self) -> &str {
        self.0.id()
    }
}

impl Hash for ById {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.id().hash(state);
    }
}

impl PartialEq for ById {
    fn eq(&self, other: &Self) -> bool {
        self.0.id() == other.0.id()
    }
}

impl Eq for ById {}
