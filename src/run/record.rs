//! One run: its text as sent, and where each known field lies in it.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::error::Rejection;
use super::json::object;
use super::metadata::{Payload, read_metadata, span_in};
use super::outcome::Envelope;
use super::{Json, Kind, Lifecycle, Outcome, RunStatus, System, Task, TaskStatus, Time};

/// One run of an automation. Cloning it is cheap.
///
/// What orders a run and decides its badge is read at once. The rest is decoded when a layer is asked for.
///
/// ```
/// use agent_activity_log::run::{Outcome, Run, RunStatus, TaskStatus};
///
/// let run: Run = r#"{"status": "COMPLETED", "run_metadata": {"finish_tool_response": {"success": false}}}"#.parse()?;
/// assert_eq!(run.lifecycle().status, RunStatus::Completed);
/// assert_eq!(run.task().outcome, Outcome::Reported(TaskStatus::Failed));
/// assert_eq!(run.system(), None);
/// # Ok::<(), agent_activity_log::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Run {
    source: Arc<Source>,
    status: RunStatus,
    outcome: Outcome,
    created_at: Option<Time>,
}

#[derive(Debug)]
struct Source {
    json: Box<str>,
    id: Box<str>,
    spans: [Range<u32>; FIELD_COUNT],
    payload: Payload,
    /// A `task_outcome`, from the payload or from beside it.
    nested: Payload,
    outcome_as_sent: Outcome,
    /// The name and trigger of its automation, if it came from an export.
    automation: Box<str>,
}

#[derive(Clone, Copy)]
enum Field {
    AutomationId,
    Status,
    Trigger,
    ErrorDetail,
    StatusDetail,
    Phase,
    ConversationId,
    CommandId,
    Cost,
    CreatedAt,
    StartedAt,
    CompletedAt,
    TimeoutAt,
}

const FIELD_COUNT: usize = Field::TimeoutAt as usize + 1;

impl Field {
    fn named(key: &str) -> Option<Self> {
        Some(match key {
            "automation_id" => Self::AutomationId,
            "status" => Self::Status,
            "trigger_source" => Self::Trigger,
            "error_detail" => Self::ErrorDetail,
            "status_detail" => Self::StatusDetail,
            "current_phase" => Self::Phase,
            "conversation_id" => Self::ConversationId,
            "bash_command_id" => Self::CommandId,
            "cost" => Self::Cost,
            "created_at" => Self::CreatedAt,
            "started_at" => Self::StartedAt,
            "completed_at" => Self::CompletedAt,
            "timeout_at" => Self::TimeoutAt,
            _ => return None,
        })
    }
}

impl Source {
    fn at(&self, span: &Range<u32>) -> Json<'_> {
        self.json.get(span.start as usize..span.end as usize).map_or(Json::NULL, Json::trusted)
    }

    fn get<'a>(&'a self, payload: &'a Payload) -> Option<Json<'a>> {
        match payload {
            Payload::Empty => None,
            Payload::At(span) => Some(self.at(span)),
            Payload::Unquoted(json) => Some(Json::trusted(json)),
        }
    }

    fn field(&self, field: Field) -> Json<'_> {
        self.spans.get(field as usize).map_or(Json::NULL, |span| self.at(span))
    }
}

impl Run {
    pub(super) fn read(json: Json<'_>) -> Result<Self, Rejection> {
        if json.kind() != Kind::Object {
            return Err(Rejection::NotAnObject);
        }
        let mut spans = [const { 0..0 }; FIELD_COUNT];
        let (mut id, mut metadata, mut is_exported) = (Json::NULL, Json::NULL, false);
        json.each_field(&mut |key, value| match Field::named(key).and_then(|field| spans.get_mut(field as usize)) {
            Some(span) => *span = span_in(json, value),
            None if key == "id" => id = value,
            None if key == "run_metadata" => metadata = value,
            None => is_exported |= key == "run_id",
        });
        if is_exported && id.present().is_none() {
            return Self::read_exported(json);
        }
        let (payload, nested, outcome) = read_metadata(json, metadata);
        let id = id.as_label().unwrap_or_default().into();
        let source = Source {
            json: json.raw().into(),
            id,
            spans,
            payload,
            nested,
            outcome_as_sent: outcome,
            automation: "".into(),
        };
        let time = |field| Time::read(source.field(field));
        let status = RunStatus::read(source.field(Field::Status));
        let created_at = time(Field::CreatedAt).or_else(|| time(Field::StartedAt));
        Ok(Self { status, outcome, created_at, source: Arc::new(source) })
    }

    /// A row of our JSON export holds the run as it was sent.
    fn read_exported(row: Json<'_>) -> Result<Self, Rejection> {
        let [original, task_status, name, trigger] = row.pick(["run", "task_status", "automation_name", "trigger"]);
        // The React log's export has no outcomes, so each blocked run in it would read Successful.
        original.get("id").present().ok_or(Rejection::ExportWithoutOutcome)?;
        let mut run = Self::read(original)?;
        // A filtered export can lack the other runs that show an outcome to be inherited or lost.
        let judged = if run.is_ended_by_watchdog() { Outcome::Lost } else { Outcome::Inherited };
        if let Some(source) = Arc::get_mut(&mut run.source) {
            source.automation = object(&[("name", name.raw()), ("trigger", trigger.raw())]).into();
            if task_status.as_str().as_deref() == judged.key() {
                (source.outcome_as_sent, run.outcome) = (judged, judged);
            }
        }
        Ok(run)
    }

    /// Empty only for a run that was read by itself: one in a list must have an id.
    pub fn id(&self) -> &str {
        &self.source.id
    }

    /// The run exactly as it was sent.
    pub fn json(&self) -> Json<'_> {
        Json::trusted(&self.source.json)
    }

    pub fn status(&self) -> RunStatus {
        self.status
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// What the service orders runs by.
    pub fn created_at(&self) -> Option<Time> {
        self.created_at
    }

    pub fn automation_id(&self) -> Option<Cow<'_, str>> {
        self.source.field(Field::AutomationId).as_label()
    }

    /// What the export that it was read from said of its automation, or `null`.
    pub(crate) fn exported_automation(&self) -> Json<'_> {
        Json::trusted(&self.source.automation)
    }

    pub fn conversation_id(&self) -> Option<Cow<'_, str>> {
        self.source.field(Field::ConversationId).as_label()
    }

    /// The agent server's id for the command whose output is the run's log.
    pub fn command_id(&self) -> Option<Cow<'_, str>> {
        self.source.field(Field::CommandId).as_label()
    }

    /// The cost with every digit. Some tools save numbers as text.
    pub(crate) fn cost_as_sent(&self) -> Json<'_> {
        let cost = self.source.field(Field::Cost);
        Json::parse(cost.raw().trim_matches('"')).unwrap_or(Json::NULL)
    }

    pub fn lifecycle(&self) -> Lifecycle<'_> {
        let field = |field| self.source.field(field);
        Lifecycle {
            status: self.status,
            status_as_sent: field(Field::Status).as_label(),
            trigger: field(Field::Trigger).as_text(),
            phase: field(Field::Phase).as_text(),
            cost: self.cost_as_sent().as_number(),
            created_at: Time::read(field(Field::CreatedAt)),
            started_at: Time::read(field(Field::StartedAt)),
            completed_at: Time::read(field(Field::CompletedAt)),
            timeout_at: Time::read(field(Field::TimeoutAt)),
            is_ended_by_watchdog: self.is_ended_by_watchdog(),
        }
    }

    /// The script never called back, so the service ended the run at its deadline, without looking for an outcome.
    pub(crate) fn is_ended_by_watchdog(&self) -> bool {
        let time = |field| Time::read(self.source.field(field));
        self.status == RunStatus::Completed
            && matches!(self.source.payload, Payload::Empty)
            && self.conversation_id().is_none()
            && time(Field::TimeoutAt).is_some_and(|deadline| time(Field::CompletedAt) >= Some(deadline))
    }

    pub fn task(&self) -> Task<'_> {
        let (payload, nested) = (self.source.get(&self.source.payload), self.source.get(&self.source.nested));
        Task { outcome: self.outcome, payload, nested, is_in_flight: self.status.is_in_flight() }
    }

    pub fn system(&self) -> Option<System<'_>> {
        System::read(self.source.field(Field::ErrorDetail), self.source.field(Field::StatusDetail))
    }

    /// The outcome that the run gives by itself, with `meaning` saying what an automation's own statuses stand for.
    pub(crate) fn own_outcome(&self, meaning: &dyn Fn(&str) -> Option<TaskStatus>) -> Outcome {
        let Task { payload: Some(payload), nested, .. } = self.task() else { return self.source.outcome_as_sent };
        match self.source.outcome_as_sent {
            Outcome::Custom => Outcome::read(&Envelope::read(payload), nested, meaning),
            as_sent => as_sent,
        }
    }

    pub(crate) fn set_outcome(&mut self, outcome: Outcome) {
        self.outcome = outcome;
    }

    /// Whether the service sent the same for both, whatever a history has worked out since.
    pub(crate) fn is_unchanged_from(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.source, &other.source)
            || (self.source.json == other.source.json && self.source.outcome_as_sent == other.source.outcome_as_sent)
    }
}

impl PartialEq for Run {
    fn eq(&self, other: &Self) -> bool {
        self.outcome == other.outcome && self.is_unchanged_from(other)
    }
}

/// As it was sent.
impl Serialize for Run {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::from_str::<&serde_json::value::RawValue>(&self.source.json).ok().serialize(serializer)
    }
}
