//! The rules, natively and with no browser.

#![cfg(not(target_arch = "wasm32"))]

mod badge;
mod catalogues;
mod cause;
mod causes;
mod export;
mod faithful;
mod fixtures;
mod history;
mod input;
mod markdown;
mod outcomes;
mod paging;
mod properties;
mod results;
mod search;
mod service;
mod support;
