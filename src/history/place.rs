//! Where a reader is in a log, as a value.

use serde::Serialize;

use crate::run::Json;

/// Where the reader is, for a host to keep and hand back after a navigation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Place {
    /// The first run in view, and how many pixels below the top of the viewport it begins.
    pub anchor: Option<(String, i32)>,
    pub open: Vec<(String, Panels)>,
    pub insights: bool,
}

/// Which parts of a row are open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Panels {
    pub details: bool,
    pub summary: bool,
    pub json: bool,
    pub logs: bool,
}

impl Place {
    /// Reads what it serializes to. Whatever is missing is closed.
    pub fn from_json(text: &str) -> Option<Self> {
        fn pair(json: Json<'_>) -> Option<(String, Json<'_>)> {
            let mut items = Vec::new();
            json.each_item(&mut |item| items.push(item));
            Some((items.first()?.as_str()?.into(), *items.get(1)?))
        }
        let [anchor, rows, insights] = Json::parse(text).ok()?.pick(["anchor", "open", "insights"]);
        let mut open = Vec::new();
        rows.each_item(&mut |row| {
            open.extend(pair(row).map(|(id, panels)| {
                let [details, summary, json, logs] =
                    panels.pick(["details", "summary", "json", "logs"]).map(|it| it.raw() == "true");
                (id, Panels { details, summary, json, logs })
            }));
        });
        let anchor = pair(anchor).and_then(|(id, offset)| Some((id, offset.as_number()? as i32)));
        Some(Self { anchor, open, insights: insights.raw() == "true" })
    }
}
