//! The one set of rules that turns a run into its badge and line.

mod badge;
mod catalogue;
mod cause;
mod cause_id;
mod line;
mod next_step;
mod problems;
pub mod report;
mod rules;
mod whole;

pub use badge::BadgeKind;
pub use catalogue::{Catalogue, LANGUAGES, bundled_json, language_of};
pub use cause::{condense, error_text, without_tags};
pub use cause_id::{CauseId, Origin};
pub use line::{Line, Note};
pub use next_step::next_step;
pub use rules::{Rules, StatusMap, StatusMapError};
pub use whole::{Description, Verdict, badge_label, verdict};
