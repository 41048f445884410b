//! What a search reads of a run.

use std::borrow::Cow;

use crate::run::{Json, Kind, Run, RunStatus};
use crate::text::{BEFORE_IDS, Query, head, one_line, tail};
use crate::verdict::BadgeKind;

/// All that a search reads, one source to a line: summaries, errors, custom fields and ids.
pub fn search_text(run: &Run) -> String {
    let mut text = String::with_capacity(run.json().raw().len());
    let mut add = |name: Option<&str>, part: &str| {
        name.inspect(|name| text.extend([&one_line(name), ": "]));
        text.extend([&one_line(part), "\n"]);
    };
    run.task().each_value(&mut |key, value| _ = value.present().inspect(|value| add(key, &readable(*value))));
    let mut add = |part: &str| add(None, part);
    if let Some(system) = run.system() {
        let detail = system.detail.filter(|detail| Some(detail) != system.error.as_ref());
        [system.error, detail, system.kind, system.code].iter().flatten().for_each(|part| add(part));
    }
    if run.status() == RunStatus::Running {
        run.lifecycle().phase.inspect(|phase| add(phase));
    }
    text.push(BEFORE_IDS);
    for id in [Some(run.id().into()), run.conversation_id(), run.command_id()].iter().flatten() {
        text.extend([&one_line(id), "\n"]);
    }
    text
}

/// A value's text with escapes such as `\u00e9` decoded, at any depth.
fn readable(value: Json<'_>) -> Cow<'_, str> {
    let is_nested = matches!(value.kind(), Kind::Array | Kind::Object);
    if is_nested && value.raw().contains('\\') { value.unescaped().into() } else { value.display() }
}

/// A match further into a line than this may be cut off in a narrow row.
const VISIBLE_BYTES: usize = 70;
const LEAD_BYTES: usize = 30;

/// The text around the first match that neither the run's line nor its badge shows.
pub fn match_context(run: &Run, line: &str, query: &Query) -> Option<String> {
    let query = query.lacking_in(head(line, VISIBLE_BYTES))?.lacking_in(BadgeKind::of(run).key())?;
    search_text(run).lines().find_map(|source| {
        let (before, rest) = source.split_at_checked(query.matches(source, 1).first()?.start)?;
        let lead = tail(before, LEAD_BYTES);
        Some([if lead.len() < before.len() { "…" } else { "" }, lead, head(rest, 300)].concat())
    })
}
