//! What a host can choose about any of the components.

use crate::service::Fetcher;
use crate::verdict::StatusMap;

/// An empty string leaves a choice at its default.
///
/// ```
/// use agent_activity_log::{Settings, Theme};
///
/// let settings = Settings { time_zone: "Europe/Berlin".into(), theme: Theme::Dark, ..Settings::in_language("de") };
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// The language tag for words, dates, numbers and direction. Default: English.
    pub lang: String,
    /// An IANA name. Default: the browser's zone.
    pub time_zone: String,
    pub theme: Theme,
    /// A link template with `{id}`.
    pub conversation_url: String,
    /// The agent server's bash-events search URL.
    pub logs_url: String,
    pub actions: Actions,
    pub status_map: StatusMap,
    pub fetcher: Fetcher,
}

impl Settings {
    pub fn in_language(tag: &str) -> Self {
        Self { lang: tag.into(), ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// The host's tokens, or else the system's scheme.
    #[default]
    Auto,
    Light,
    Dark,
}

/// What the details offer. Cancel and Run again need `src`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Actions {
    pub cancel: bool,
    pub rerun: bool,
    pub debug: bool,
}
