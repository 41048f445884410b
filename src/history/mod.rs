//! Many runs together: their order, and what can be counted, found, grouped and exported among them.

mod agents;
mod causes;
mod columns;
mod export;
mod filter;
mod insights;
mod news;
mod origins;
mod selection;
mod sort;
mod store;
mod ticket;

pub use causes::{CauseGroup, CauseId, Origin, recurring_causes};
pub use columns::{Cell, Census, Column, MAX_COLUMNS, SchemaError, read_schema};
pub use export::{Context, Format, export};
pub use filter::{Counts, Filter};
pub use insights::{Insights, outcomes_by_day};
pub use news::News;
pub use selection::{Criteria, Selection, search_text};
pub use sort::{Sort, Sorter};
pub use store::History;
pub use ticket::ticket;

use std::cmp::Ordering;

/// The numbers below `len`, in a stable order. Every sort goes through here, since each copy of one adds kilobytes.
fn sorted_indices(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..len).collect();
    indices.sort_by(|a, b| compare(*a, *b));
    indices
}
