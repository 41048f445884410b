//! One run: its text as sent, and where each known field lies in it.

use std::borrow::Cow;
use std::ops::Range;
use std::str::FromStr;
use std::sync::Arc;

use super::list::{ReadError, Rejection, read_one};
use super::{Json, Kind, Lifecycle, Outcome, RunStatus, System, Task, Time};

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
    outcome_as_sent: Outcome,
}

#[derive(Debug)]
enum Payload {
    Empty,
    At(Range<u32>),
    /// JSON that was sent inside a string.
    Unquoted(Box<str>),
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
        let (payload, outcome) = read_payload(json, metadata);
        let id = id.as_label().unwrap_or_default().into();
        let source = Source { json: json.raw().into(), id, spans, payload, outcome_as_sent: outcome };
        let time = |field| Time::read(source.field(field));
        Ok(Self {
            status: RunStatus::read(source.field(Field::Status)),
            outcome,
            created_at: time(Field::CreatedAt).or_else(|| time(Field::StartedAt)),
            source: Arc::new(source),
        })
    }

    /// A row of our JSON export holds the run as it was sent.
    fn read_exported(row: Json<'_>) -> Result<Self, Rejection> {
        let [original, task_status] = row.pick(["run", "task_status"]);
        // The React log's export has no outcomes, so each blocked run in it would read Successful.
        original.get("id").present().ok_or(Rejection::ExportWithoutOutcome)?;
        let mut run = Self::read(original)?;
        // A filtered export can lack the earlier run that shows an outcome to be inherited.
        if task_status.as_str().as_deref() == Outcome::Inherited.key()
            && let Some(source) = Arc::get_mut(&mut run.source)
        {
            source.outcome_as_sent = Outcome::Inherited;
            run.outcome = Outcome::Inherited;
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
        }
    }

    pub fn task(&self) -> Task<'_> {
        let payload = match &self.source.payload {
            Payload::Empty => None,
            Payload::At(span) => Some(self.source.at(span)),
            Payload::Unquoted(json) => Some(Json::trusted(json)),
        };
        Task { outcome: self.outcome, payload, is_in_flight: self.status.is_in_flight() }
    }

    pub fn system(&self) -> Option<System<'_>> {
        System::read(self.source.field(Field::ErrorDetail), self.source.field(Field::StatusDetail))
    }

    pub(crate) fn set_inherited(&mut self, inherited: bool) {
        self.outcome = if inherited { Outcome::Inherited } else { self.source.outcome_as_sent };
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

impl FromStr for Run {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_one(text)
    }
}

/// Where a value that was borrowed from `outer` lies in it.
fn span_in(outer: Json<'_>, value: Json<'_>) -> Range<u32> {
    let start = value.raw().as_ptr().addr().saturating_sub(outer.raw().as_ptr().addr());
    start as u32..(start + value.raw().len()) as u32
}

fn read_payload(run: Json<'_>, metadata: Json<'_>) -> (Payload, Outcome) {
    let unquoted_metadata = unquote_object(metadata);
    let metadata = unquoted_metadata.as_deref().map_or(metadata, Json::trusted);
    // Metadata of the wrong type could be hiding any outcome, so it is judged as an unreadable one.
    let payload = if metadata.kind() == Kind::Object { metadata.get("finish_tool_response") } else { metadata };
    let unquoted = unquote_object(payload);
    let payload = unquoted.as_deref().map_or(payload, Json::trusted);
    match Outcome::read(payload) {
        None => (Payload::Empty, Outcome::None),
        Some(outcome) if unquoted.is_none() && unquoted_metadata.is_none() => {
            (Payload::At(span_in(run, payload)), outcome)
        }
        Some(outcome) => (Payload::Unquoted(payload.raw().into()), outcome),
    }
}

/// The JSON object that a string holds, if it holds one.
fn unquote_object(value: Json<'_>) -> Option<String> {
    let text = value.as_str()?;
    Json::parse(&text).ok().filter(|json| json.kind() == Kind::Object).map(|json| json.raw().into())
}
