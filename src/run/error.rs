//! Why input could not be read. The words for each are in `verdict/problems.rs`.

/// Why an entry is not a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    NotAnObject,
    NoId,
    NoStatus,
    ExportWithoutOutcome,
}

/// Why a whole document was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    Empty,
    /// `reason` is the parser's own. Lines and columns count characters from 1.
    Syntax {
        reason: String,
        line: usize,
        column: usize,
    },
    /// Valid JSON of another shape. `start` is how it begins.
    NotRuns {
        start: String,
        reason: Rejection,
    },
    TooLarge,
    TooManyRuns,
}
