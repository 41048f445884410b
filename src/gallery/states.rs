//! The named states of `fixtures/states.json`, which the tests read too.

use agent_activity_log::run::{Json, Kind};

use crate::generate;

const RECORDED: &str = include_str!("../../fixtures/service/runs-1.26.0.json");

#[derive(Clone, Copy, PartialEq)]
pub struct State(Json<'static>);

impl State {
    pub fn all() -> Vec<Self> {
        let mut states = Vec::new();
        let list = Json::parse(include_str!("../../fixtures/states.json")).unwrap_or(Json::NULL);
        list.each_item(&mut |state| states.push(Self(state)));
        states
    }

    pub fn text(self, field: &str) -> String {
        self.0.get(field).as_str().unwrap_or_default().into()
    }

    pub fn json(self, field: &str) -> Option<Json<'static>> {
        self.0.get(field).present()
    }

    /// The text for the log's `runs`.
    pub fn runs(self) -> Option<String> {
        match &*self.text("generate") {
            "month" => Some(generate::reports(62, 12 * 60)),
            "large" => Some(generate::reports(100_000, 5)),
            "pull-requests" => Some(generate::pull_requests()),
            "recorded" => Some(RECORDED.into()),
            _ => self.json("text").map(|text| text.display().into()).or_else(|| Some(generate::list(&self.entries()?))),
        }
    }

    /// The fixture's runs, with the times and ids that it leaves out filled in.
    pub fn entries(self) -> Option<Vec<String>> {
        let (mut entries, mut filler) = (Vec::new(), generate::Filler::new(25));
        self.json("runs")?.each_item(&mut |run| {
            entries.push(if run.kind() == Kind::Object { filler.complete(run.raw()) } else { run.raw().into() });
        });
        Some(entries)
    }

    /// The run whose details are open to begin with.
    pub fn open_run(self) -> Option<String> {
        self.json("open").map(|_| format!("{}-1", self.text("id")))
    }
}
