//! Runs that need attention, grouped by what went wrong.

use rustc_hash::FxHashMap;

use super::History;
use super::order::sorted_indices;
use crate::run::Run;
use crate::verdict::CauseId;

#[derive(Clone, Debug, PartialEq)]
pub struct CauseGroup {
    pub id: CauseId,
    pub count: usize,
    /// Its line speaks for the group.
    pub newest: Run,
    pub oldest: Run,
}

/// Every cause among the runs that need attention, the most frequent first.
pub fn recurring_causes(history: &History) -> Vec<CauseGroup> {
    let mut groups: Vec<(CauseId, usize, &Run, &Run)> = Vec::new();
    let mut indices = FxHashMap::default();
    for entry in history.entries() {
        let Some(id) = entry.cause() else { continue };
        let index = *indices.entry(id).or_insert(groups.len());
        match groups.get_mut(index) {
            Some((_, count, _, oldest)) => (*count, *oldest) = (*count + 1, &entry.run),
            None => groups.push((id, 1, &entry.run, &entry.run)),
        }
    }
    let count = |index: usize| groups.get(index).map(|(_, count, ..)| count);
    let order = sorted_indices(groups.len(), &|a, b| count(b).cmp(&count(a)));
    let ordered = order.into_iter().filter_map(|index| groups.get(index));
    ordered
        .map(|&(id, count, newest, oldest)| CauseGroup { id, count, newest: newest.clone(), oldest: oldest.clone() })
        .collect()
}
