//! Whether an automation has been switched off, and why.

use crate::run::Json;
use crate::text::Excerpt;
use crate::verdict::without_tags;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Disabled {
    ByUser,
    /// With the service's reason.
    ByService(String),
}

impl Disabled {
    /// Reads the reply to `GET /v1/{id}`.
    pub fn of(automation: Json<'_>) -> Option<Self> {
        let [enabled, reason] = automation.pick(["enabled", "disabled_reason"]);
        (enabled.as_bool() == Some(false)).then(|| match reason.as_text().filter(|reason| reason != "manual") {
            Some(reason) => Self::ByService(Excerpt::of(&without_tags(&reason)).text),
            None => Self::ByUser,
        })
    }
}
