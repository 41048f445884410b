//! A run's stdout and stderr, loaded on demand.

use leptos::prelude::*;

use super::layers::Layer;
use crate::run::Run;
use crate::state::{Clock, Held, Locale, LogReader, Rows};
use crate::text::{clean, head};
use crate::ui::kit::icon::DOWNLOAD;
use crate::ui::kit::{Button, Captioned, Notice, Remark, When};

/// Output is drawn in blocks of about this size, and the browser lays out only those in view.
const BLOCK_BYTES: usize = 16_000;

#[component]
pub fn Logs(run: Memo<Run>, held: Memo<Held>) -> impl IntoView {
    let (locale, clock) = (expect_context::<Locale>(), expect_context::<Clock>());
    let (rows, reader) = (expect_context::<Rows>(), expect_context::<LogReader>());
    Effect::new(move || {
        let (run, held) = (run.get(), held.get());
        if held.panels.logs {
            reader.keep_current(&run, &held.logs);
        }
    });
    let (logs, busy) =
        (Memo::new(move |_| held.read().logs.logs.clone()), Signal::derive(move || held.read().logs.is_loading));
    let streams = move || {
        let streams = ["stdout", "stderr"].into_iter().zip(logs.read().streams()).filter(|(_, text)| !text.is_empty());
        streams.map(|(caption, text)| view! { <Captioned caption><Output text /></Captioned> }).collect_view()
    };
    let why_empty = move || {
        let state = &held.read().logs;
        let now = (state.logs.has_begun() && state.logs.bytes() == 0).then(|| clock.ticking())?;
        Some(
            view! { <Remark text=locale.text(if state.is_awaited(&run.read(), now) { "logs.none-yet" } else { "logs.empty" }) /> },
        )
    };
    let fault =
        Signal::derive(move || held.read().logs.fault.as_ref().map(|fault| fault.message_for_run(locale.words())));
    let label = move || match (busy.get(), logs.read().has_begun()) {
        (_, true) => locale.text("logs.reload"),
        (true, false) => locale.text("log.loading"),
        (false, false) => locale.text("logs.show"),
    };
    let show = move || {
        rows.change(run.get().id(), &|held| held.panels.logs = true);
        reader.reload(&run.get());
    };
    view! {
        <Layer part="logs" title=locale.text("logs.title")>
            {streams}
            {why_empty}
            <Notice message=fault />
            <div class="al-bar">
                <Button busy on_press=show>{label}</Button>
                <When is=move || logs.read().has_earlier()>
                    <Button text=locale.text("logs.earlier") busy on_press=move || reader.load_earlier(&run.get()) />
                </When>
                <When is={move || logs.read().bytes() > 0}>
                    <Button class="al-quiet" icon=DOWNLOAD text=locale.text("text.download") busy on_press=move || reader.download(&run.get()) />
                </When>
            </div>
        </Layer>
    }
}

#[component]
fn Output(text: String) -> impl IntoView {
    let (text, mut blocks) = (clean(&text), Vec::new());
    let mut rest = &*text;
    while !rest.is_empty() {
        let most = head(rest, BLOCK_BYTES);
        let end = most.rfind('\n').filter(|_| most.len() < rest.len()).map_or(most.len(), |at| at + 1);
        let (block, after) = rest.split_at_checked(end).unwrap_or((rest, ""));
        blocks.push(view! { <span class="al-output">{block.to_owned()}</span> });
        rest = after;
    }
    view! { <pre class="al-code al-tail" dir="ltr" tabindex="0"><span>{blocks}</span></pre> }
}
