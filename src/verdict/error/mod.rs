//! A system error: whole, and condensed to the fact that a person needs.

mod choice;
mod fields;
mod lines;
mod texts;
mod tidy;

pub use choice::{Condensed, condense};
pub use texts::{error_text, has_no_text, readable_error, without_tags};
