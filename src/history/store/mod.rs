//! The loaded runs: newest first, one to an id.

mod update;

use std::borrow::Borrow;
use std::cmp::Reverse;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::agents::Agents;
use super::origins::Origins;
use super::{CauseId, Counts};
use crate::run::{Run, Time};
use crate::verdict::Rules;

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
    rules: Rules,
    agents: Agents,
    origins: Origins,
    /// The ids that the latest list gave to more than one run.
    contested: Vec<String>,
    counts: Counts,
    revision: u32,
    /// How many leading runs the latest revision left as they were.
    untouched: usize,
    /// The latest revision that dropped a run or its payload.
    last_removal: u32,
    /// Kept when it leaves the list, so that a host that pages back and forth brings no news.
    newest_seen: Option<Run>,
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

    /// The ids that the list given to [`History::replace`] had more than once, for runs that differ.
    pub fn contested_ids(&self) -> &[String] {
        &self.contested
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
    pub(crate) fn untouched_since(&self, revision: u32) -> usize {
        match self.revision.wrapping_sub(revision) {
            0 => self.len(),
            1 => self.untouched,
            _ => 0,
        }
    }

    pub(super) fn has_dropped_runs_since(&self, revision: u32) -> bool {
        self.last_removal > revision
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
