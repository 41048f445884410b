//! One run by itself, outside any log.

use leptos::prelude::*;

use super::badge::RunBadge;
use super::details::Details;
use super::expandable::RowItem;
use super::row::Row;
use crate::run::Run;
use crate::state::{Host, Input, LogReader, Rows, lone_run};
use crate::ui::kit::{Frame, Notice};

#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Badge,
    Row,
    Details,
}

/// Text that is not a run gets a notice, and the last good run stays.
#[component]
pub fn Lone(host: Host, input: Input<Run>, piece: Piece) -> impl IntoView {
    let (read, rows) = (lone_run(input, host), Rows::default());
    let (reader, has_run) = (LogReader::new(rows, host), Memo::new(move |_| read.read().0.is_some()));
    let error = Signal::derive(move || read.read().1.as_ref().map(|error| error.message(host.locale.get().words())));
    let content = move || {
        let first = has_run.get().then(|| read.get_untracked().0)??;
        provide_context(rows);
        provide_context(reader);
        let item = Memo::new(move |_| {
            let run = read.get().0.unwrap_or_else(|| first.clone());
            RowItem {
                held: rows.of(&run),
                run,
                width: host.layout.width.get(),
                query: None,
                day: None,
                heading: None,
                columns: None,
            }
        });
        let (run, held) = (Memo::new(move |_| item.read().run.clone()), Memo::new(move |_| item.read().held.clone()));
        let on_toggle = move |run: Run| rows.change(run.id(), &|held| held.panels.details ^= true);
        Some(match piece {
            Piece::Badge => (move || view! { <RunBadge run=run.get() /> }).into_any(),
            Piece::Row => view! { <Row item=item.into() role="group" on_toggle=Callback::new(on_toggle) /> }.into_any(),
            Piece::Details => view! { <Details run held /> }.into_any(),
        })
    };
    view! {
        <Frame host class=if piece == Piece::Badge { "al al-inline" } else { "al al-block" }>
            <Notice kind="input" message=error />
            <Notice kind="input" message=host.complaint />
            {content}
        </Frame>
    }
}
