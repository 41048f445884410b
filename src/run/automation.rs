//! The service's record of an automation.

use super::{Json, Kind, is_spelling_of};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Automation(Box<str>);

/// Whether an automation is on, and if not, why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Switch {
    On,
    Draft,
    OffByUser,
    /// With the service's reason.
    OffByService(String),
}

impl Automation {
    pub fn read(text: &str) -> Option<Self> {
        Json::parse(text).ok().filter(|json| json.kind() == Kind::Object).map(|json| Self(json.raw().into()))
    }

    pub fn json(&self) -> Json<'_> {
        Json::trusted(&self.0)
    }

    /// A script has no prompt.
    pub fn runs_agent(&self) -> bool {
        self.json().get("prompt").as_text().is_some()
    }

    pub fn switch(&self) -> Switch {
        let [enabled, state, reason] = self.json().pick(["enabled", "state", "disabled_reason"]);
        let state_is = |name| state.as_str().is_some_and(|state| is_spelling_of(&state, name));
        match reason.as_text().filter(|reason| reason != "manual") {
            _ if state_is("draft") => Switch::Draft,
            _ if enabled.as_bool().unwrap_or(!state_is("inactive")) => Switch::On,
            Some(reason) => Switch::OffByService(reason.into()),
            None => Switch::OffByUser,
        }
    }

    /// The releases that have `disabled_reason` and no `state` refuse to start one that is off. None starts a draft.
    pub fn can_be_started(&self) -> bool {
        let (mut has_reason, mut has_state) = (false, false);
        self.json().each_field(&mut |key, _| {
            has_reason |= key == "disabled_reason";
            has_state |= key == "state";
        });
        match self.switch() {
            Switch::On => true,
            Switch::Draft => false,
            Switch::OffByUser | Switch::OffByService(_) => has_state || !has_reason,
        }
    }
}
