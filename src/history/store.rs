//! The loaded runs: newest first, one to an id.

use std::borrow::Borrow;
use std::cmp::Reverse;
use std::hash::{Hash, Hasher};
use std::mem::take;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::origins::Origins;
use super::{CauseId, Counts, sorted_indices};
use crate::run::{Run, Time};
use crate::verdict::BadgeKind;

/// The runs of one automation, newest first, with inherited outcomes marked.
///
/// ```
/// use agent_activity_log::{History, read_runs};
///
/// let mut history = History::default();
/// for page in [r#"[{"id": "c"}, {"id": "b"}]"#, r#"[{"id": "b"}, {"id": "a"}]"#] {
///     history.merge(read_runs(page)?.runs, &|_| false);
/// }
/// assert_eq!(history.runs().map(|run| run.id()).collect::<Vec<_>>(), ["c", "b", "a"]);
/// # Ok::<(), agent_activity_log::ReadError>(())
/// ```
#[derive(Debug, Default)]
pub struct History {
    entries: Vec<Entry>,
    places: FxHashMap<ById, Place>,
    origins: Origins,
    counts: Counts,
    revision: u32,
    /// How many leading runs the latest revision left as they were.
    untouched: usize,
    /// The latest revision that dropped a run.
    last_removal: u32,
}

/// What an update brought that the reader should hear of. Loading older runs brings none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct News {
    /// Runs that are new to the service.
    pub arrivals: Vec<Run>,
    /// Runs that reached or changed their final verdict.
    pub outcomes: Vec<Run>,
}

#[derive(Debug)]
pub(super) struct Entry {
    pub run: Run,
    /// Numbers the runs from zero, in the order first seen.
    pub serial: usize,
    /// The revision that last changed this entry.
    pub revision: u32,
    pub search_text: OnceLock<Box<str>>,
    pub cause: OnceLock<CauseId>,
    /// Duration and cost.
    pub figures: OnceLock<(Option<i64>, Option<f64>)>,
}

/// Ties keep the order in which they were first seen, so that rows never swap.
type Place = (Reverse<Option<Time>>, usize);

impl Entry {
    fn new(run: Run, serial: usize, revision: u32) -> Self {
        Self { run, serial, revision, search_text: OnceLock::new(), cause: OnceLock::new(), figures: OnceLock::new() }
    }

    fn place(&self) -> Place {
        (Reverse(self.run.created_at()), self.serial)
    }
}

impl History {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn runs(&self) -> impl DoubleEndedIterator<Item = &Run> + Clone {
        self.entries.iter().map(|entry| &entry.run)
    }

    pub fn get(&self, position: usize) -> Option<&Run> {
        self.entries.get(position).map(|entry| &entry.run)
    }

    pub fn position(&self, id: &str) -> Option<usize> {
        let place = self.places.get(id)?;
        Some(self.entries.partition_point(|entry| entry.place() < *place))
    }

    pub fn find(&self, id: &str) -> Option<&Run> {
        self.get(self.position(id)?)
    }

    /// How many runs were created after a time.
    pub fn newer_than(&self, time: Option<Time>) -> usize {
        self.entries.partition_point(|entry| entry.run.created_at() > time)
    }

    /// How many runs were created at a time or after it.
    pub fn as_new_as(&self, time: Option<Time>) -> usize {
        self.entries.partition_point(|entry| entry.run.created_at() >= time)
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// Goes up with each update that changes something.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// How many leading runs are known to be as they were at an earlier revision.
    pub(super) fn untouched_since(&self, revision: u32) -> usize {
        match self.revision.wrapping_sub(revision) {
            0 => self.len(),
            1 => self.untouched,
            _ => 0,
        }
    }

    pub(super) fn has_dropped_runs_since(&self, revision: u32) -> bool {
        self.last_removal > revision
    }

    /// Adds a page and updates the runs that it repeats. The work grows with the page, not with the history.
    pub fn merge(&mut self, runs: Vec<Run>, is_arrival: &dyn Fn(&Run) -> bool) -> News {
        let mut changes = Vec::new();
        let mut first_change = usize::MAX;
        for mut run in runs {
            run.set_inherited(false);
            let known = self.position(run.id());
            if known.and_then(|position| self.get(position)).is_some_and(|before| before.is_unchanged_from(&run)) {
                continue;
            }
            let before = known.map(|position| self.entries.remove(position));
            let serial = before.as_ref().map_or(self.len(), |before| before.serial);
            let entry = Entry::new(run.clone(), serial, self.revision + 1);
            let position = self.entries.partition_point(|other| other.place() < entry.place());
            self.places.remove(run.id());
            self.places.insert(ById(run.clone()), entry.place());
            self.entries.insert(position, entry);
            self.counts.add(&run);
            first_change = first_change.min(position).min(known.unwrap_or(position));

            let before = before.map(|before| before.run);
            before.iter().for_each(|before| self.counts.remove(before));
            if before.as_ref().is_some_and(|before| before.task().payload.is_some()) {
                // Rare: later runs may have been marked because of the payload that was replaced.
                self.mark_all_inherited();
                first_change = 0;
            } else if let Some(position) = self.origins.add(&run).and_then(|heir| self.mark_inherited(&heir)) {
                first_change = first_change.min(position);
            }
            if before.is_some() || is_arrival(&run) {
                changes.push((run, before));
            }
        }
        if first_change != usize::MAX {
            (self.revision, self.untouched) = (self.revision + 1, first_change);
        }
        self.news(changes)
    }

    /// Makes these the only runs, keeping what was worked out for those that are unchanged.
    ///
    /// With nothing to compare them to, runs count as news only if they were created after `watching_since`.
    pub fn replace(&mut self, runs: Vec<Run>, watching_since: Option<Time>) -> News {
        let mut old = take(self);
        self.revision = old.revision;
        self.fill(runs);
        let mut changes = Vec::new();
        let (mut kept, newest) = (0, old.get(0).map(Run::created_at));
        // From the oldest up, since a run is new only if a known run follows it or it is newer than all of them.
        for entry in self.entries.iter_mut().rev() {
            let created = entry.run.created_at();
            let Some(before) = old.position(entry.run.id()).and_then(|position| old.entries.get_mut(position)) else {
                let is_arrival = match newest {
                    Some(newest) => created > newest || (created == newest && kept > 0),
                    None => watching_since.is_some() && created >= watching_since,
                };
                if is_arrival && old.get(0).is_none_or(|run| run.automation_id() == entry.run.automation_id()) {
                    changes.push((entry.run.clone(), None));
                }
                continue;
            };
            kept += 1;
            if before.run == entry.run {
                (entry.search_text, entry.cause) = (take(&mut before.search_text), take(&mut before.cause));
                entry.figures = take(&mut before.figures);
                entry.revision = if before.serial == entry.serial { before.revision } else { entry.revision };
            } else if !before.run.is_unchanged_from(&entry.run) {
                changes.push((entry.run.clone(), Some(before.run.clone())));
            }
        }
        let same = self.entries.iter().take_while(|entry| entry.revision <= old.revision).zip(&old.entries);
        let same = same.take_while(|(entry, before)| entry.serial == before.serial).count();
        let changed = same != self.len() || same != old.len();
        (self.revision, self.untouched) =
            if changed { (old.revision + 1, same) } else { (old.revision, old.untouched) };
        self.last_removal = if kept < old.len() { self.revision } else { old.last_removal };
        changes.reverse();
        self.news(changes)
    }

    fn fill(&mut self, runs: Vec<Run>) {
        self.entries.reserve(runs.len());
        self.places.reserve(runs.len());
        for run in runs {
            let serial = self.places.get(run.id()).map_or(self.len(), |(_, serial)| *serial);
            let entry = Entry::new(run.clone(), serial, self.revision + 1);
            let place = entry.place();
            match self.entries.get_mut(serial) {
                // Of two copies the later is newer, unless it would restart a run that has ended.
                Some(copy) if run.status().is_in_flight() && !copy.run.status().is_in_flight() => continue,
                Some(copy) => *copy = entry,
                None => self.entries.push(entry),
            }
            self.places.insert(ById(run), place);
        }
        if !self.entries.is_sorted_by_key(Entry::place) {
            let place = |index| self.entries.get(index).map(Entry::place);
            let order = sorted_indices(self.len(), &|a, b| place(a).cmp(&place(b)));
            let mut entries: Vec<Option<Entry>> = take(&mut self.entries).into_iter().map(Some).collect();
            self.entries.extend(order.into_iter().filter_map(|index| entries.get_mut(index)?.take()));
        }
        self.mark_all_inherited();
    }

    fn mark_all_inherited(&mut self) {
        (self.origins, self.counts) = Default::default();
        let mut heirs = Vec::new();
        for entry in &mut self.entries {
            let outcome = entry.run.outcome();
            entry.run.set_inherited(false);
            if entry.run.outcome() != outcome {
                *entry = Entry::new(entry.run.clone(), entry.serial, self.revision + 1);
            }
            self.counts.add(&entry.run);
            heirs.extend(self.origins.add(&entry.run));
        }
        for heir in &heirs {
            self.mark_inherited(heir);
        }
    }

    fn mark_inherited(&mut self, heir: &Run) -> Option<usize> {
        let position = self.position(heir.id())?;
        let entry = self.entries.get_mut(position)?;
        self.counts.remove(&entry.run);
        entry.run.set_inherited(true);
        self.counts.add(&entry.run);
        *entry = Entry::new(entry.run.clone(), entry.serial, self.revision + 1);
        Some(position)
    }

    /// `changes` holds each new or changed run with what it was before.
    fn news(&self, changes: Vec<(Run, Option<Run>)>) -> News {
        let mut news = News::default();
        for (run, before) in changes {
            let Some(run) = self.find(run.id()) else { continue };
            let badge = BadgeKind::of(run);
            if badge.is_final() && before.as_ref().map(BadgeKind::of) != Some(badge) {
                news.outcomes.push(run.clone());
            }
            if before.is_none() {
                news.arrivals.push(run.clone());
            }
        }
        news
    }
}

impl From<Vec<Run>> for History {
    fn from(runs: Vec<Run>) -> Self {
        let mut history = Self::default();
        history.replace(runs, None);
        history
    }
}

/// Lets a map be keyed by a run's id without copying it.
#[derive(Debug)]
struct ById(Run);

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
