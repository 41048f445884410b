//! What a host knows about an automation that its runs do not say.

use std::fmt;

use super::Catalogue;
use crate::run::{Json, Kind, Outcome, Run, TaskStatus, letters};
use crate::text::Excerpt;

/// ```
/// use agent_activity_log::{BadgeKind, Rules, Run};
///
/// let run: Run = r#"{"status": "COMPLETED", "run_metadata": {"finish_tool_response": {"status": "merged"}}}"#.parse()?;
/// assert_eq!(BadgeKind::of(&run), BadgeKind::NeedsReview);
///
/// let rules = Rules { status_map: r#"{"merged": "success"}"#.parse()?, ..Rules::default() };
/// assert_eq!(BadgeKind::of(&rules.apply(run)), BadgeKind::Successful);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub status_map: StatusMap,
    /// Whether the automation is known to run an agent, from which an outcome is then owed.
    pub runs_agent: bool,
}

impl Rules {
    /// The run with its outcome judged by these rules, as every verdict on it will then be.
    pub fn apply(&self, mut run: Run) -> Run {
        let is_lost = self.runs_agent && run.is_ended_by_watchdog();
        run.set_outcome(if is_lost { Outcome::Lost } else { run.own_outcome(&|status| self.status_map.get(status)) });
        run
    }
}

/// What an automation's own statuses stand for. The five task statuses always keep their meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StatusMap(Vec<(String, TaskStatus)>);

impl StatusMap {
    fn get(&self, status: &str) -> Option<TaskStatus> {
        self.0.iter().rfind(|(custom, _)| letters(custom).eq(letters(status))).map(|(_, meaning)| *meaning)
    }
}

impl<S: Into<String>> FromIterator<(S, TaskStatus)> for StatusMap {
    fn from_iter<I: IntoIterator<Item = (S, TaskStatus)>>(pairs: I) -> Self {
        Self(pairs.into_iter().map(|(custom, meaning)| (custom.into(), meaning)).collect())
    }
}

impl std::str::FromStr for StatusMap {
    type Err = StatusMapError;

    /// Reads JSON such as `{"no_changes": "success"}`.
    fn from_str(text: &str) -> Result<Self, StatusMapError> {
        let object = Json::parse(text.trim_start_matches('\u{feff}')).ok().filter(|json| json.kind() == Kind::Object);
        let mut pairs = Vec::new();
        object.ok_or_else(|| StatusMapError(Excerpt::of(text).text))?.each_field(&mut |custom, meaning| {
            let refusal = || StatusMapError(Excerpt::of(&[custom, ": ", meaning.raw()].concat()).text);
            pairs.push(TaskStatus::named(&meaning.display()).map(|it| (custom.to_owned(), it)).ok_or_else(refusal));
        });
        pairs.into_iter().collect()
    }
}

/// Holds the part of the text that is at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatusMapError(String);

impl StatusMapError {
    pub fn message(&self, words: &Catalogue) -> String {
        words.format("input.status-map", &[("found", &self.0)])
    }
}

impl fmt::Display for StatusMapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(&Catalogue::english()))
    }
}

impl std::error::Error for StatusMapError {}
