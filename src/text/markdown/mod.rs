//! A model's Markdown as a tree of safe nodes, or as one line. Only what was meant as markup is taken as such.

mod faithful;
mod line;
mod tree;

pub use faithful::{MAX_CELLS, is_safe_elsewhere};
pub use line::flatten;
pub use tree::{Element, MAX_DEPTH, Node, linked, parse};

/// Why a text is not formatted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// It nests deeper than [`MAX_DEPTH`].
    Depth,
    /// Its tables have more than [`MAX_CELLS`].
    Cells,
}
