//! A system error, whole and condensed to its cause.

use crate::run::System;
use crate::text::{Excerpt, clean};

/// The error in full, once.
pub fn error_text(system: &System<'_>) -> Option<String> {
    let texts = distinct_texts(system);
    (!texts.is_empty()).then(|| texts.join("\n\n"))
}

/// The cause on one line: a traceback's final exception, without the noise around it.
pub fn condense(system: &System<'_>) -> Option<Excerpt> {
    let mut causes = Vec::new();
    let mut omits = false;
    for text in distinct_texts(system) {
        let text = without_tags(&text);
        let lines: Vec<&str> = text.lines().map(without_pointer).filter(|line| !line.trim().is_empty()).collect();
        let kept = telling_lines(&lines);
        omits |= kept.len() < lines.len();
        add_distinct(&mut causes, kept.iter().map(|line| unframed(line)).collect::<Vec<_>>().join(" "));
    }
    if causes.is_empty() {
        // Some failures have nothing but a code or a kind.
        causes.extend(system.code.as_deref().or(system.kind.as_deref()).map(String::from));
    }
    let mut line = Excerpt::of(&causes.join(" — "));
    line.omits |= omits;
    (!line.text.is_empty()).then_some(line)
}

/// Either of `error_detail` and `status_detail.detail` can hold the cause.
fn distinct_texts(system: &System<'_>) -> Vec<String> {
    let mut texts = Vec::new();
    for text in [&system.error, &system.detail].into_iter().flatten() {
        add_distinct(&mut texts, clean(text).trim_start_matches('\n').trim_end().into());
    }
    texts
}

/// Where one text contains another, only the longer is kept.
fn add_distinct(texts: &mut Vec<String>, text: String) {
    if !text.trim().is_empty() && !texts.iter().any(|other| other.contains(&text)) {
        texts.retain(|other| !text.contains(other));
        texts.push(text);
    }
}

/// Without the service's tags, such as `[kind=auth, source=environment]`.
pub fn without_tags(text: &str) -> String {
    let mut pieces = text.split("[kind=");
    let mut out = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let after = piece.split_once(']').map_or(piece, |(_, after)| after);
        out.truncate(out.trim_end_matches(' ').len());
        out.push_str(if out.ends_with('.') { after.trim_start_matches('.') } else { after });
    }
    out
}

/// The service's HTTP client ends each error with a pointer to documentation.
fn without_pointer(line: &str) -> &str {
    line.split("For more information").next().unwrap_or_default()
}

fn telling_lines<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    // The service sends stderr and then stdout, and an error on stdout may have been handled.
    let stdout = lines.iter().position(|line| line.starts_with("stdout:")).unwrap_or(lines.len());
    let before_stdout = lines.get(..stdout).unwrap_or_default();
    if let Some(exception) = final_exception(before_stdout).or_else(|| final_exception(lines)) {
        // An exception after a time-out is only how the script was stopped.
        let timeout = lines.first().filter(|first| first.starts_with("Timed out") && exception.first() != Some(first));
        return timeout.into_iter().chain(exception).copied().collect();
    }
    let signal: Vec<&str> = lines.iter().copied().filter(|line| !is_noise(line)).collect();
    if signal.is_empty() { lines.to_vec() } else { signal }
}

/// The line that names the last exception, with the next one if it only introduces that.
fn final_exception<'l, 'a>(lines: &'l [&'a str]) -> Option<&'l [&'a str]> {
    let at = after_last_python_frame(lines).or_else(|| lines.iter().rposition(|line| names_error(line)))?;
    let continues = lines.get(at)?.trim_end().ends_with(':') && at + 1 < lines.len();
    lines.get(at..=at + usize::from(continues))
}

/// Frames are looked for, not the "Traceback" heading, because the service keeps only the end of stderr.
fn after_last_python_frame(lines: &[&str]) -> Option<usize> {
    let frame = lines.iter().rposition(|line| unframed(line).starts_with("File \""))?;
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t', '|']).len();
    let frame_indent = indent(lines.get(frame)?);
    let is_exception = |line: &&str| indent(line) < frame_indent && !unframed(line).is_empty();
    lines.iter().skip(frame + 1).position(is_exception).map(|distance| frame + 1 + distance)
}

/// Such as `TypeError: x is undefined`, `error: no such branch` or `Caused by: java.io.IOException: closed`.
fn names_error(line: &str) -> bool {
    let line = unframed(line).trim_start_matches("Caused by: ");
    let name = line.split([':', ' ']).next().unwrap_or_default();
    let has_message = line.get(name.len()..).is_some_and(|rest| rest.starts_with(':') || rest.starts_with(" ["));
    has_message && ["Error", "Exception", "error", "ERROR", "fatal", "panic"].iter().any(|end| name.ends_with(end))
}

/// Without the service's stream label, or the gutter that Python draws beside an exception group.
fn unframed(line: &str) -> &str {
    line.trim_start_matches("stderr: ").trim_start_matches("stdout: ").trim_start_matches([' ', '\t', '|'])
}

fn is_noise(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let has_level = words.any(|word| matches!(word, "DEBUG" | "INFO" | "WARN" | "WARNING"));
    has_level || ["Warning:", "warning:", "npm warn", "warnings.warn("].iter().any(|mark| line.contains(mark))
}
