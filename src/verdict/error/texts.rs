//! A system error, whole.

use crate::run::{Json, Kind, System};
use crate::text::clean;

const LAID_OUT_BYTES: usize = 8_000;

/// The error in full, once.
pub fn error_text(system: &System<'_>) -> Option<String> {
    let texts = distinct_texts(system);
    (!texts.is_empty()).then(|| texts.join("\n\n"))
}

/// The error in full, with one that is JSON laid out and its escapes decoded.
pub fn readable_error(system: &System<'_>) -> Option<String> {
    let text = error_text(system)?;
    let json = (text.len() < LAID_OUT_BYTES).then(|| Json::parse(&text).ok()).flatten();
    let json = json.filter(|json| json.kind() == Kind::Object);
    Some(json.map(|json| clean(&Json::trusted(&json.pretty(usize::MAX)).unescaped()).into()).unwrap_or(text))
}

/// The service has one sentence for a callback that gave no reason.
pub fn has_no_text(system: &System<'_>) -> bool {
    distinct_texts(system).iter().all(|text| text == "Completion callback reported failure")
}

/// Either of `error_detail` and `status_detail.detail` can hold the cause.
pub(super) fn distinct_texts(system: &System<'_>) -> Vec<String> {
    let mut texts = Vec::new();
    for text in [&system.error, &system.detail].into_iter().flatten() {
        add_distinct(&mut texts, clean(text).trim_start_matches('\n').trim_end().into());
    }
    texts
}

/// Where one text contains another, only the longer is kept.
pub(super) fn add_distinct(texts: &mut Vec<String>, text: String) {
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
