//! What to ask the automation service and when, as state machines with no clock and no network. Only `transport` sends.

mod endpoints;
mod failure;
mod fault;
mod feed;
mod logs;
mod logs_state;
mod page;
pub(crate) mod pager;
mod schedule;
#[cfg(feature = "ui")]
mod transport;
mod watch;

pub use endpoints::Endpoints;
pub use failure::{Answer, Failure};
pub use fault::{Fault, FaultKind};
pub use feed::{Ask, Feed, Progress};
pub use logs::Logs;
pub use logs_state::LogsState;
pub use page::Page;
pub use schedule::Moment;
#[cfg(feature = "ui")]
pub use transport::{Fetcher, Method, Request, Response};
