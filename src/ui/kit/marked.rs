//! Text with a search's matches marked.

use std::sync::Arc;

use leptos::prelude::*;

use crate::text::Query;

const MAX_MARKS: usize = 20;

#[component]
pub fn Marked(text: String, query: Option<Arc<Query>>) -> impl IntoView {
    let piece = |start, end| text.get(start..end).unwrap_or_default().to_owned();
    let (mut marked, mut at) = (Vec::new(), 0);
    for found in query.map(|query| query.matches(&text, MAX_MARKS)).unwrap_or_default() {
        marked.push(view! { {piece(at, found.start)} <mark>{piece(found.start, found.end)}</mark> });
        at = found.end;
    }
    if marked.is_empty() { text.into_any() } else { (marked, piece(at, text.len())).into_any() }
}
