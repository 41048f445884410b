//! Runs as CSV or JSON.

use rustc_hash::FxHashMap;

use super::shown::RUNS_BETWEEN_CHECKS;
use crate::run::json::{object, quote};
use crate::run::{Automation, Json, Kind, Run, Time};
use crate::text::fill_template;
use crate::verdict::{BadgeKind, error_text};

/// The first thirteen are the React log's, in its order, so that users' sheets keep working.
const COLUMNS: [&str; 16] = [
    "run_id",
    "automation_id",
    "automation_name",
    "trigger",
    "start_time",
    "end_time",
    "duration_seconds",
    "status",
    "conversation_id",
    "conversation_url",
    "error",
    "cost",
    "phase",
    "badge",
    "task_status",
    "summary",
];
/// Custom fields past this many share one last column, so that a CSV grows no faster than its runs.
const MAX_CUSTOM_COLUMNS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Csv,
    Json,
}

/// What an export says beyond the runs.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    /// The service's record of the automation, or `null`.
    pub automation: Json<'a>,
    /// A template with `{id}`, or empty.
    pub conversation_url: &'a str,
}

/// ```
/// use agent_activity_log::history::{Context, Format, export};
/// use agent_activity_log::run::{Json, Run};
///
/// let run: Run = r#"{"id": "a", "status": "FAILED", "error_detail": "=1+1"}"#.parse()?;
/// let csv = export(&[&run], Format::Csv, Context { automation: Json::NULL, conversation_url: "" });
/// assert!(csv.ends_with("a,,,,,,,FAILED,,,'=1+1,,,failed,,\r\n"));
/// # Ok::<(), agent_activity_log::ReadError>(())
/// ```
pub fn export(runs: &[&Run], format: Format, context: Context<'_>) -> String {
    Export::new(format, context).write(runs, &|| true)
}

/// An export that can be written a piece at a time.
pub(crate) struct Export<'a> {
    format: Format,
    context: Context<'a>,
    automation: [Json<'a>; 2],
    /// How many runs have been looked at. A CSV looks at each twice, first for its columns.
    steps: usize,
    custom_columns: FxHashMap<String, usize>,
    overflows: bool,
    pub is_finished: bool,
}

impl<'a> Export<'a> {
    pub fn new(format: Format, context: Context<'a>) -> Self {
        let (automation, custom_columns) = (context.automation.pick(["name", "trigger"]), FxHashMap::default());
        Self { format, context, automation, steps: 0, custom_columns, overflows: false, is_finished: false }
    }

    /// The next piece of the file. It ends when the file does, or when `has_time` says no.
    pub fn write(&mut self, runs: &[&Run], has_time: &dyn Fn() -> bool) -> String {
        let mut out = String::new();
        while !self.is_finished {
            match self.format {
                Format::Csv => self.step_csv(runs, &mut out),
                Format::Json => self.step_json(runs, &mut out),
            }
            self.steps += 1;
            if self.steps.is_multiple_of(RUNS_BETWEEN_CHECKS) && !has_time() {
                break;
            }
        }
        out
    }
}

/// One JSON value for each of [`COLUMNS`].
type Values = [String; COLUMNS.len()];

fn values(run: &Run, [name, trigger]: [Json<'_>; 2], conversation_url: &str) -> Values {
    let (lifecycle, task, conversation) = (run.lifecycle(), run.task(), run.conversation_id());
    let text = |value: Option<&str>| value.map_or_else(|| "null".into(), quote);
    let time = |time: Option<Time>| text(time.map(Time::iso).as_deref());
    let [exported_name, exported_trigger] = run.exported_automation().pick(["name", "trigger"]);
    let system = run.system();
    let error = system.as_ref().and_then(|system| match (&system.error, &system.detail) {
        // As sent, unless the detail adds to it.
        (Some(error), detail) if detail.as_ref().is_none_or(|detail| error.contains(&**detail)) => {
            Some(error.to_string())
        }
        _ => error_text(system),
    });
    [
        quote(run.id()),
        text(run.automation_id().as_deref()),
        name.present().unwrap_or(exported_name).raw().into(),
        trigger.present().unwrap_or(exported_trigger).raw().into(),
        time(lifecycle.time()),
        time(lifecycle.completed_at),
        lifecycle.duration().map_or_else(|| "null".into(), seconds),
        text(lifecycle.status_as_sent.as_deref()),
        text(conversation.as_deref()),
        text(conversation.and_then(|id| fill_template(conversation_url, &id)).as_deref()),
        text(error.as_deref()),
        lifecycle.cost.map_or("null", |_| run.cost_as_sent().raw()).into(),
        text(lifecycle.phase.as_deref()),
        quote(BadgeKind::of(run).key()),
        text(task.custom_status().as_deref().or(task.outcome.key()).filter(|_| !task.is_in_flight)),
        text(task.summary().as_deref()),
    ]
}

fn seconds(millis: i64) -> String {
    format!("{}.{:03}", millis / 1_000, millis % 1_000).trim_end_matches('0').trim_end_matches('.').into()
}

impl Export<'_> {
    fn step_json(&mut self, runs: &[&Run], out: &mut String) {
        out.push_str(if self.steps == 0 { "{\"runs\":[" } else { "" });
        let Some(run) = runs.get(self.steps) else {
            self.is_finished = true;
            return out.push_str(&format!("\n],\"total\":{}}}\n", runs.len()));
        };
        let mut custom = Vec::new();
        run.task().each_custom_field(&mut |key, value| custom.push((key.to_owned(), value)));
        let (values, custom) = (values(run, self.automation, self.context.conversation_url), object_of(&custom));
        let mut fields: Vec<(&str, &str)> = COLUMNS.into_iter().zip(values.iter().map(String::as_str)).collect();
        fields.extend([("custom_fields", &*custom), ("run", run.json().raw())]);
        out.extend([if self.steps == 0 { "\n" } else { ",\n" }, &object(&fields)]);
    }

    fn step_csv(&mut self, runs: &[&Run], out: &mut String) {
        if self.steps == 0 {
            // The byte-order mark tells Excel that the file is UTF-8.
            out.extend(["\u{feff}", &COLUMNS.join(",")]);
        }
        if let Some(run) = runs.get(self.steps) {
            return run.task().each_result_field(&mut |key, _| self.add_column(key, out));
        }
        if self.steps == runs.len() {
            out.push_str(if self.overflows { ",custom_fields\r\n" } else { "\r\n" });
        }
        match runs.get(self.steps - runs.len()) {
            Some(run) => self.add_row(run, out),
            None => self.is_finished = true,
        }
    }

    fn add_column(&mut self, key: &str, out: &mut String) {
        match self.custom_columns.contains_key(key) {
            true => {}
            false if self.custom_columns.len() == MAX_CUSTOM_COLUMNS => self.overflows = true,
            false => {
                self.custom_columns.insert(key.into(), self.custom_columns.len());
                out.push(',');
                push_text(out, &["custom.", key].concat());
            }
        }
    }

    fn add_row(&self, run: &Run, out: &mut String) {
        let (mut custom, mut rest) = (vec![Json::NULL; self.custom_columns.len()], Vec::new());
        run.task().each_result_field(&mut |key, value| {
            let cell = self.custom_columns.get(key).and_then(|at| custom.get_mut(*at));
            match cell {
                Some(cell) => *cell = value,
                None => rest.push((key.to_owned(), value)),
            }
        });
        let (values, rest) =
            (values(run, self.automation, self.context.conversation_url), self.overflows.then(|| object_of(&rest)));
        let cells =
            values.iter().map(|value| Json::trusted(value)).chain(custom).chain(rest.as_deref().map(Json::trusted));
        for (index, cell) in cells.enumerate() {
            out.push_str(if index == 0 { "" } else { "," });
            match cell.kind() {
                Kind::Null => {}
                Kind::Number => out.push_str(cell.raw()),
                _ => push_text(out, &cell.display()),
            }
        }
        out.push_str("\r\n");
    }
}

fn object_of(fields: &[(String, Json<'_>)]) -> String {
    object(&fields.iter().map(|(key, value)| (key.as_str(), value.raw())).collect::<Vec<_>>())
}

/// An apostrophe makes a spreadsheet take what looks like a formula as text.
fn push_text(out: &mut String, text: &str) {
    let start = text.trim_start_matches(|c: char| c.is_whitespace() || c.is_control());
    let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) || text.starts_with(['\t', '\r']);
    let guard = if is_formula { "'" } else { "" };
    // Semicolons and tabs too, since some spreadsheets split on them.
    if text.bytes().any(|byte| matches!(byte, b',' | b'"' | b'\n' | b'\r' | b';' | b'\t')) {
        out.extend(["\"", guard, &text.replace('"', "\"\""), "\""]);
    } else {
        out.extend([guard, text]);
    }
}

/// Such as `weekly-report.activity-log.csv`.
pub fn file_name(automation: Option<&Automation>, format: Format) -> String {
    let name = automation.and_then(|it| it.json().get("name").as_str()).unwrap_or_default().to_ascii_lowercase();
    let words: Vec<&str> =
        name.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let extension = if format == Format::Csv { "csv" } else { "json" };
    format!("{}.activity-log.{extension}", words.join("-")).trim_start_matches('.').into()
}
