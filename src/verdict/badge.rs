//! The badge table.

use serde::{Serialize, Serializer};

use super::Catalogue;
use crate::run::{Outcome, Run, RunStatus, TaskStatus};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum BadgeKind {
    Blocked,
    Failed,
    Partial,
    NeedsReview,
    Successful,
    Running,
    Pending,
    Cancelled,
    Skipped,
    Other,
}

impl BadgeKind {
    /// Every badge, with those that need attention first.
    pub const ALL: [Self; 10] = [
        Self::Blocked,
        Self::Failed,
        Self::Partial,
        Self::NeedsReview,
        Self::Successful,
        Self::Running,
        Self::Pending,
        Self::Cancelled,
        Self::Skipped,
        Self::Other,
    ];

    pub fn of(run: &Run) -> Self {
        match run.status() {
            RunStatus::Pending => Self::Pending,
            RunStatus::Running => Self::Running,
            RunStatus::Failed => Self::Failed,
            RunStatus::Cancelled => Self::Cancelled,
            RunStatus::Skipped => Self::Skipped,
            RunStatus::Completed => Self::of_task(run.outcome()),
            RunStatus::Other => Self::Other,
        }
    }

    /// The badge of a completed run with this outcome.
    pub fn of_task(outcome: Outcome) -> Self {
        match outcome {
            Outcome::None | Outcome::Reported(TaskStatus::Success) => Self::Successful,
            Outcome::Reported(TaskStatus::PartialSuccess) => Self::Partial,
            Outcome::Reported(TaskStatus::Blocked) => Self::Blocked,
            Outcome::Reported(TaskStatus::Failed) => Self::Failed,
            Outcome::Reported(TaskStatus::Unknown)
            | Outcome::Custom
            | Outcome::Doubtful
            | Outcome::Unreadable
            | Outcome::Inherited
            | Outcome::Lost => Self::NeedsReview,
        }
    }

    pub fn needs_attention(self) -> bool {
        matches!(self, Self::Blocked | Self::Failed | Self::Partial | Self::NeedsReview)
    }

    /// Whether the run counts in success rates. Skipped, cancelled and unfinished runs count neither way.
    pub fn is_judged(self) -> bool {
        self == Self::Successful || self.needs_attention()
    }

    /// Whether the run is known to have ended.
    pub fn is_final(self) -> bool {
        !matches!(self, Self::Pending | Self::Running | Self::Other)
    }

    /// The name in `filter`, `data-badge`, events and exports.
    pub fn key(self) -> &'static str {
        self.message_key().trim_start_matches("badge.")
    }

    pub fn label(self, words: &Catalogue) -> &str {
        words.get(self.message_key())
    }

    fn message_key(self) -> &'static str {
        match self {
            Self::Blocked => "badge.blocked",
            Self::Failed => "badge.failed",
            Self::Partial => "badge.partial",
            Self::NeedsReview => "badge.needs-review",
            Self::Successful => "badge.successful",
            Self::Running => "badge.running",
            Self::Pending => "badge.pending",
            Self::Cancelled => "badge.cancelled",
            Self::Skipped => "badge.skipped",
            Self::Other => "badge.other",
        }
    }
}

/// As its key.
impl Serialize for BadgeKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}
