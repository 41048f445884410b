//! The one sort. Each copy of one adds kilobytes.

use std::cmp::Ordering;

/// Stable, and quick on indices that begin in order.
pub(super) fn sort_indices(indices: &mut [usize], compare: &dyn Fn(usize, usize) -> Ordering) {
    indices.sort_by(|a, b| compare(*a, *b));
}

/// The numbers below `len`, in order.
pub(super) fn sorted_indices(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..len).collect();
    sort_indices(&mut indices, compare);
    indices
}
