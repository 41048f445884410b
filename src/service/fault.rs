//! Why a request failed, and whether to try again.

use std::fmt;

use crate::run::Json;
use crate::text::Excerpt;
use crate::verdict::Catalogue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    SignedOut,
    NoAccess,
    /// The service itself says that there is no such automation or run.
    NotFound,
    /// Any other 404, such as a proxy's.
    NoRoute,
    Conflict,
    RateLimited,
    ServiceDown,
    Refused,
    Html,
    Unreadable,
    Timeout,
    Unreachable,
    /// The user stopped the loading, or the log was removed.
    Stopped,
    /// The service counts runs that none of its pages held.
    Incomplete,
    /// An export would have no runs in it.
    NoMatches,
}

/// Why a request failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    pub status: Option<u16>,
    /// The service's own words, or empty.
    pub detail: String,
}

impl From<FaultKind> for Fault {
    fn from(kind: FaultKind) -> Self {
        Self { kind, status: None, detail: String::new() }
    }
}

impl Fault {
    /// The fault that a reply amounts to, if any.
    pub fn of_reply(status: u16, body: &str) -> Option<Self> {
        let detail = || detail_of(body);
        let kind = match status {
            // A sign-in page, or a web app's answer to a path that it does not know.
            200..=299 if body.trim_start().starts_with('<') => FaultKind::Html,
            200..=299 => return None,
            401 => FaultKind::SignedOut,
            403 => FaultKind::NoAccess,
            404 if matches!(&*detail(), "Automation not found" | "Run not found") => FaultKind::NotFound,
            404 => FaultKind::NoRoute,
            408 => FaultKind::Timeout,
            409 => FaultKind::Conflict,
            429 => FaultKind::RateLimited,
            500.. => FaultKind::ServiceDown,
            _ => FaultKind::Refused,
        };
        Some(Self { kind, status: Some(status), detail: detail() })
    }

    /// Whether asking again is unlikely to help until someone changes something.
    pub fn is_lasting(&self) -> bool {
        use FaultKind::{Conflict, Html, NoAccess, NoRoute, NotFound, Refused, SignedOut};
        matches!(self.kind, SignedOut | NoAccess | NotFound | NoRoute | Conflict | Refused | Html)
    }

    /// Whether the service may have done what it was asked all the same.
    pub fn is_inconclusive(&self) -> bool {
        matches!(self.kind, FaultKind::ServiceDown | FaultKind::Timeout | FaultKind::Unreachable)
    }

    /// The name in `activity-error`.
    pub fn key(&self) -> &'static str {
        self.message_key().trim_start_matches("fault.")
    }

    pub fn message(&self, words: &Catalogue) -> String {
        self.message_with(words.get(self.message_key()))
    }

    /// The message for a request about one run, where "not found" is not about the automation.
    pub fn message_for_run(&self, words: &Catalogue) -> String {
        match self.kind {
            FaultKind::NotFound | FaultKind::NoRoute => self.message_with(words.get("fault.gone")),
            _ => self.message(words),
        }
    }

    fn message_with(&self, cause: &str) -> String {
        match (self.status.filter(|status| *status >= 300), &*self.detail) {
            (None, "") => cause.into(),
            (None, detail) => format!("{cause} {detail}"),
            (Some(status), "") => format!("{cause} (HTTP {status})"),
            (Some(status), detail) => format!("{cause} (HTTP {status}: {detail})"),
        }
    }

    fn message_key(&self) -> &'static str {
        match self.kind {
            FaultKind::SignedOut => "fault.signed-out",
            FaultKind::NoAccess => "fault.no-access",
            FaultKind::NotFound => "fault.not-found",
            FaultKind::NoRoute => "fault.no-route",
            FaultKind::Conflict => "fault.conflict",
            FaultKind::RateLimited => "fault.rate-limited",
            FaultKind::ServiceDown => "fault.service-down",
            FaultKind::Refused => "fault.refused",
            FaultKind::Html => "fault.html",
            FaultKind::Unreadable => "fault.unreadable",
            FaultKind::Timeout => "fault.timeout",
            FaultKind::Unreachable => "fault.unreachable",
            FaultKind::Stopped => "fault.stopped",
            FaultKind::Incomplete => "fault.incomplete",
            FaultKind::NoMatches => "log.no-matches",
        }
    }
}

/// `detail` is a string, a list of validation errors or, in older releases, an object.
fn detail_of(body: &str) -> String {
    let mut detail = Json::parse(body).unwrap_or(Json::NULL).get("detail");
    detail.each_item(&mut |item| detail = item);
    let [message, msg] = detail.pick(["message", "msg"]);
    Excerpt::of(&[detail, message, msg].into_iter().find_map(Json::as_text).unwrap_or_default()).text
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(&Catalogue::english()))
    }
}

impl std::error::Error for Fault {}
