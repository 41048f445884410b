//! What makes two runs alike.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::Line;
use crate::run::{Run, RunStatus};
use crate::text::fold_case;

const CALENDAR: [&str; 21] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
    "am",
    "pm",
];

/// Who reported a cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Agent,
    System,
}

impl Origin {
    pub fn of(run: &Run) -> Self {
        if run.status() == RunStatus::Completed { Self::Agent } else { Self::System }
    }
}

/// Names a cause, whatever ids, numbers and times it mentions.
///
/// The service's own `fingerprint` is too coarse: different exceptions share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CauseId(u64);

impl CauseId {
    pub fn of(run: &Run) -> Self {
        // A hash that is specified, since the id goes into URLs.
        let mut hasher = FnvHasher::default();
        hasher.write_u8(Origin::of(run) as u8);
        match Line::of(run) {
            Line::Summary(line) | Line::Cause(line) | Line::Status(line) => {
                hasher.write(signature(&line.text).as_bytes())
            }
            // Runs that give no reason are alike if their outcomes are.
            _ => hasher.write(run.outcome().key().unwrap_or_default().as_bytes()),
        }
        Self(hasher.finish())
    }

    /// The form for the `cause` attribute and URLs.
    pub fn key(self) -> String {
        self.0.to_string()
    }

    pub fn parse(key: &str) -> Option<Self> {
        key.parse().ok().map(Self)
    }
}

/// The words of a line that stay the same from run to run.
fn signature(line: &str) -> String {
    let mut words = String::new();
    // ASCII words are kept whole, so that an id goes as one. Other scripts may not use spaces, so they go by letter.
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    for piece in line.split_inclusive(|c| !is_word(c)) {
        let word = piece.trim_end_matches(|c| !is_word(c));
        if !varies(word) {
            // "1 contact" and "3 contacts" are one cause.
            words.push_str(word.trim_end_matches('s'));
        }
        words.extend(piece.chars().next_back().filter(|c| !c.is_ascii() && !c.is_numeric()));
    }
    fold_case(&words)
}

fn varies(word: &str) -> bool {
    if word.bytes().any(|byte| byte.is_ascii_digit()) {
        // `s3_bucket`, `API_KEY_2` and `OAuth2Error` are names, and `REQ_48213` and `job_a1b2` are ids.
        let is_constant = !word.bytes().any(|byte| byte.is_ascii_lowercase());
        let is_name_part = |part: &str| match part.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "" => is_constant && part.len() <= 2,
            stem => part.len() - stem.len() <= 3 && stem.bytes().all(|byte| byte.is_ascii_alphabetic()),
        };
        let is_key = word.contains('_') && word.split('_').all(is_name_part);
        return !(is_key || word.ends_with("Error") || word.ends_with("Exception"));
    }
    let is_hex = |part: &str| part.len() >= 6 && part.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_date = |name: &&str| {
        word.eq_ignore_ascii_case(name) || name.get(..3).is_some_and(|short| word.eq_ignore_ascii_case(short))
    };
    word.split(['-', '_']).any(is_hex) || CALENDAR.iter().any(is_date)
}
