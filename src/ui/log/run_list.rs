//! The matching runs, in the virtual list.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;

use crate::history::{Column, Zone};
use crate::run::Run;
use crate::state::{Clock, Layout, Locale, Newsdesk, Rows, Viewing};
use crate::text::Query;
use crate::ui::kit::icon::ARROW_UP;
use crate::ui::kit::{Button, InView, Items, VirtualList, When};
use crate::ui::run::{Row, RowItem};

/// The results table gives its columns, and a way to draw a row.
#[component]
pub fn RunList(
    viewing: Viewing,
    on_view: Callback<InView>,
    #[prop(optional)] table: Option<(Memo<Arc<Vec<Column>>>, DrawRow)>,
) -> impl IntoView {
    let query = Memo::new(move |_| viewing.wanted.read().criteria.query.clone().map(Arc::new));
    let (rows, layout, columns) = (expect_context(), expect_context(), table.map(|(columns, _)| columns));
    let (locale, clock) = (expect_context(), expect_context());
    let items: Rc<dyn Items<RowItem>> = Rc::new(RunItems { viewing, rows, layout, locale, clock, query, columns });
    let on_toggle = Callback::new(move |run: Run| viewing.toggle_details(run.id()));
    let draw = Callback::new(move |item| match table {
        Some((_, draw)) => draw(item, on_toggle),
        None => view! { <Row item role="listitem" on_toggle /> }.into_any(),
    });
    let role = if table.is_some() { "rowgroup" } else { "list" };
    view! { <VirtualList items draw role stop=".al-open" reveal=viewing.reveal on_view /> }
}

type DrawRow = fn(Signal<RowItem>, Callback<Run>) -> AnyView;

struct RunItems {
    viewing: Viewing,
    rows: Rows,
    layout: Layout,
    locale: Locale,
    clock: Clock,
    query: Memo<Option<Arc<Query>>>,
    columns: Option<Memo<Arc<Vec<Column>>>>,
}

impl Items<RowItem> for RunItems {
    fn track(&self) -> u32 {
        self.rows.track();
        // Today becomes yesterday.
        self.clock.by_the_minute();
        self.layout.width.track();
        self.columns.inspect(|columns| columns.track());
        self.viewing.shown.read().identity
    }

    fn len(&self) -> usize {
        self.viewing.count()
    }

    fn get(&self, index: usize) -> Option<(String, RowItem)> {
        let (run, width) = (self.viewing.run_at(index)?, self.layout.width.get());
        let (held, columns) = (self.rows.of(&run), self.columns.map(|columns| columns.get()));
        let time_at = |index| self.viewing.run_at(index)?.created_at().filter(|_| columns.is_none());
        let day_at = |index| time_at(index).map(|time| self.locale.day_of(time));
        let (day, day_before) = (day_at(index), index.checked_sub(1).and_then(day_at));
        let heading =
            time_at(index).filter(|_| day != day_before).map(|time| self.locale.day_heading(time, self.clock.now()));
        Some((run.id().into(), RowItem { run, held, width, query: self.query.get(), day, heading, columns }))
    }

    fn index_of(&self, id: &str) -> Option<usize> {
        self.viewing.index_of(id)
    }

    fn successor(&self, gone: &RowItem) -> Option<String> {
        self.viewing.next_older(&gone.run).map(|run| run.id().into())
    }
}

/// Leads to the runs that arrived above the reader.
#[component]
pub fn NewRuns(newsdesk: Newsdesk) -> impl IntoView {
    let locale = expect_context::<Locale>();
    view! {
        <div class="al-new">
            <When is=move || !newsdesk.unseen.read().is_empty()>
                <Button class="al-button al-primary" part="new-runs" icon=ARROW_UP on_press=move || newsdesk.go_to_unseen()>
                    {move || locale.counted("log.new", newsdesk.unseen.read().len())}
                </Button>
            </When>
        </div>
    }
}
