//! The rules, natively and with no browser. They are the library's unit tests, so that they can reach its internals.

#![expect(clippy::expect_used, clippy::indexing_slicing, clippy::panic, clippy::string_slice, clippy::unwrap_used)]

mod badge;
mod catalogues;
mod cause;
mod causes;
mod export;
mod faithful;
mod fixtures;
mod history;
mod input;
mod layout;
mod markdown;
mod next_step;
mod outcomes;
mod paging;
mod polling;
mod properties;
mod results;
mod scores;
mod search;
mod service;
mod stand_in;
mod support;
mod view;
