//! A run's three layers as Markdown, ready for a ticket.

use crate::run::{Run, facts};
use crate::text::{Excerpt, both_ends, clean, markdown};
use crate::verdict::report::{Facts, Value, run_facts, system_facts, task_report};
use crate::verdict::{Catalogue, Cause, NextStep, badge_label, error_text};

/// Trackers refuse bodies that are much longer.
const BLOCK_BYTES: usize = 20_000;
const MAX_FIELDS: usize = 100;

/// `format` writes times, durations and costs in the reader's language.
pub fn ticket(
    run: &Run,
    conversation_url: Option<&str>,
    words: &Catalogue,
    format: &dyn Fn(&Value) -> String,
) -> String {
    let list =
        |facts: Facts| facts.iter().map(|(label, value)| item(words.get(label), &format(value))).collect::<String>();
    let heading = |key| ["### ", words.get(key)].concat();
    let (mut blocks, cause) = (vec![["## ", &escaped(&badge_label(run, words))].concat()], Cause::of(run));
    if let Some(step) = NextStep::of(run, &cause, words) {
        let (title, line) = cause.headline(run, words);
        blocks.extend([escaped(&title), escaped(&line)]);
        let (gap, text) = if step.is_agents { ("\n\n", quoted(&step.text)) } else { (" ", step.text.clone()) };
        blocks.push(["**", step.title(words), ":**", gap, &text].concat());
    }
    blocks.extend([heading("layer.run"), list(run_facts(run))]);
    blocks.extend(conversation_url.map(|url| format!("[{}](<{url}>)", words.get("row.conversation"))));

    let task = run.task();
    let report = task_report(&task, words);
    blocks.push(heading("layer.task"));
    blocks.extend(report.badge.map(|badge| ["**", badge.label(words), "**"].concat()));
    blocks.extend(report.remark.as_deref().map(escaped));
    blocks.extend([task.summary(), task.message()].iter().flatten().map(|text| quoted(text)));
    let (fields, left_out) = facts(&task, MAX_FIELDS);
    blocks.push(fields.iter().map(|fact| item(&fact.path, &fact.value.display())).collect());
    blocks.extend((left_out > 0).then(|| words.format("task.more-fields", &[("count", &left_out.to_string())])));
    blocks.extend(task.payload.filter(|_| report.shows_payload).map(|payload| fenced(&payload.pretty(BLOCK_BYTES))));

    if let Some(system) = run.system() {
        blocks.push(heading("layer.system"));
        blocks.extend(error_text(&system).map(|error| fenced(&error)));
        blocks.push(list(system_facts(&system)));
    }
    blocks.iter().map(|block| block.trim_end()).filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n\n")
        + "\n"
}

fn item(label: &str, value: &str) -> String {
    ["- **", &escaped(label), ":** ", &escaped(value), "\n"].concat()
}

/// One line that reads the same in a tracker as here: as it is, or else as code.
fn escaped(text: &str) -> String {
    let line = Excerpt::of(text).text;
    if markdown::flatten(&line).text == line && markdown::is_safe_elsewhere(&line) {
        return line;
    }
    let ticks = ticks_around(&line, 1);
    [&*ticks, " ", &line, " ", &ticks].concat()
}

/// In a quote, the agent's Markdown cannot pass for our sections or leave a code block open.
fn quoted(text: &str) -> String {
    let preview = clean(&both_ends(text, BLOCK_BYTES)).into_owned();
    if markdown::is_safe_elsewhere(&preview) {
        preview.lines().flat_map(|line| ["> ", line, "\n"]).collect()
    } else {
        fenced(text)
    }
}

fn fenced(text: &str) -> String {
    let preview = both_ends(text, BLOCK_BYTES);
    let preview = clean(&preview);
    let fence = ticks_around(&preview, 3);
    [&*fence, "\n", &preview, "\n", &fence].concat()
}

/// More backticks than the text has in a row.
fn ticks_around(text: &str, fewest: usize) -> String {
    "`".repeat(text.split(|c| c != '`').map(|ticks| ticks.len() + 1).max().unwrap_or(0).max(fewest))
}
