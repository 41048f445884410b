//! The ways in which a history changes: a page is merged in, runs are removed, or the whole list is replaced.

use std::mem::{replace, take};
use std::ops::Range;

use super::entry::{ById, Entry};
use super::news::{Changes, Memory, News};
use super::order::sorted_indices;
use super::store::History;
use crate::run::{Outcome, Run, Time};
use crate::verdict::Rules;

impl History {
    /// Adds a page and updates the runs that it repeats. The work grows with the page, not with the history.
    pub fn merge(&mut self, runs: Vec<Run>, is_arrival: &dyn Fn(&Run) -> bool) -> News {
        let (mut changes, mut first_change, revision) = (Changes::default(), usize::MAX, self.revision + 1);
        for run in runs {
            let known = self.position(run.id());
            if known.and_then(|position| self.get(position)).is_some_and(|before| before.is_unchanged_from(&run)) {
                continue;
            }
            let is_revealing = self.agents.add(&run);
            let (run, before) = (self.judged(run), known.map(|position| self.take_out(position)));
            let mut entry = Entry::new(run.clone(), self.serials, revision);
            match &before {
                Some(before) => entry = before.changed_to(run.clone(), revision),
                None => self.serials += 1,
            }
            if before.is_none() && is_arrival(&run) {
                entry.earlier_badges = self.memory.recall(run.id()).unwrap_or_default();
            }
            first_change = first_change.min(self.put_in(entry)).min(known.unwrap_or(usize::MAX));

            if is_revealing || before.as_ref().is_some_and(|before| before.run.task().payload.is_some()) {
                // Rare: other runs were judged by what has just changed.
                changes.heirs.extend(self.judge_all());
                (first_change, self.last_removal) = (0, revision);
            } else if let Some(heir) = self.origins.add(&run) {
                first_change = first_change.min(self.mark_inherited(&heir).unwrap_or(0));
                changes.heirs.push(heir);
            }
            if before.is_some() || is_arrival(&run) {
                changes.runs.push(run);
            }
        }
        if first_change != usize::MAX {
            (self.revision, self.untouched) = (revision, first_change);
        }
        self.news_of(changes)
    }

    /// Removes those of the runs at some positions that the service no longer has.
    pub(crate) fn remove(&mut self, positions: Range<usize>, is_gone: &dyn Fn(&Run) -> bool) {
        let first = positions.start;
        let gone: Vec<Entry> = self.entries.extract_if(positions, |entry| is_gone(&entry.run)).collect();
        for entry in gone.iter().rev() {
            self.places.remove(entry.run.id());
            self.counts.remove(&entry.run);
            self.memory.note_departure(entry);
        }
        if !gone.is_empty() {
            (self.revision, self.untouched, self.last_removal) = (self.revision + 1, first, self.revision + 1);
        }
    }

    /// Makes these the only runs, keeping what was worked out for those that are unchanged.
    ///
    /// With nothing to compare them to, runs count as news only if they were created after `watching_since`.
    pub fn replace(&mut self, runs: Vec<Run>, watching_since: Option<Time>) -> News {
        let mut old = take(self);
        (self.revision, self.rules, self.memory) = (old.revision, take(&mut old.rules), take(&mut old.memory));
        self.fill(runs);
        let watching_since = watching_since.filter(|_| self.memory.is_empty());
        // A list that shares no automation with the last is another log, and all of it is history.
        if !self.is_empty() && !self.runs().any(|run| self.memory.knows_automation_of(run)) {
            self.memory = Memory::default();
        }
        let (mut changes, mut kept, mut replaces_payload) = (Changes::default(), 0, false);
        // From the oldest up, since a run that ties with the newest is new only if a known run follows it.
        for entry in self.entries.iter_mut().rev() {
            let Some(before) = old.position(entry.run.id()).and_then(|position| old.entries.get_mut(position)) else {
                let (created, newest) = (entry.run.created_at(), self.memory.newest_beside(&entry.run));
                let is_arrival = match self.memory.is_empty() {
                    true => watching_since.is_some() && created >= watching_since,
                    false => created > newest || (created == newest && kept > 0),
                };
                let recalled = self.memory.recall(entry.run.id());
                entry.earlier_badges = recalled.unwrap_or_default();
                changes.runs.extend((is_arrival || recalled.is_some()).then(|| entry.run.clone()));
                continue;
            };
            kept += 1;
            entry.earlier_badges = before.badges();
            if before.run == entry.run {
                (entry.search_text, entry.cause) = (take(&mut before.search_text), take(&mut before.cause));
                entry.figures = take(&mut before.figures);
                entry.revision = if before.serial == entry.serial { before.revision } else { entry.revision };
            } else if before.run.is_unchanged_from(&entry.run) {
                changes.heirs.push(entry.run.clone());
            } else {
                replaces_payload |= before.run.task().payload.is_some();
                changes.runs.push(entry.run.clone());
            }
        }
        self.entries.iter().for_each(|entry| self.memory.note_listed(&entry.run));
        // Other runs that come back are told from new ones by their time alone.
        for entry in
            old.entries.iter().rev().filter(|entry| kept < old.len() && !self.places.contains_key(entry.run.id()))
        {
            if entry.run.status().is_in_flight() || entry.run.created_at() == self.memory.newest_beside(&entry.run) {
                self.memory.note_departure(entry);
            }
        }
        self.count_revision(&old, kept < old.len() || replaces_payload);
        changes.runs.reverse();
        self.news_of(changes)
    }

    /// Judges every run again. That is no news: the service has said nothing.
    pub fn set_rules(&mut self, rules: Rules) {
        if replace(&mut self.rules, rules) != self.rules {
            self.judge_all();
            (self.revision, self.untouched, self.last_removal) = (self.revision + 1, 0, self.revision + 1);
        }
    }

    fn count_revision(&mut self, old: &Self, drops_runs: bool) {
        let same = self.entries.iter().take_while(|entry| entry.revision <= old.revision).zip(&old.entries);
        let same = same.take_while(|(entry, before)| entry.serial == before.serial).count();
        let changed = same != self.len() || same != old.len();
        (self.revision, self.untouched) =
            if changed { (old.revision + 1, same) } else { (old.revision, old.untouched) };
        self.last_removal = if drops_runs { self.revision } else { old.last_removal };
    }

    fn news_of(&self, changes: Changes) -> News {
        changes.into_news(&|id| self.entries.get(self.position(id)?))
    }

    fn take_out(&mut self, position: usize) -> Entry {
        let entry = self.entries.remove(position);
        self.places.remove(entry.run.id());
        self.counts.remove(&entry.run);
        entry
    }

    /// Returns its position.
    fn put_in(&mut self, entry: Entry) -> usize {
        let position = self.entries.partition_point(|other| other.place() < entry.place());
        self.places.insert(ById(entry.run.clone()), entry.place());
        self.counts.add(&entry.run);
        self.entries.insert(position, entry);
        position
    }

    fn fill(&mut self, runs: Vec<Run>) {
        self.entries.reserve(runs.len());
        self.places.reserve(runs.len());
        for run in runs {
            let serial = self.places.get(run.id()).map_or(self.len(), |(_, serial)| *serial);
            let entry = Entry::new(run.clone(), serial, self.revision + 1);
            let place = entry.place();
            if self.entries.get(serial).is_some_and(|copy| !copy.run.is_unchanged_from(&run)) {
                self.contested.push(run.id().into());
            }
            match self.entries.get_mut(serial) {
                // Of two copies the later is newer, unless it would restart a run that has ended.
                Some(copy) if run.status().is_in_flight() && !copy.run.status().is_in_flight() => continue,
                Some(copy) => *copy = entry,
                None => self.entries.push(entry),
            }
            self.places.insert(ById(run), place);
        }
        self.serials = self.len();
        if !self.entries.is_sorted_by_key(Entry::place) {
            let place = |index| self.entries.get(index).map(Entry::place);
            let order = sorted_indices(self.len(), &|a, b| place(a).cmp(&place(b)));
            let mut entries: Vec<Option<Entry>> = take(&mut self.entries).into_iter().map(Some).collect();
            self.entries.extend(order.into_iter().filter_map(|index| entries.get_mut(index)?.take()));
        }
        self.judge_all();
    }

    fn judged(&self, run: Run) -> Run {
        let mut run = self.rules.apply(run);
        if run.is_ended_by_watchdog() && self.agents.is_run_by_one(&run) {
            run.set_outcome(Outcome::Lost);
        }
        run
    }

    /// Returns the runs whose outcome changed.
    fn judge_all(&mut self) -> Vec<Run> {
        (self.agents, self.origins, self.counts) = Default::default();
        let mut is_heir = vec![false; self.len()];
        for Entry { run, .. } in &self.entries {
            self.agents.add(run);
            let heir = self.origins.add(run).and_then(|heir| self.position(heir.id()));
            heir.and_then(|position| is_heir.get_mut(position)).into_iter().for_each(|is_heir| *is_heir = true);
        }
        let (mut entries, mut changed) = (take(&mut self.entries), Vec::new());
        for (entry, is_heir) in entries.iter_mut().zip(is_heir) {
            let mut run = self.judged(entry.run.clone());
            if is_heir {
                run.set_outcome(Outcome::Inherited);
            }
            self.counts.add(&run);
            if run.outcome() != entry.run.outcome() {
                changed.push(run.clone());
                *entry = entry.changed_to(run, self.revision + 1);
            }
        }
        self.entries = entries;
        changed
    }

    fn mark_inherited(&mut self, heir: &Run) -> Option<usize> {
        let position = self.position(heir.id())?;
        let entry = self.entries.get_mut(position)?;
        let mut run = entry.run.clone();
        run.set_outcome(Outcome::Inherited);
        self.counts.remove(&entry.run);
        self.counts.add(&run);
        *entry = entry.changed_to(run, self.revision + 1);
        Some(position)
    }
}

impl From<Vec<Run>> for History {
    fn from(runs: Vec<Run>) -> Self {
        let mut history = Self::default();
        history.replace(runs, None);
        history
    }
}
