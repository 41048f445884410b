//! A list of any length that draws only the items near the viewport.

mod component;
mod drawn;
mod heights;
mod items;
mod keys;
mod viewport;
mod window;

pub use component::VirtualList;
pub use items::{InView, Items};
