//! The one set of rules that turns a run into its badge and line.

mod badge;
mod catalogue;
mod cause;
mod line;
mod next_step;
mod problems;
pub mod report;
mod rules;

pub use badge::BadgeKind;
#[cfg(feature = "gallery")]
pub(crate) use catalogue::bundled_json;
pub use catalogue::{Catalogue, LANGUAGES, language_of};
pub use cause::{condense, error_text, without_tags};
pub use line::{Line, Note};
pub use next_step::next_step;
pub use rules::{Rules, StatusMap, StatusMapError};

use crate::run::{Run, Time};
use crate::text::Excerpt;

/// What the log says about a run. Rows, details, counts, filters, events and exports all read this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub badge: BadgeKind,
    pub line: Line,
    pub notes: Vec<Note>,
}

/// The verdict on a run. `now` decides only whether a running run is overdue.
pub fn verdict(run: &Run, now: Time) -> Verdict {
    Verdict { badge: BadgeKind::of(run), line: Line::of(run), notes: Note::all_of(run, now) }
}

impl Verdict {
    /// The line and its notes, or an empty string.
    pub fn text(&self, words: &Catalogue) -> String {
        let mut text = self.line.text(words);
        for note in &self.notes {
            text.extend([if text.is_empty() { "" } else { " · " }, words.get(note.message_key())]);
        }
        text
    }
}

/// The words on a run's badge. A status that we do not know is shown as it was sent.
pub fn badge_label(run: &Run, words: &Catalogue) -> String {
    let badge = BadgeKind::of(run);
    let as_sent = (badge == BadgeKind::Other).then(|| run.lifecycle().status_as_sent).flatten();
    as_sent.map_or_else(|| badge.label(words).into(), |status| Excerpt::of(&status).text)
}
