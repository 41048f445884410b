//! One run: as a badge, a row and its details.

mod actions;
mod badge;
mod conversation;
mod details;
mod expandable;
mod layers;
mod logs;
mod lone;
mod reason;
mod row;
mod summary;
mod tools;

pub use badge::{Pill, RunBadge};
pub use conversation::ConversationLink;
pub use expandable::{DetailsToggle, Expandable, RowItem};
pub use lone::{Lone, Piece};
pub use row::Row;
