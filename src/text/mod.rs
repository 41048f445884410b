//! Untrusted text from models and scripts, made safe to show.

mod admission;
mod fold;
mod links;
pub mod markdown;
pub mod names;
mod phrases;
mod plain;
mod search;
mod words;

pub use admission::admission;
pub use fold::{fold, fold_case};
pub use links::{Piece, fill_template, link_target, with_links};
pub use phrases::{Found, Phrases};
pub use plain::{Excerpt, both_ends, clean, head, is_letter, is_number, one_line, tail};
pub use search::{BEFORE_IDS, Query};
pub use words::{FULL_STOP, Word, parts, stem};
