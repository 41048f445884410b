//! Pieces that know nothing of runs.

mod button;
mod dom;
mod frame;
pub mod icon;
mod list;
mod marked;
mod menu;
mod notice;
mod rich_text;
mod styles;
mod terms;
mod when;

pub use button::Button;
pub use dom::{focus, hand_on_focus, source_of};
pub use frame::Frame;
pub use icon::Icon;
pub use list::{InView, Items, VirtualList};
pub use marked::Marked;
pub use menu::Menu;
pub use notice::{Notice, Remark};
pub use rich_text::{JsonBlock, Linked, Markdown, Preformatted, Rest};
pub use terms::{Captioned, Term};
pub use when::When;
