//! A run's badge, line and notes together.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::{BadgeKind, Catalogue, CauseId, Line, Note};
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

/// A verdict in one language, as `describeRun` and events give it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Description {
    pub badge: BadgeKind,
    pub line: String,
    /// Equal for runs that share a cause, and `None` for one that needs no attention.
    pub cause: Option<String>,
}

impl Description {
    pub fn of(run: &Run, now: Time, words: &Catalogue) -> Self {
        let verdict = verdict(run, now);
        let cause = verdict.badge.needs_attention().then(|| CauseId::of(run).key());
        Self { badge: verdict.badge, line: verdict.text(words), cause }
    }
}

/// As its badge and its line in English.
impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Verdict", 2)?;
        fields.serialize_field("badge", &self.badge)?;
        fields.serialize_field("line", &self.text(&Catalogue::english()))?;
        fields.end()
    }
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
