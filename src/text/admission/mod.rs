//! Whether an agent's closing message admits that its task was not done.

mod cues;
#[cfg(test)]
mod fitting;
mod vote;

pub use vote::admission;
