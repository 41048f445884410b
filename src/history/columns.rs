//! The columns of the results table, from a schema and from the runs themselves.

use super::History;
use super::entry::Entry;
use crate::run::{Json, Kind, Run, RunStatus};

/// The most custom fields that get a column. Details and exports have the rest.
pub const MAX_COLUMNS: usize = 50;
/// How far `$ref` and `anyOf` are followed, which also ends a schema that refers to itself.
const MAX_SCHEMA_DEPTH: usize = 3;
const KINDS: [Kind; 5] = [Kind::Boolean, Kind::Number, Kind::String, Kind::Array, Kind::Object];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Column {
    pub key: String,
    pub title: String,
    required: bool,
    /// A value complies if it fits any of these, or if there are none.
    allowed: Vec<Allowed>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Allowed {
    Kind(Kind),
    Integer,
    Exactly(Kind, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell<'a> {
    Value(Json<'a>),
    WrongType(Json<'a>),
    /// A completed run lacks a field that it should have.
    Missing,
    Empty,
}

impl Column {
    /// The run's cell in each of `columns`.
    pub fn cells<'a>(columns: &[Self], run: &'a Run) -> Vec<Cell<'a>> {
        let is_due = |column: &Self| column.required && run.status() == RunStatus::Completed;
        let mut cells: Vec<Cell<'a>> =
            columns.iter().map(|column| if is_due(column) { Cell::Missing } else { Cell::Empty }).collect();
        run.task().own_payload().each_field(&mut |key, value| {
            if let Some((column, cell)) = columns.iter().zip(&mut cells).find(|(column, _)| column.key == key) {
                *cell = match (value.present(), column.allows(value)) {
                    (Some(value), true) => Cell::Value(value),
                    (Some(value), false) => Cell::WrongType(value),
                    (None, true) => Cell::Empty,
                    (None, false) => *cell,
                };
            }
        });
        cells
    }

    fn allows(&self, value: Json<'_>) -> bool {
        let fits = |allowed: &Allowed| match allowed {
            Allowed::Kind(kind) => value.kind() == *kind,
            Allowed::Integer => value.as_number().is_some_and(|number| number.fract() == 0.0),
            Allowed::Exactly(kind, text) => value.kind() == *kind && value.display() == *text,
        };
        self.allowed.is_empty() || self.allowed.iter().any(fits)
    }

    /// The one kind of value that the column holds, apart from `null`.
    pub fn kind(&self) -> Option<Kind> {
        let mut kinds = self.allowed.iter().filter(|it| **it != Allowed::Kind(Kind::Null)).map(|it| match it {
            Allowed::Kind(kind) | Allowed::Exactly(kind, _) => *kind,
            Allowed::Integer => Kind::Number,
        });
        let first = kinds.next()?;
        kinds.all(|kind| kind == first).then_some(first)
    }
}

/// The schema is not a JSON object with `properties`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SchemaError;

/// The top-level properties of a JSON Schema, in its order.
pub fn read_schema(text: &str) -> Result<Vec<Column>, SchemaError> {
    let schema = Json::parse(text.trim_start_matches('\u{feff}')).map_err(|_| SchemaError)?;
    let [properties, required, definitions] = schema.pick(["properties", "required", "$defs"]);
    let mut columns: Vec<Column> = Vec::new();
    properties.each_field(&mut |key, property| {
        if columns.len() <= MAX_COLUMNS {
            let title = property.get("title").as_text().map_or_else(|| title_of(key), String::from);
            let mut column = Column { key: key.into(), title, ..Column::default() };
            required.each_item(&mut |name| column.required |= name.display() == key);
            read_allowed(property, definitions, 0, &mut column.allowed);
            columns.push(column);
        }
    });
    if properties.kind() == Kind::Object { Ok(columns) } else { Err(SchemaError) }
}

/// `files_changed` and `filesChanged` are "Files changed" and "Files Changed".
fn title_of(key: &str) -> String {
    let (mut title, mut previous) = (String::new(), ' ');
    for c in key.chars() {
        match c {
            '_' | '-' => title.push(' '),
            _ if title.is_empty() => title.push(c.to_ascii_uppercase()),
            _ if c.is_ascii_uppercase() && previous.is_ascii_lowercase() => title.extend([' ', c]),
            _ => title.push(c),
        }
        previous = c;
    }
    title
}

fn read_allowed(schema: Json<'_>, definitions: Json<'_>, depth: usize, allowed: &mut Vec<Allowed>) {
    let [types, choices, any_of, one_of, reference] = schema.pick(["type", "enum", "anyOf", "oneOf", "$ref"]);
    if choices.kind() == Kind::Array {
        return choices.each_item(&mut |choice| allowed.push(Allowed::Exactly(choice.kind(), choice.display().into())));
    }
    allowed.extend(type_named(types));
    types.each_item(&mut |name| allowed.extend(type_named(name)));
    if depth < MAX_SCHEMA_DEPTH {
        let mut follow = |schema| {
            let before = allowed.len();
            read_allowed(schema, definitions, depth + 1, allowed);
            // A branch that says nothing, as in Pydantic's `Optional[Any]`, allows everything.
            if allowed.len() == before {
                allowed.extend(KINDS.map(Allowed::Kind));
            }
        };
        any_of.each_item(&mut follow);
        one_of.each_item(&mut follow);
        if let Some(name) = reference.as_str().as_deref().and_then(|path| path.strip_prefix("#/$defs/")) {
            follow(definitions.get(name));
        }
    }
}

fn type_named(name: Json<'_>) -> Option<Allowed> {
    Some(Allowed::Kind(match &*name.as_str()? {
        "integer" => return Some(Allowed::Integer),
        "boolean" => Kind::Boolean,
        "number" => Kind::Number,
        "string" => Kind::String,
        "array" => Kind::Array,
        "object" => Kind::Object,
        "null" => Kind::Null,
        _ => return None,
    }))
}

/// The custom fields that the runs have, and how often each has each kind of value.
#[derive(Clone, Debug, Default)]
pub struct Census {
    fields: Vec<(String, [usize; KINDS.len()])>,
    completed_runs: usize,
    /// By serial number, the revision of each run that was counted.
    counted: Vec<u32>,
    revision: u32,
}

impl Census {
    /// Returns whether every run must be added again.
    pub(super) fn forget_dropped_runs(&mut self, history: &History) -> bool {
        let is_stale = history.has_dropped_runs_since(self.revision);
        if is_stale {
            *self = Self::default();
        }
        self.revision = history.revision();
        is_stale
    }

    pub(super) fn add(&mut self, entry: &Entry) {
        self.counted.resize(self.counted.len().max(entry.serial + 1), 0);
        let counted = self.counted.get_mut(entry.serial);
        if counted.is_some_and(|revision| std::mem::replace(revision, entry.revision) != entry.revision) {
            entry.run.task().each_custom_field(&mut |key, value| self.count(key, value.kind()));
            self.completed_runs += usize::from(entry.run.status() == RunStatus::Completed);
        }
    }

    fn count(&mut self, key: &str, kind: Kind) {
        let index = self.fields.iter().position(|(known, _)| known == key).unwrap_or(self.fields.len());
        // One more than is shown, so that the table can tell that there are more.
        if index == self.fields.len() && index <= MAX_COLUMNS {
            self.fields.push((key.into(), Default::default()));
        }
        if let Some(count) = self.fields.get_mut(index).and_then(|(_, counts)| counts.get_mut(kind as usize)) {
            *count += 1;
        }
    }

    /// The schema's columns, then one for each other field. What most runs do is what all are held to.
    pub fn columns(&self, mut columns: Vec<Column>) -> Vec<Column> {
        for (key, counts) in &self.fields {
            if columns.iter().all(|column| column.key != *key) {
                let given: usize = counts.iter().sum();
                let usual = KINDS.into_iter().zip(counts).find(|(_, count)| **count * 2 > given);
                let allowed = usual.map(|(kind, _)| vec![Allowed::Kind(kind), Allowed::Kind(Kind::Null)]);
                let required = given * 2 > self.completed_runs;
                columns.push(Column {
                    key: key.clone(),
                    title: title_of(key),
                    required,
                    allowed: allowed.unwrap_or_default(),
                });
            }
        }
        columns
    }
}
