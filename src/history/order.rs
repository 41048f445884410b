//! The one sort.

use std::cmp::Ordering;

/// The numbers below `len`, in a stable order. Every sort goes through here, since each copy of one adds kilobytes.
pub(super) fn sorted_indices(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..len).collect();
    indices.sort_by(|a, b| compare(*a, *b));
    indices
}
