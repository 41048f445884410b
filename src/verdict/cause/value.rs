//! A cause as a value that can be explained.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::kind::Kind;
use crate::run::Run;
use crate::text::names::Shape;
use crate::verdict::catalogue::Catalogue;
use crate::verdict::line::Line;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    pub id: CauseId,
    pub origin: Origin,
    pub kind: Option<&'static Kind>,
    /// As the run wrote it.
    pub subject: Option<(Shape, String)>,
    /// The agent's own words on what to do.
    pub advice: Option<String>,
}

/// Who reported a cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Agent,
    System,
}

/// Equal for runs that share a cause. The service's own `fingerprint` is too coarse: different exceptions share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CauseId(u64);

impl Cause {
    /// A short title, and the run's line. Where no kind is recognised, the line is the title and none follows.
    pub fn headline(&self, run: &Run, words: &Catalogue) -> (String, String) {
        let line = Line::of(run).text(words);
        let Some(kind) = self.kind.map(|kind| words.get(&["kind.", kind.key].concat())) else {
            return (if line.is_empty() { words.get("causes.unknown").into() } else { line }, String::new());
        };
        (self.subject.as_ref().map_or_else(|| kind.into(), |(_, subject)| [kind, subject].join(" · ")), line)
    }

    /// What tells it from other causes of its kind.
    pub fn name(&self, run: &Run, words: &Catalogue) -> String {
        let (title, line) = self.headline(run, words);
        if self.subject.is_some() || line.is_empty() { title } else { [&*title, &line].join(" · ") }
    }
}

impl CauseId {
    pub(super) fn new(origin: Origin, key: &str) -> Self {
        // A hash that is specified, since the id goes into URLs.
        let mut hasher = FnvHasher::default();
        hasher.write_u8(origin as u8);
        hasher.write(key.as_bytes());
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
