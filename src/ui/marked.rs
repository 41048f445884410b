//! Text with a search's matches marked.

use leptos::prelude::*;

use crate::history::search_text;
use crate::run::Run;
use crate::text::{Query, head, tail};

const MAX_MARKS: usize = 20;
/// A match further into a line than this may be cut off in a narrow row.
const VISIBLE_BYTES: usize = 60;

pub(super) fn marked(text: &str, query: Option<&Query>) -> AnyView {
    let Some(query) = query else { return text.to_owned().into_any() };
    let piece = |start, end| text.get(start..end).unwrap_or_default().to_owned();
    let (mut pieces, mut at) = (Vec::new(), 0);
    for found in query.matches(text, MAX_MARKS) {
        pieces.push(piece(at, found.start).into_any());
        pieces.push(view! { <mark>{piece(found.start, found.end)}</mark> }.into_any());
        at = found.end;
    }
    pieces.push(piece(at, text.len()).into_any());
    pieces.into_any()
}

/// The text around a run's first match, where its line does not show why it matches.
pub(super) fn match_context(run: &Run, line: &str, query: &Query) -> Option<String> {
    if query.matches(line, 1).first().is_some_and(|found| found.start < VISIBLE_BYTES) {
        return None;
    }
    search_text(run).lines().find_map(|source| {
        let (before, rest) = source.split_at_checked(query.matches(source, 1).first()?.start)?;
        let lead = tail(before, VISIBLE_BYTES / 2);
        Some([if lead.len() < before.len() { "…" } else { "" }, lead, head(rest, 300)].concat())
    })
}
