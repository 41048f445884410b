//! A document of runs: a list response, an array, one run, or several of those in a row, as in JSON Lines.

use std::fmt;
use std::str::FromStr;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::json::Items;
use super::{Json, ReadError, Rejection, Run};
use crate::text::{Excerpt, head};

/// The longest document that is read.
pub const MAX_BYTES: usize = 400_000_000;
/// The most entries in a document, and the most runs that are loaded from a service.
pub const MAX_RUNS: usize = 500_000;

/// The runs of one document, in the order sent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    pub runs: Vec<Run>,
    /// The entries that are not runs, each with its index among all entries.
    pub rejected: Vec<(usize, Rejection)>,
    /// How many runs the service has in all, if the document says.
    pub total: Option<usize>,
}

impl Batch {
    /// How many entries the document has, runs or not.
    pub fn entries(&self) -> usize {
        self.runs.len() + self.rejected.len()
    }

    fn add(&mut self, run: Result<Run, Rejection>) {
        match run.and_then(|run| if run.id().is_empty() { Err(Rejection::NoId) } else { Ok(run) }) {
            Ok(run) => self.runs.push(run),
            Err(reason) => self.rejected.push((self.entries(), reason)),
        }
    }

    fn add_entry(&mut self, entry: Json<'_>) {
        if self.entries() <= MAX_RUNS {
            self.add(Run::read(entry));
        }
    }
}

/// Reads every run in a document. A bad entry is recorded and hides no other.
///
/// ```
/// let batch = agent_activity_log::read_runs(r#"[{"id": "a", "status": "PAUSED"}, null]"#)?;
/// assert_eq!((batch.runs.len(), batch.rejected.len()), (1, 1));
/// # Ok::<(), agent_activity_log::ReadError>(())
/// ```
pub fn read_runs(text: &str) -> Result<Batch, ReadError> {
    let text = checked(text)?;
    make_room_for(text);
    // Nearly every document is one list, which can be read in a single pass.
    let mut batch = Batch::default();
    if !read_list(text, &mut batch) {
        batch = Batch::default();
        for value in serde_json::Deserializer::from_str(text).into_iter::<Json<'_>>() {
            let value = value.map_err(|error| syntax_error(text, &error))?;
            if batch.entries() > MAX_RUNS {
                break;
            }
            if !read_list(value.raw(), &mut batch) {
                batch.add(read_alone(value));
            }
        }
    }
    match batch.rejected.first() {
        _ if batch.entries() > MAX_RUNS => Err(ReadError::TooManyRuns),
        Some(&(_, reason)) if batch.runs.is_empty() && batch.total.is_none() => Err(not_runs(text, reason)),
        _ => Ok(batch),
    }
}

/// Wasm memory grows in small, slow steps. Asking once for what the runs will need, and freeing it, takes one.
fn make_room_for(text: &str) {
    if cfg!(target_arch = "wasm32") && text.len() > 500_000 {
        let mut room = Vec::<u8>::new();
        let _ = room.try_reserve_exact(text.len() / 2 * 3);
        std::hint::black_box(room);
    }
}

impl FromStr for Run {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let text = checked(text)?;
        let json = Json::parse(text).map_err(|error| syntax_error(text, &error))?;
        read_alone(json).map_err(|reason| not_runs(text, reason))
    }
}

/// From serde_json only, since a run keeps its text.
impl<'de> Deserialize<'de> for Run {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = Box::<RawValue>::deserialize(deserializer)?;
        read_alone(Json::trusted(text.get())).map_err(|_| D::Error::custom("expected a run: an object with a `status`"))
    }
}

/// Outside a list, only a status tells a run from any other object with an id.
fn read_alone(json: Json<'_>) -> Result<Run, Rejection> {
    Run::read(json)
        .and_then(|run| if run.lifecycle().status_as_sent.is_some() { Ok(run) } else { Err(Rejection::NoStatus) })
}

fn checked(text: &str) -> Result<&str, ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    // As copied from a chat or a ticket.
    let fenced = text.trim_ascii().strip_prefix("```").and_then(|it| it.strip_suffix("```"));
    match fenced.map_or(text, |it| it.strip_prefix("json").unwrap_or(it)) {
        text if text.len() > MAX_BYTES => Err(ReadError::TooLarge),
        text if text.trim_start().is_empty() => Err(ReadError::Empty),
        text => Ok(text),
    }
}

fn not_runs(text: &str, reason: Rejection) -> ReadError {
    ReadError::NotRuns { start: head(&Excerpt::of(text).text, 60).into(), reason }
}

fn syntax_error(text: &str, error: &serde_json::Error) -> ReadError {
    let message = error.to_string();
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
    // The parser says what it expected. What it found, such as `NaN` or a comment, is usually the cause.
    let found = Excerpt::of(line.get(head(line, error.column().saturating_sub(2)).len()..).unwrap_or_default()).text;
    ReadError::Syntax {
        reason: [message.split(" at line ").next().unwrap_or_default(), " (“", head(&found, 16), "”)"].concat(),
        line: error.line(),
        column: line.char_indices().take_while(|(at, _)| *at < error.column()).count().max(1),
    }
}

/// Whether the text is exactly one array or list response.
fn read_list(text: &str, batch: &mut Batch) -> bool {
    let mut parser = serde_json::Deserializer::from_str(text);
    let is_list = if text.trim_start().starts_with('[') {
        Entries(batch).deserialize(&mut parser).is_ok()
    } else {
        parser.deserialize_map(Response(batch)).unwrap_or(false)
    };
    is_list && parser.end().is_ok()
}

struct Entries<'b>(&'b mut Batch);

impl<'de> DeserializeSeed<'de> for Entries<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(Items(&mut |entry| self.0.add_entry(entry)))
    }
}

struct Response<'b>(&'b mut Batch);

impl<'de> Visitor<'de> for Response<'_> {
    type Value = bool;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list response")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<bool, A::Error> {
        let (mut has_runs, mut total) = (false, None);
        while let Some(key) = map.next_key::<Json<'de>>()? {
            match &*key.display() {
                "runs" => {
                    map.next_value_seed(Entries(self.0))?;
                    has_runs = true;
                }
                "total" => total = map.next_value::<Json<'de>>()?.as_number(),
                _ => drop(map.next_value::<Json<'de>>()?),
            }
        }
        if has_runs {
            self.0.total = self.0.total.max(total.map(|total| total as usize));
        }
        Ok(has_runs)
    }
}
