//! The whole log: a header, notices and the runs, as rows or as a table.

mod card;
mod causes;
mod chips;
mod footer;
mod header;
mod insights;
mod notices;
mod results;
mod run_list;
mod strip;

pub use card::{Log, LogInputs};
