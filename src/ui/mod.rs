//! The Leptos components. Each takes run JSON and brings its own styles.
//!
//! Most views here are plain functions of their data, drawn inside one reactive closure. When the closure runs again,
//! Leptos changes only the nodes that differ, so focus and selection survive. A closure *inside* such a view would be
//! rebuilt whole, so state is kept outside them.

mod badge;
mod browser;
mod button;
mod clock;
mod conversation;
mod details;
mod env;
mod focusable;
mod frame;
mod icon;
mod list;
mod locale;
mod log;
mod marked;
mod notice;
mod opening;
mod reactive;
mod rich_text;
mod row;
mod settings;
mod single;
mod styles;
mod summary;

pub use badge::Badge;
pub use details::DetailsPanel;
pub use log::{ActivityLog, LogHandle};
pub use row::ActivityRow;
pub use settings::Settings;

#[cfg(feature = "element")]
pub(crate) use {browser::describe, browser::parse_json, reactive::Scope};
