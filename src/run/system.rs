//! The system layer: why the infrastructure or the script failed.

use std::borrow::Cow;

use super::{Json, Kind, Time};

#[derive(Clone, Debug, PartialEq)]
pub struct System<'a> {
    /// `error_detail`
    pub error: Option<Cow<'a, str>>,
    /// `status_detail.detail`
    pub detail: Option<Cow<'a, str>>,
    pub kind: Option<Cow<'a, str>>,
    pub phase: Option<Cow<'a, str>>,
    pub code: Option<Cow<'a, str>>,
    pub user_action: Option<Cow<'a, str>>,
    pub transient: bool,
    pub count: Option<f64>,
    pub first_seen_at: Option<Time>,
    pub last_seen_at: Option<Time>,
}

impl<'a> System<'a> {
    pub(super) fn read(error_detail: Json<'a>, status_detail: Json<'a>) -> Option<Self> {
        let [detail, kind, phase, code, status_code, user_action, transient, count, first, last] =
            status_detail.pick([
                "detail",
                "kind",
                "phase",
                "code",
                "status_code",
                "user_action",
                "transient",
                "count",
                "first_seen_at",
                "last_seen_at",
            ]);
        let system = Self {
            error: error_text(error_detail),
            detail: error_text(detail).or_else(|| status_detail.as_text()),
            kind: kind.as_text(),
            phase: phase.as_text(),
            code: code.as_label().or_else(|| status_code.as_label()),
            user_action: user_action.as_text(),
            transient: transient.as_bool() == Some(true),
            count: count.as_number(),
            first_seen_at: Time::read(first),
            last_seen_at: Time::read(last),
        };
        let says_something = [&system.error, &system.detail, &system.kind, &system.code].iter().any(|it| it.is_some());
        (says_something || system.transient).then_some(system)
    }

    /// The service turns such a run COMPLETED if its callback arrives late.
    pub fn is_timeout(&self) -> bool {
        self.error.as_ref().is_some_and(|error| error.starts_with("Timed out: "))
    }
}

/// A structured error is still the only account of the failure, so it is kept as JSON.
fn error_text(value: Json<'_>) -> Option<Cow<'_, str>> {
    if matches!(value.kind(), Kind::Object | Kind::Array) { Some(value.display()) } else { value.as_text() }
}
