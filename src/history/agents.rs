//! Whether an automation's runs show that it runs an agent.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::run::{Run, RunStatus};

/// By automation: whether every run that called back had a conversation. A script that only sometimes starts an agent
/// owes no outcome.
#[derive(Debug, Default)]
pub(super) struct Agents(FxHashMap<u64, bool>);

impl Agents {
    pub fn is_run_by_one(&self, run: &Run) -> bool {
        self.0.get(&automation_of(run)) == Some(&true)
    }

    /// Returns whether this run changes the answer for its automation.
    pub fn add(&mut self, run: &Run) -> bool {
        if run.status() != RunStatus::Completed || run.is_ended_by_watchdog() {
            return false;
        }
        let has_agent = run.task().payload.is_some() || run.conversation_id().is_some();
        let before = self.is_run_by_one(run);
        let always = self.0.entry(automation_of(run)).or_insert(true);
        *always &= has_agent;
        *always != before
    }
}

pub(super) fn automation_of(run: &Run) -> u64 {
    FxBuildHasher.hash_one(run.automation_id())
}
