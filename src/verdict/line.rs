//! The line under the timestamp.

use super::{Catalogue, condense};
use crate::run::{Outcome, Run, RunStatus, Time};
use crate::text::{Excerpt, markdown};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    None,
    /// The agent's words. The whole text is Markdown.
    Summary(Excerpt),
    /// The system's words. The whole text is preformatted.
    Cause(Excerpt),
    Phase(Excerpt),
    Unreadable,
    Inherited,
}

impl Line {
    pub fn of(run: &Run) -> Self {
        let line = match run.status() {
            RunStatus::Pending => None,
            RunStatus::Running => run.lifecycle().phase.map(|phase| Self::Phase(Excerpt::of(&phase))),
            RunStatus::Completed => match (run.task().summary(), run.outcome()) {
                (Some(summary), _) => Some(Self::Summary(markdown::flatten(&summary))),
                (None, Outcome::Unreadable) => Some(Self::Unreadable),
                (None, Outcome::Inherited) => Some(Self::Inherited),
                (None, _) => None,
            },
            RunStatus::Failed | RunStatus::Cancelled | RunStatus::Skipped | RunStatus::Other => {
                run.system().as_ref().and_then(condense).map(Self::Cause)
            }
        };
        line.unwrap_or(Self::None)
    }

    pub fn text<'a>(&'a self, words: &'a Catalogue) -> &'a str {
        match self {
            Self::None => "",
            Self::Summary(line) | Self::Cause(line) | Self::Phase(line) => &line.text,
            Self::Unreadable => words.get("line.unreadable"),
            Self::Inherited => words.get("line.inherited"),
        }
    }

    /// Whether the whole text says more than the line, however wide the row is.
    pub fn omits(&self) -> bool {
        matches!(self, Self::Summary(line) | Self::Cause(line) if line.omits)
    }
}

/// A quiet remark on a running run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Trouble,
    Overdue,
}

impl Note {
    pub(super) fn all_of(run: &Run, now: Time) -> Vec<Self> {
        if run.status() != RunStatus::Running {
            return Vec::new();
        }
        let trouble = run.system().is_some_and(|system| system.transient).then_some(Self::Trouble);
        let overdue = run.lifecycle().timeout_at.is_some_and(|deadline| deadline < now).then_some(Self::Overdue);
        overdue.into_iter().chain(trouble).collect()
    }

    pub(super) fn message_key(self) -> &'static str {
        match self {
            Self::Trouble => "line.trouble",
            Self::Overdue => "line.overdue",
        }
    }
}
