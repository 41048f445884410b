//! Many runs together: their order, and what can be counted, found, grouped and exported among them.

mod agents;
mod causes;
mod columns;
mod coverage;
mod entry;
mod export;
mod filter;
mod insights;
mod news;
mod order;
mod origins;
mod place;
pub(crate) mod search;
mod selection;
mod shown;
pub(crate) mod sort;
mod store;
mod ticket;
mod update;
mod view;

pub(crate) use causes::{CauseGroup, recurring_causes};
pub(crate) use columns::{Cell, Census, Column, MAX_COLUMNS, read_schema};
pub use coverage::Coverage;
pub(crate) use export::file_name;
pub use export::{Context, Format, export};
pub use filter::{Counts, Filter};
pub(crate) use insights::{Insights, outcomes_by_day};
pub use news::News;
pub use place::{Panels, Place};
pub(crate) use search::match_context;
pub use selection::{Criteria, Selection};
pub(crate) use shown::Shown;
pub use store::History;
pub(crate) use ticket::ticket;
pub use view::{Sort, SortKey, Tab, UnknownName, View};
