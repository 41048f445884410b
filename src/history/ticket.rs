//! A run's three layers as Markdown, ready for a ticket.

use crate::run::{Run, facts};
use crate::text::{Excerpt, clean, head};
use crate::verdict::report::{Facts, Value, run_facts, system_facts, task_report};
use crate::verdict::{Catalogue, badge_label, error_text, next_step};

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
    let mut blocks =
        vec![["## ", &escaped(&badge_label(run, words))].concat(), heading("layer.run"), list(run_facts(run))];
    blocks.extend(conversation_url.map(|url| format!("[{}](<{url}>)", words.get("row.conversation"))));

    let task = run.task();
    let report = task_report(&task, words);
    blocks.push(heading("layer.task"));
    blocks.extend(report.badge.map(|badge| ["**", badge.label(words), "**"].concat()));
    blocks.extend(report.remark.map(String::from));
    blocks.extend([task.summary(), task.message()].iter().flatten().map(|text| quoted(text)));
    let (fields, left_out) = facts(&task, MAX_FIELDS);
    blocks.push(fields.iter().map(|fact| item(&fact.path, &fact.value.display())).collect());
    blocks.extend((left_out > 0).then(|| words.format("task.more-fields", &[("count", &left_out.to_string())])));
    blocks.extend(task.payload.filter(|_| report.shows_payload).map(|payload| fenced(&payload.pretty(BLOCK_BYTES))));

    if let Some(system) = run.system() {
        blocks.push(heading("layer.system"));
        blocks.extend(error_text(&system).map(|error| fenced(&error)));
        blocks.push(list(system_facts(&system)));
        blocks.extend(next_step(run.status(), &system, words).map(|step| item(words.get("next.title"), step)));
    }
    blocks.iter().map(|block| block.trim_end()).filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n\n")
        + "\n"
}

fn item(label: &str, value: &str) -> String {
    ["- **", &escaped(label), ":** ", &escaped(value), "\n"].concat()
}

/// One line that starts no link, image, tag or emphasis.
fn escaped(text: &str) -> String {
    let mut out = String::new();
    for c in Excerpt::of(text).text.chars() {
        out.extend(matches!(c, '\\' | '`' | '*' | '[' | '<').then_some('\\'));
        out.push(c);
    }
    out
}

fn bounded(text: &str) -> String {
    let kept = head(text, BLOCK_BYTES);
    [&*clean(kept), if kept.len() < text.len() { "…" } else { "" }].concat()
}

/// In a quote, the agent's Markdown cannot pass for our sections or leave a code block open. It loads no image.
fn quoted(markdown: &str) -> String {
    bounded(markdown).replace('<', "&lt;").replace("![", "&#33;[").lines().flat_map(|line| ["> ", line, "\n"]).collect()
}

fn fenced(text: &str) -> String {
    let text = bounded(text);
    let fence = "`".repeat(text.split(|c| c != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
    [&fence, "\n", &text, "\n", &fence].concat()
}
