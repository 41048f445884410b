//! A model's Markdown as a tree of safe nodes, or as one line. Only what was meant as markup is taken as such.

mod faithful;
mod line;
mod tree;

pub use faithful::{Limit, MAX_CELLS, is_safe_elsewhere};
pub use line::flatten;
pub use tree::{MAX_DEPTH, Node, linked, parse};
