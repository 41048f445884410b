//! Which run wrote an outcome.
//!
//! The service gives a run its conversation's newest outcome, even one that an earlier run wrote. The only clue is an
//! earlier run with the same conversation and an equal payload.

use std::hash::{BuildHasher, DefaultHasher, Hash, Hasher};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::run::{Json, Kind, Run};

/// Below this depth, payloads are compared as text.
const MAX_DEPTH: usize = 4;

#[derive(Debug, Default)]
pub(super) struct Origins {
    /// By conversation. Most have one run, whose payload waits here unread until a second one turns up.
    waiting: FxHashMap<u64, Option<Run>>,
    /// By conversation and payload.
    earliest: FxHashMap<u64, Option<Run>>,
}

impl Origins {
    /// Returns the run that now proves to have inherited: this one, or a later one that was added before it.
    pub fn add(&mut self, run: &Run) -> Option<Run> {
        run.task().payload?;
        let conversation = FxBuildHasher.hash_one(run.conversation_id()?);
        let Some(first) = self.waiting.get_mut(&conversation) else {
            self.waiting.insert(conversation, Some(run.clone()));
            return None;
        };
        if let Some(first) = first.take() {
            self.compare(first);
        }
        self.compare(run.clone())
    }

    fn compare(&mut self, run: Run) -> Option<Run> {
        let mut hasher = DefaultHasher::new();
        (run.conversation_id(), digest(run.task().payload?, 0)).hash(&mut hasher);
        // SQLite keeps whole seconds of `created_at`, so the start breaks ties.
        let age = |run: &Run| (run.created_at(), run.lifecycle().started_at);
        match self.earliest.entry(hasher.finish()).or_default() {
            // A run that left the list and came back.
            Some(earliest) if earliest.id() == run.id() => None,
            Some(earliest) if age(earliest) < age(&run) => Some(run),
            slot => slot.replace(run),
        }
    }
}

/// The same for equal values, whatever their spacing, escapes and order of keys.
fn digest(value: Json<'_>, depth: usize) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write_u8(value.kind() as u8);
    match value.kind() {
        Kind::Object if depth < MAX_DEPTH => {
            let mut sum = 0_u64;
            value.each_field(&mut |key, value| {
                let mut field = DefaultHasher::new();
                (key, digest(value, depth + 1)).hash(&mut field);
                sum = sum.wrapping_add(field.finish());
            });
            hasher.write_u64(sum);
        }
        Kind::Array if depth < MAX_DEPTH => value.each_item(&mut |item| hasher.write_u64(digest(item, depth + 1))),
        _ => value.display().hash(&mut hasher),
    }
    hasher.finish()
}
