//! The cause in an agent's report. A model words one fault anew each time, so it goes by its kind and subject.

use super::reading::Reading;
use super::signature::signature;
use super::subject::subject;
use super::value::{Cause, CauseId, Origin};
use super::votes::vote;
use crate::run::{Doubt, Outcome, Run, RunStatus, TaskStatus};
use crate::text::{admission, both_ends, clean, one_line};

/// How much of a summary is read.
const SUMMARY_BYTES: usize = 4_000;

pub(super) fn cause(run: &Run) -> Cause {
    let task = run.task();
    let summary = task.summary().or_else(|| task.reason()).unwrap_or_default();
    let doubt = task.doubt().map(|(Doubt::Field(text) | Doubt::Admission(text))| text).unwrap_or_default();
    let text = [&clean(&both_ends(&summary, SUMMARY_BYTES)), "\n", &doubt].concat();
    let reading = Reading::of(&text);
    // "Fixed the failing test" under a status such as `merged` is no fault.
    let has_fault = match run.outcome() {
        Outcome::Reported(status) => status != TaskStatus::Success,
        outcome => outcome == Outcome::Doubtful,
    };
    let fault = reading.is_english().then(|| vote(&reading)).flatten();
    let fault = fault.filter(|_| has_fault || admission(&text).is_some());
    let name = fault.as_ref().and_then(|vote| subject(&reading, vote.kind, &vote.cue));
    let kind = fault.as_ref().filter(|vote| vote.is_sure).map(|vote| vote.kind);
    let key = match (fault, &name) {
        (Some(vote), Some(name)) => [vote.kind.key, &name.key].join(" "),
        // Runs that give no reason are alike if their outcomes are.
        _ if text.trim().is_empty() => {
            [run.outcome().key().unwrap_or_default(), &task.custom_status().unwrap_or_default()].concat()
        }
        _ => signature(&one_line(&text)) + &reading.codes().concat(),
    };
    let is_agents = run.status() == RunStatus::Completed || !summary.is_empty();
    let origin = if is_agents { Origin::Agent } else { Origin::System };
    let (subject, advice) = (
        name.map(|name| name.shown(&text)),
        reading.advice().filter(|_| has_fault || kind.is_some()).map(String::from),
    );
    Cause { id: CauseId::new(origin, &key), origin, kind, subject, advice }
}
