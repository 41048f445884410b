//! A model's Markdown as a tree of safe nodes, or as one line.
//!
//! This is not CommonMark, which eats characters from the paths, globs and sums that agents write without marking them
//! as code: `__init__.py`, `logs/*.tmp`, `C:\me\.env`, `2*3*4`. There are no escapes, entities, HTML or link
//! definitions, lists keep their numbers, and whatever is not clearly markup is text.

mod blocks;
mod elsewhere;
mod inline;
mod line;
mod node;

pub use blocks::{Limit, MAX_CELLS, MAX_DEPTH, parse};
pub use elsewhere::is_safe_elsewhere;
pub use line::flatten;
pub use node::{Node, linked};
