//! The loaded runs: newest first, one to an id.

use rustc_hash::FxHashMap;

use super::agents::Agents;
use super::entry::{ById, Entry, Place};
use super::news::Memory;
use super::origins::Origins;
use super::{Counts, Span};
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
    pub(super) entries: Vec<Entry>,
    pub(super) places: FxHashMap<ById, Place>,
    pub(super) rules: Rules,
    pub(super) agents: Agents,
    pub(super) origins: Origins,
    pub(super) memory: Memory,
    pub(super) contested: Vec<String>,
    pub(super) counts: Counts,
    /// How many runs have had a serial number.
    pub(super) serials: usize,
    pub(super) revision: u32,
    /// How many leading runs the latest revision left as they were.
    pub(super) untouched: usize,
    /// The latest revision that dropped a run or its payload.
    pub(super) last_removal: u32,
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

    pub(super) fn entries_at(&self, positions: &[usize]) -> impl Iterator<Item = &Entry> {
        positions.iter().filter_map(|position| self.entries.get(*position))
    }

    pub(crate) fn counts_at(&self, positions: &[usize]) -> Counts {
        let mut counts = Counts::default();
        self.entries_at(positions).for_each(|entry| counts.add(&entry.run));
        counts
    }

    /// Those of some positions, which are in order, whose runs were created in a span of time.
    pub(crate) fn within<'a>(&self, positions: &'a [usize], span: Span) -> &'a [usize] {
        let first_before = |time| {
            let boundary = self.as_new_as(time);
            positions.partition_point(|position| *position < boundary)
        };
        positions.get(span.until.map_or(0, |_| first_before(span.until))..first_before(span.from)).unwrap_or_default()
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
