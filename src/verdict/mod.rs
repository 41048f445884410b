//! The one set of rules that turns a run into its badge and line.

mod badge;
mod catalogue;
mod cause;
mod error;
mod line;
mod next_step;
mod problems;
pub mod report;
mod rules;
mod whole;

pub use badge::BadgeKind;
pub use catalogue::{Catalogue, LANGUAGES, bundled_json, language_of};
#[cfg(all(test, not(target_arch = "wasm32")))]
pub use cause::KINDS;
pub use cause::{Cause, CauseId, Origin};
pub use error::{error_text, readable_error, without_tags};
pub use line::{Line, Note};
pub use next_step::NextStep;
pub use rules::{Rules, StatusMap, StatusMapError};
pub use whole::{Description, Verdict, badge_label, verdict};
