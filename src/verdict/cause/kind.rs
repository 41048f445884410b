//! The kinds of fault.

#[derive(Debug, PartialEq, Eq)]
pub struct Kind {
    /// Its heading in `kinds.txt`, and the name of its title and its step in the catalogue.
    pub key: &'static str,
    /// How likely each [`Shape`](crate::text::names::Shape) of name is to be the subject, from 0 for never to 9.
    pub subjects: [u8; 10],
}

/// Of two that fit equally, the earlier is the more particular.
/// The columns are Variable, Service, Proper, Host, Number, Test, Path, Code, Noun and Word.
pub const KINDS: [Kind; 19] = [
    Kind { key: "bot-check", subjects: [0, 2, 5, 9, 0, 0, 0, 0, 0, 0] },
    Kind { key: "certificate", subjects: [0, 6, 5, 9, 0, 0, 0, 4, 5, 0] },
    Kind { key: "disk", subjects: [0, 6, 3, 8, 0, 0, 6, 8, 3, 0] },
    Kind { key: "memory", subjects: [0, 3, 3, 8, 0, 6, 6, 8, 3, 0] },
    Kind { key: "rate-limit", subjects: [6, 9, 7, 8, 0, 0, 0, 0, 0, 0] },
    Kind { key: "quota", subjects: [6, 9, 7, 8, 0, 0, 0, 0, 0, 0] },
    Kind { key: "missing-tool", subjects: [0, 5, 6, 0, 0, 0, 5, 7, 4, 6] },
    Kind { key: "rejected-credential", subjects: [8, 9, 6, 7, 0, 0, 0, 2, 0, 0] },
    Kind { key: "missing-credential", subjects: [9, 8, 5, 6, 0, 0, 0, 2, 0, 0] },
    Kind { key: "network", subjects: [0, 7, 6, 9, 0, 0, 0, 6, 4, 0] },
    Kind { key: "no-permission", subjects: [3, 0, 7, 4, 0, 0, 8, 6, 6, 0] },
    Kind { key: "conflict", subjects: [0, 0, 3, 0, 9, 0, 5, 6, 4, 0] },
    Kind { key: "waiting", subjects: [0, 5, 0, 0, 9, 0, 2, 3, 0, 0] },
    Kind { key: "timeout", subjects: [0, 7, 6, 8, 0, 8, 4, 6, 4, 0] },
    Kind { key: "outage", subjects: [0, 9, 7, 8, 0, 0, 0, 7, 3, 0] },
    Kind { key: "failing-checks", subjects: [0, 0, 3, 0, 2, 9, 4, 6, 5, 0] },
    Kind { key: "bad-data", subjects: [0, 3, 5, 3, 0, 0, 8, 6, 4, 0] },
    Kind { key: "not-found", subjects: [4, 2, 7, 5, 4, 0, 8, 8, 6, 0] },
    Kind { key: "crash", subjects: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0] },
];

impl Kind {
    pub fn named(key: &str) -> Option<&'static Self> {
        KINDS.iter().find(|kind| kind.key == key)
    }
}
