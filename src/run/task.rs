//! The task layer: what the agent says happened. This is unvalidated model output.

use std::borrow::Cow;

use super::{Json, Kind, is_spelling_of};

const MALFORMED_CALL: &str = "_openhands_malformed_tool_call";
const ENVELOPE: [&str; 5] = ["status", "outcome_summary", "message", "summary", "security_risk"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskStatus {
    Success,
    PartialSuccess,
    Blocked,
    Failed,
    Unknown,
}

/// What can be said about the task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    None,
    Reported(TaskStatus),
    Unreadable,
    /// An earlier run in the same conversation wrote the payload.
    Inherited,
}

impl Outcome {
    /// The name that exports use.
    pub fn key(self) -> Option<&'static str> {
        Some(match self {
            Self::None => return None,
            Self::Reported(TaskStatus::Success) => "success",
            Self::Reported(TaskStatus::PartialSuccess) => "partial_success",
            Self::Reported(TaskStatus::Blocked) => "blocked",
            Self::Reported(TaskStatus::Failed) => "failed",
            Self::Reported(TaskStatus::Unknown) => "unknown",
            Self::Unreadable => "unreadable",
            Self::Inherited => "inherited",
        })
    }

    /// The outcome of a payload, or `None` where the payload is empty.
    pub(super) fn read(payload: Json<'_>) -> Option<Self> {
        if payload.kind() != Kind::Object {
            let is_empty = payload.kind() == Kind::Null || payload.as_str().is_some_and(|text| text.trim().is_empty());
            return (!is_empty).then_some(Self::Unreadable);
        }
        let (mut status, mut success) = (None, None);
        let (mut has_fields, mut has_summary, mut is_broken) = (false, false, false);
        payload.each_field(&mut |key, value| {
            if value.kind() == Kind::Null {
                return;
            }
            has_fields = true;
            match key {
                // A key that is given twice with two values could mean either.
                "status" => is_broken |= status.replace(value).is_some_and(|before| before != value),
                "success" => is_broken |= success.replace(value).is_some_and(|before| before != value),
                "outcome_summary" => has_summary = true,
                MALFORMED_CALL => is_broken = true,
                _ => {}
            }
        });
        let outcome = match (status.map(read_status), success.map(Json::as_bool)) {
            _ if is_broken => Self::Unreadable,
            (Some(Some(TaskStatus::Success)), Some(Some(false))) => Self::Unreadable,
            (Some(Some(status)), _) => Self::Reported(status),
            (None, Some(Some(true))) => Self::Reported(TaskStatus::Success),
            (None, Some(Some(false))) => Self::Reported(TaskStatus::Failed),
            (None, None) if !has_summary => Self::None,
            _ => Self::Unreadable,
        };
        has_fields.then_some(outcome)
    }
}

fn read_status(value: Json<'_>) -> Option<TaskStatus> {
    let status = value.as_str()?;
    let known = [
        ("success", TaskStatus::Success),
        ("partialsuccess", TaskStatus::PartialSuccess),
        ("blocked", TaskStatus::Blocked),
        ("failed", TaskStatus::Failed),
        ("unknown", TaskStatus::Unknown),
    ];
    known.into_iter().find(|(name, _)| is_spelling_of(&status, name)).map(|(_, status)| status)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task<'a> {
    pub outcome: Outcome,
    /// `finish_tool_response`, unless it is absent or empty.
    pub payload: Option<Json<'a>>,
    pub(crate) is_in_flight: bool,
}

impl<'a> Task<'a> {
    /// The payload if this run wrote it, or `null`. A run in flight can only carry an earlier turn's.
    pub fn own_payload(&self) -> Json<'a> {
        self.payload.filter(|_| self.outcome != Outcome::Inherited && !self.is_in_flight).unwrap_or(Json::NULL)
    }

    /// The first of `outcome_summary`, `message` and `summary` that has text, as Markdown.
    pub fn summary(&self) -> Option<Cow<'a, str>> {
        self.own_payload().pick(["outcome_summary", "message", "summary"]).into_iter().find_map(Json::as_text)
    }

    /// The agent's closing message, where it adds to the summary.
    pub fn message(&self) -> Option<Cow<'a, str>> {
        self.own_payload().get("message").as_text().filter(|message| Some(message) != self.summary().as_ref())
    }

    /// Visits every field outside the envelope, in the order sent.
    pub fn each_custom_field(&self, visit: &mut dyn FnMut(&str, Json<'a>)) {
        let payload = self.own_payload();
        if self.outcome == Outcome::Unreadable && payload.get(MALFORMED_CALL).present().is_some() {
            return;
        }
        payload.each_field(&mut |key, value| {
            if !ENVELOPE.contains(&key) {
                visit(key, value);
            }
        });
    }
}
