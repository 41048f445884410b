//! The runs that a view shows, in the order on screen.

use super::sort::Sorter;
use super::{Criteria, History, Selection, Sort};

#[derive(Default)]
pub struct Shown {
    selection: Selection,
    sorter: Sorter,
    /// Positions in the order on screen, and for each position its index there. `None` in the history's own order.
    sorted: Option<(Vec<usize>, Vec<Option<usize>>)>,
    basis: Option<(Criteria, Sort)>,
    /// Changes when these become another list, and not just the same one updated.
    pub identity: u32,
}

impl Shown {
    pub fn update(&mut self, history: &History, criteria: Criteria, sort: Sort) {
        self.selection.update(history, &criteria);
        self.sorted = (sort != Sort::default()).then(|| {
            let (positions, mut indices) =
                (self.sorter.sorted(history, self.selection.positions(), &sort), vec![None; history.len()]);
            for (index, position) in positions.iter().enumerate() {
                indices.get_mut(*position).into_iter().for_each(|slot| *slot = Some(index));
            }
            (positions, indices)
        });
        let basis = Some((criteria, sort));
        self.identity += u32::from(self.basis != basis);
        self.basis = basis;
    }

    pub fn positions(&self) -> &[usize] {
        self.sorted.as_ref().map_or(self.newest_first(), |(positions, _)| positions)
    }

    pub fn newest_first(&self) -> &[usize] {
        self.selection.positions()
    }

    pub fn is_sorted(&self) -> bool {
        self.sorted.is_some()
    }

    /// Where on screen the run at a position of the history is.
    pub fn index_of(&self, position: usize) -> Option<usize> {
        match &self.sorted {
            Some((_, indices)) => *indices.get(position)?,
            None => self.newest_first().binary_search(&position).ok(),
        }
    }
}
