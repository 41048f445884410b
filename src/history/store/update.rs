//! The two ways in which a history changes: a page is merged in, or the whole list is replaced.

use std::mem::take;

use rustc_hash::FxHashSet;

use super::{ById, Entry, History};
use crate::history::news::{Changes, News};
use crate::history::sorted_indices;
use crate::run::{Outcome, Run, Time};
use crate::verdict::Rules;

impl History {
    /// Adds a page and updates the runs that it repeats. The work grows with the page, not with the history.
    pub fn merge(&mut self, runs: Vec<Run>, is_arrival: &dyn Fn(&Run) -> bool) -> News {
        let mut changes = Changes::default();
        let mut first_change = usize::MAX;
        for run in runs {
            let known = self.position(run.id());
            if known.and_then(|position| self.get(position)).is_some_and(|before| before.is_unchanged_from(&run)) {
                continue;
            }
            let is_revealing = self.agents.add(&run);
            let run = self.judged(run);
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
            if is_revealing || before.as_ref().is_some_and(|before| before.task().payload.is_some()) {
                // Rare: other runs were judged by what has just changed.
                changes.heirs.extend(self.judge_all());
                first_change = 0;
                self.last_removal = self.revision + 1;
            } else if let Some(heir) = self.origins.add(&run) {
                first_change = first_change.min(self.mark_inherited(&heir).unwrap_or(0));
                changes.heirs.extend((heir.id() != run.id()).then_some(heir));
            }
            if before.is_some() || is_arrival(&run) {
                changes.runs.push((run, before));
            }
        }
        if first_change != usize::MAX {
            (self.revision, self.untouched) = (self.revision + 1, first_change);
        }
        changes.into_news(self)
    }

    /// Makes these the only runs, keeping what was worked out for those that are unchanged.
    ///
    /// With nothing to compare them to, runs count as news only if they were created after `watching_since`.
    pub fn replace(&mut self, runs: Vec<Run>, watching_since: Option<Time>) -> News {
        let mut old = take(self);
        (self.revision, self.rules) = (old.revision, old.rules.clone());
        self.fill(runs);
        let mut changes = Changes::default();
        let is_same_automation =
            |newest: &Run| self.get(0).is_none_or(|run| run.automation_id() == newest.automation_id());
        let newest = old.newest_seen.clone().filter(is_same_automation);
        let watching_since = watching_since.filter(|_| old.newest_seen.is_none());
        let (mut kept, mut replaces_payload) = (0, false);
        // From the oldest up, since a run is new only if a known run follows it or it is newer than all of them.
        for entry in self.entries.iter_mut().rev() {
            let created = entry.run.created_at();
            let Some(before) = old.position(entry.run.id()).and_then(|position| old.entries.get_mut(position)) else {
                let is_arrival = match newest.as_ref().map(Run::created_at) {
                    Some(newest) => created > newest || (created == newest && kept > 0),
                    None => watching_since.is_some() && created >= watching_since,
                };
                if is_arrival {
                    changes.runs.push((entry.run.clone(), None));
                }
                continue;
            };
            kept += 1;
            if before.run == entry.run {
                (entry.search_text, entry.cause) = (take(&mut before.search_text), take(&mut before.cause));
                entry.figures = take(&mut before.figures);
                entry.revision = if before.serial == entry.serial { before.revision } else { entry.revision };
            } else if before.run.is_unchanged_from(&entry.run) {
                changes.heirs.push(before.run.clone());
            } else {
                replaces_payload |= before.run.task().payload.is_some();
                changes.runs.push((entry.run.clone(), Some(before.run.clone())));
            }
        }
        let same = self.entries.iter().take_while(|entry| entry.revision <= old.revision).zip(&old.entries);
        let same = same.take_while(|(entry, before)| entry.serial == before.serial).count();
        let changed = same != self.len() || same != old.len();
        (self.revision, self.untouched) =
            if changed { (old.revision + 1, same) } else { (old.revision, old.untouched) };
        self.last_removal = if kept < old.len() || replaces_payload { self.revision } else { old.last_removal };
        self.newest_seen = newest.into_iter().chain(self.get(0).cloned()).max_by_key(Run::created_at);
        changes.runs.reverse();
        changes.into_news(self)
    }

    /// Judges every run again. That is no news: the service has said nothing.
    pub fn set_rules(&mut self, rules: Rules) {
        if std::mem::replace(&mut self.rules, rules) != self.rules {
            self.judge_all();
            (self.revision, self.untouched, self.last_removal) = (self.revision + 1, 0, self.revision + 1);
        }
    }

    fn judged(&self, run: Run) -> Run {
        let mut run = self.rules.apply(run);
        if run.is_ended_by_watchdog() && self.agents.is_run_by_one(&run) {
            run.set_outcome(Outcome::Lost);
        }
        run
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
        if !self.entries.is_sorted_by_key(Entry::place) {
            let place = |index| self.entries.get(index).map(Entry::place);
            let order = sorted_indices(self.len(), &|a, b| place(a).cmp(&place(b)));
            let mut entries: Vec<Option<Entry>> = take(&mut self.entries).into_iter().map(Some).collect();
            self.entries.extend(order.into_iter().filter_map(|index| entries.get_mut(index)?.take()));
        }
        self.judge_all();
    }

    /// Returns the runs whose outcome changed, as they were before.
    fn judge_all(&mut self) -> Vec<Run> {
        (self.agents, self.origins, self.counts) = Default::default();
        let mut entries = take(&mut self.entries);
        let mut heirs = FxHashSet::default();
        for Entry { run, .. } in &entries {
            self.agents.add(run);
            heirs.extend(self.origins.add(run).map(ById));
        }
        let mut changed = Vec::new();
        for entry in &mut entries {
            let mut run = self.judged(entry.run.clone());
            if heirs.contains(run.id()) {
                run.set_outcome(Outcome::Inherited);
            }
            self.counts.add(&run);
            if run.outcome() != entry.run.outcome() {
                changed.push(std::mem::replace(entry, Entry::new(run, entry.serial, self.revision + 1)).run);
            }
        }
        self.entries = entries;
        changed
    }

    fn mark_inherited(&mut self, heir: &Run) -> Option<usize> {
        let position = self.position(heir.id())?;
        let entry = self.entries.get_mut(position)?;
        self.counts.remove(&entry.run);
        entry.run.set_outcome(Outcome::Inherited);
        self.counts.add(&entry.run);
        *entry = Entry::new(entry.run.clone(), entry.serial, self.revision + 1);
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
