//! The line under the timestamp.

use super::Catalogue;
use super::error::{condense, has_no_text};
use crate::run::{Doubt, Outcome, Run, RunStatus, Time};
use crate::text::{Excerpt, markdown};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    None,
    /// The agent's words. The whole text is Markdown.
    Summary(Excerpt),
    /// The system's words. The whole text is preformatted.
    Cause(Excerpt),
    /// The agent's words on a run that the system failed without a reason.
    Quoted(Excerpt),
    Phase(Excerpt),
    /// A status of the automation's own, with nothing said about it.
    Status(Excerpt),
    /// The watchdog ended the run.
    Unreported,
    Unreadable,
    Inherited,
}

impl Line {
    pub fn of(run: &Run) -> Self {
        let line = match run.status() {
            RunStatus::Pending => None,
            RunStatus::Running => run.lifecycle().phase.map(|phase| Self::Phase(Excerpt::of(&phase))),
            RunStatus::Completed => Self::of_task(run),
            RunStatus::Failed if run.task().summary().is_some() && run.system().as_ref().is_none_or(has_no_text) => {
                run.task().summary().map(|summary| Self::Quoted(markdown::flatten(&summary)))
            }
            RunStatus::Failed | RunStatus::Cancelled | RunStatus::Skipped | RunStatus::Other => {
                run.system().as_ref().and_then(condense).map(|error| Self::Cause(error.line))
            }
        };
        line.unwrap_or(Self::None)
    }

    fn of_task(run: &Run) -> Option<Self> {
        let task = run.task();
        let summary = task.summary().or_else(|| task.reason()).map(|summary| markdown::flatten(&summary));
        match (summary, task.doubt(), task.outcome) {
            (Some(summary), Some(Doubt::Field(field)), _) => {
                Some(Self::Summary(Excerpt { text: [&summary.text, " · ", &field].concat(), ..summary }))
            }
            (Some(summary), ..) => Some(Self::Summary(summary)),
            (None, Some(Doubt::Field(text) | Doubt::Admission(text)), _) => Some(Self::Summary(Excerpt::of(&text))),
            (None, _, Outcome::Unreadable) => Some(Self::Unreadable),
            (None, _, Outcome::Inherited) => Some(Self::Inherited),
            _ if run.is_ended_by_watchdog() => Some(Self::Unreported),
            _ => task.custom_status().map(|status| Self::Status(Excerpt::of(&status))),
        }
    }

    pub fn text(&self, words: &Catalogue) -> String {
        match self {
            Self::None => String::new(),
            Self::Summary(line) | Self::Cause(line) | Self::Phase(line) => line.text.clone(),
            Self::Quoted(line) => words.format("line.quoted", &[("text", &line.text)]),
            Self::Status(status) => words.format("line.status", &[("status", &status.text)]),
            Self::Unreported => words.get("line.unreported").into(),
            Self::Unreadable => words.get("line.unreadable").into(),
            Self::Inherited => words.get("line.inherited").into(),
        }
    }

    /// Whether the whole text says more than the line, however wide the row is.
    pub fn omits(&self) -> bool {
        matches!(self, Self::Summary(line) | Self::Cause(line) | Self::Quoted(line) if line.omits)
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
