//! What a payload says became of the task.

use std::borrow::Cow;

use super::doubt::{Doubt, asks_for_help, find_doubt};
use super::{Json, Kind, is_spelling_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskStatus {
    Success,
    PartialSuccess,
    Blocked,
    Failed,
    Unknown,
}

impl TaskStatus {
    /// One of the five statuses, whatever its case, padding, `_`, `-` and spaces.
    pub fn named(name: &str) -> Option<Self> {
        let known = [
            ("success", Self::Success),
            ("partialsuccess", Self::PartialSuccess),
            ("blocked", Self::Blocked),
            ("failed", Self::Failed),
            ("unknown", Self::Unknown),
        ];
        known.into_iter().find(|(known, _)| is_spelling_of(name, known)).map(|(_, status)| status)
    }
}

/// What can be said about the task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    None,
    Reported(TaskStatus),
    /// A status of the automation's own, which nobody has given a meaning.
    Custom,
    /// The payload reports no failure, but something in it suggests one.
    Doubtful,
    Unreadable,
    /// An earlier run in the same conversation wrote the payload.
    Inherited,
    /// An agent ran, and its report never reached the service.
    Lost,
}

impl Outcome {
    /// The name that exports use, unless the task has a status of its own.
    pub fn key(self) -> Option<&'static str> {
        Some(match self {
            Self::None | Self::Custom => return None,
            Self::Reported(TaskStatus::Success) => "success",
            Self::Reported(TaskStatus::PartialSuccess) => "partial_success",
            Self::Reported(TaskStatus::Blocked) => "blocked",
            Self::Reported(TaskStatus::Failed) => "failed",
            Self::Reported(TaskStatus::Unknown) => "unknown",
            Self::Doubtful => "doubtful",
            Self::Unreadable => "unreadable",
            Self::Inherited => "inherited",
            Self::Lost => "lost",
        })
    }

    /// A nested outcome speaks for the task, but its success does not outweigh a payload that states something else.
    pub(super) fn read(payload: &Envelope<'_>, nested: Option<Json<'_>>, meaning: Meaning<'_>) -> Self {
        const SUCCESS: Outcome = Outcome::Reported(TaskStatus::Success);
        let nested = nested.map(Envelope::read).filter(|nested| !nested.is_empty);
        let stated = match (payload.stated(meaning), nested.as_ref().map(|nested| nested.stated(meaning))) {
            (outer, None) => outer,
            (Self::None, Some(Self::None)) => Self::Unreadable,
            (Self::None, Some(inner)) => inner,
            (Self::Unreadable, Some(SUCCESS)) if payload.is_only_a_summary() => SUCCESS,
            (outer, Some(SUCCESS | Self::None)) => outer,
            (_, Some(inner)) => inner,
        };
        let is_doubted = || doubt_of(payload, nested.as_ref()).is_some();
        if matches!(stated, Self::None | SUCCESS) && is_doubted() { Self::Doubtful } else { stated }
    }
}

/// What an automation's own status stands for.
pub(super) type Meaning<'a> = &'a dyn Fn(&str) -> Option<TaskStatus>;

/// A status outranks all but a call for help, since a monitor that found errors did its job.
pub(super) fn doubt_of(payload: &Envelope<'_>, nested: Option<&Envelope<'_>>) -> Option<Doubt> {
    let mut parts = nested.into_iter().chain([payload]);
    if parts.clone().any(|part| part.status.is_some()) {
        return parts.filter(|part| part.has_custom_fields).find_map(|part| asks_for_help(part.payload));
    }
    let reads_prose = parts.clone().all(|part| part.success.is_none());
    parts.find_map(|part| find_doubt(part.payload, reads_prose))
}

/// The keys that the SDK and its presets write, in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Status,
    Success,
    OutcomeSummary,
    Message,
    Summary,
    SecurityRisk,
    TaskOutcome,
    MalformedCall,
}

impl Key {
    pub fn of(key: &str) -> Option<Self> {
        let known = [
            ("status", Self::Status),
            ("outcomesummary", Self::OutcomeSummary),
            ("message", Self::Message),
            ("summary", Self::Summary),
            ("success", Self::Success),
            ("securityrisk", Self::SecurityRisk),
            ("taskoutcome", Self::TaskOutcome),
            ("openhandsmalformedtoolcall", Self::MalformedCall),
        ];
        known.into_iter().find(|(name, _)| is_spelling_of(key, name)).map(|(_, key)| key)
    }
}

/// Those keys of one payload. A `null` counts as absent.
#[derive(Clone, Copy, Default)]
pub(super) struct Envelope<'a> {
    pub payload: Json<'a>,
    pub status: Option<Json<'a>>,
    pub success: Option<Json<'a>>,
    pub outcome_summary: Option<Json<'a>>,
    pub message: Option<Json<'a>>,
    pub summary: Option<Json<'a>>,
    pub nested: Option<Json<'a>>,
    pub is_empty: bool,
    pub is_malformed_call: bool,
    /// A key that is given twice with two values could mean either.
    is_contested: bool,
    has_custom_fields: bool,
}

impl<'a> Envelope<'a> {
    pub fn read(payload: Json<'a>) -> Self {
        let is_blank = payload.as_str().is_some_and(|text| text.trim().is_empty());
        let is_empty = is_blank || matches!(payload.kind(), Kind::Null | Kind::Object);
        let mut it = Self { payload, is_empty, ..Self::default() };
        payload.each_field(&mut |key, value| {
            if value.kind() == Kind::Null {
                return;
            }
            it.is_empty = false;
            let contests = |slot: &mut Option<Json<'a>>| slot.replace(value).is_some_and(|before| before != value);
            match Key::of(key) {
                Some(Key::Status) => it.is_contested |= contests(&mut it.status),
                Some(Key::Success) => it.is_contested |= contests(&mut it.success),
                Some(Key::TaskOutcome) => it.is_contested |= contests(&mut it.nested),
                Some(Key::OutcomeSummary) => it.outcome_summary = Some(value),
                Some(Key::Message) => it.message = Some(value),
                Some(Key::Summary) => it.summary = Some(value),
                Some(Key::MalformedCall) => it.is_malformed_call = true,
                Some(Key::SecurityRisk) => {}
                None => it.has_custom_fields = true,
            }
        });
        it
    }

    /// The status, where it is a word and none of the five.
    pub fn custom_status(&self) -> Option<Cow<'a, str>> {
        self.status?.as_text().filter(|status| TaskStatus::named(status).is_none())
    }

    fn is_only_a_summary(&self) -> bool {
        self.outcome_summary.is_some() && self.status.or(self.success).is_none() && !self.is_malformed_call
    }

    fn stated(&self, meaning: Meaning<'_>) -> Outcome {
        let known = |status: Cow<'_, str>| TaskStatus::named(&status).or_else(|| meaning(&status));
        let status = self.status.map(|status| status.as_text().map(known));
        match (status, self.success.map(Json::as_bool)) {
            _ if self.is_empty => Outcome::None,
            _ if self.is_contested || self.is_malformed_call || self.payload.kind() != Kind::Object => {
                Outcome::Unreadable
            }
            (Some(Some(Some(TaskStatus::Success))), Some(Some(false))) => Outcome::Unreadable,
            (Some(Some(Some(status))), _) => Outcome::Reported(status),
            (Some(Some(None)), _) => Outcome::Custom,
            (None, Some(Some(true))) => Outcome::Reported(TaskStatus::Success),
            (None, Some(Some(false))) => Outcome::Reported(TaskStatus::Failed),
            (None, None) if self.outcome_summary.is_none() => Outcome::None,
            _ => Outcome::Unreadable,
        }
    }
}
