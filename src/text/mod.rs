//! Untrusted text from models and scripts, made safe to show.

mod links;
pub mod markdown;
mod plain;
mod search;

pub use links::{Piece, fill_template, link_target, with_links};
pub use plain::{Excerpt, clean, head, one_line, tail};
pub use search::{Query, fold_case};
