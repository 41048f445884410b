//! The Leptos components: `kit` knows nothing of runs, `run` draws one and `log` many.
//!
//! A component takes what it draws as props. The `Locale`, the `Config`, the clock and what acts on rows come from context.

mod kit;
mod log;
mod public;
mod run;

#[cfg(feature = "element")]
pub use log::{Log, LogInputs};
pub use public::{ActivityLog, ActivityRow, Badge, DetailsPanel};
#[cfg(feature = "element")]
pub use run::{Lone, Piece};
