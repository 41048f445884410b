//! The words for input that could not be read.

use std::fmt;

use super::Catalogue;
use crate::run::{MAX_BYTES, MAX_RUNS, ReadError, Rejection};

impl Rejection {
    pub fn message(self, words: &Catalogue) -> &str {
        words.get(match self {
            Self::NotAnObject => "input.not-object",
            Self::NoId => "input.no-id",
            Self::NoStatus => "input.no-status",
            Self::ExportWithoutOutcome => "input.no-outcome",
        })
    }
}

impl ReadError {
    pub fn message(&self, words: &Catalogue) -> String {
        match self {
            Self::Empty => words.get("input.empty").into(),
            Self::Syntax { reason, line, column } => words.format(
                "input.syntax",
                &[("reason", reason), ("line", &line.to_string()), ("column", &column.to_string())],
            ),
            Self::NotRuns { start, reason } => {
                words.format("input.not-runs", &[("start", start), ("reason", reason.message(words))])
            }
            Self::TooLarge => words.format("input.too-large", &[("limit", &(MAX_BYTES / 1_000_000).to_string())]),
            Self::TooManyRuns => words.format("input.too-many", &[("limit", &MAX_RUNS.to_string())]),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(&Catalogue::english()))
    }
}

impl std::error::Error for ReadError {}
