//! Runs as CSV or JSON.

use rustc_hash::FxHashMap;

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
    let automation = context.automation.pick(["name", "trigger"]);
    let values = |run: &Run| values(run, automation, context.conversation_url);
    match format {
        Format::Csv => csv(runs, &values),
        Format::Json => json(runs, &values),
    }
}

/// One JSON value for each of [`COLUMNS`].
type Values = [String; COLUMNS.len()];

fn values(run: &Run, [name, trigger]: [Json<'_>; 2], conversation_url: &str) -> Values {
    let (lifecycle, task, conversation) = (run.lifecycle(), run.task(), run.conversation_id());
    let text = |value: Option<&str>| value.map_or_else(|| "null".into(), quote);
    let time = |time: Option<Time>| text(time.map(Time::iso).as_deref());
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
        name.raw().into(),
        trigger.raw().into(),
        time(lifecycle.started_at),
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

fn json(runs: &[&Run], values: &dyn Fn(&Run) -> Values) -> String {
    let mut out = String::from("{\"runs\":[");
    for (index, run) in runs.iter().enumerate() {
        let mut custom = Vec::new();
        run.task().each_custom_field(&mut |key, value| custom.push((key.to_owned(), value)));
        let (values, custom) = (values(run), object_of(&custom));
        let mut fields: Vec<(&str, &str)> = COLUMNS.into_iter().zip(values.iter().map(String::as_str)).collect();
        fields.extend([("custom_fields", &*custom), ("run", run.json().raw())]);
        out.extend([if index == 0 { "\n" } else { ",\n" }, &object(&fields)]);
    }
    out + &format!("\n],\"total\":{}}}\n", runs.len())
}

fn object_of(fields: &[(String, Json<'_>)]) -> String {
    object(&fields.iter().map(|(key, value)| (key.as_str(), value.raw())).collect::<Vec<_>>())
}

fn csv(runs: &[&Run], values: &dyn Fn(&Run) -> Values) -> String {
    // The byte-order mark tells Excel that the file is UTF-8.
    let mut out = ["\u{feff}", &COLUMNS.join(",")].concat();
    let mut custom_columns: FxHashMap<String, usize> = FxHashMap::default();
    let mut overflows = false;
    for run in runs {
        run.task().each_result_field(&mut |key, _| match custom_columns.contains_key(key) {
            true => {}
            false if custom_columns.len() == MAX_CUSTOM_COLUMNS => overflows = true,
            false => {
                custom_columns.insert(key.into(), custom_columns.len());
                out.push(',');
                push_text(&mut out, &["custom.", key].concat());
            }
        });
    }
    out.push_str(if overflows { ",custom_fields\r\n" } else { "\r\n" });
    for run in runs {
        let mut custom = vec![Json::NULL; custom_columns.len()];
        let mut rest = Vec::new();
        run.task().each_result_field(
            &mut |key, value| match custom_columns.get(key).and_then(|at| custom.get_mut(*at)) {
                Some(cell) => *cell = value,
                None => rest.push((key.to_owned(), value)),
            },
        );
        let (values, rest) = (values(run), overflows.then(|| object_of(&rest)));
        let cells =
            values.iter().map(|value| Json::trusted(value)).chain(custom).chain(rest.as_deref().map(Json::trusted));
        for (index, cell) in cells.enumerate() {
            out.push_str(if index == 0 { "" } else { "," });
            match cell.kind() {
                Kind::Null => {}
                Kind::Number => out.push_str(cell.raw()),
                _ => push_text(&mut out, &cell.display()),
            }
        }
        out.push_str("\r\n");
    }
    out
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
