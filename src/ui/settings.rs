//! What a host can choose about any of the components.

use crate::service::Fetcher;
use crate::verdict::{Catalogue, StatusMap};

/// An empty string leaves a choice at its default.
///
/// ```
/// use agent_activity_log::Settings;
///
/// let settings = Settings { time_zone: "Europe/Berlin".into(), ..Settings::in_language("de") };
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// The language tag for dates, numbers and direction. Default: English.
    pub lang: String,
    /// Our own words, which should be in that language.
    pub catalogue: Catalogue,
    /// An IANA name. Default: the browser's zone.
    pub time_zone: String,
    /// `light` or `dark`. Default: the host's tokens, or else the system's scheme.
    pub theme: String,
    /// A link template with `{id}`.
    pub conversation_url: String,
    /// The agent server's bash-events search URL.
    pub logs_url: String,
    /// Any of `cancel rerun debug`.
    pub actions: String,
    pub status_map: StatusMap,
    pub fetcher: Fetcher,
}

impl Settings {
    /// Calling this compiles all the languages into the program.
    pub fn in_language(tag: &str) -> Self {
        Self { lang: tag.into(), catalogue: Catalogue::bundled(tag), ..Self::default() }
    }

    pub(super) fn offers(&self, action: &str) -> bool {
        self.actions.split_whitespace().any(|it| it == action)
    }
}
