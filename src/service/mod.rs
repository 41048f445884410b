//! Talking to the automation service. What to ask and what a reply means need no browser; sending does.

mod automation;
mod endpoints;
mod fault;
mod logs;
mod page;
mod pager;
mod watch;

#[cfg(feature = "ui")]
mod client;
#[cfg(feature = "ui")]
mod feed;
#[cfg(feature = "ui")]
mod tasks;

pub use automation::Disabled;
pub use endpoints::Endpoints;
pub use fault::{Fault, FaultKind, retry_delay};
pub use logs::Logs;
pub use page::Page;
pub use pager::Pager;

#[cfg(feature = "ui")]
pub use client::{Fetcher, Method, now};
#[cfg(feature = "ui")]
pub(crate) use feed::{Feed, Source};
#[cfg(feature = "ui")]
pub(crate) use tasks::Tasks;
