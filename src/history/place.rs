//! Where a reader is in a log, as a value. Whatever its JSON lacks is closed.

use serde::{Deserialize, Serialize};

/// Where the reader is, for a host to keep and hand back after a navigation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default)]
pub struct Place {
    /// The first run in view, and how many pixels below the top of the viewport it begins.
    pub anchor: Option<(String, i32)>,
    pub open: Vec<(String, Panels)>,
    pub insights: bool,
}

/// Which parts of a row are open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default)]
pub struct Panels {
    pub details: bool,
    pub summary: bool,
    pub json: bool,
    pub logs: bool,
}
