//! The view of a log, and the runs that it shows.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::events::{Change, Emitter, Event};
use super::host::Host;
use super::rows::Rows;
use super::runs::Runs;
use super::slices::Slice;
use crate::history::{Coverage, Filter, History, Shown, Tab, View, Wanted};
use crate::run::Run;
use crate::verdict::CauseId;

const RUNS_BROUGHT_INTO_VIEW: usize = 4;

/// A request to a list to scroll to an item.
#[derive(Clone, Debug, PartialEq)]
pub struct Reveal {
    pub key: String,
    pub scroll: Scroll,
    pub takes_focus: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scroll {
    ToTop,
    /// No further than is needed, as for an arrow key.
    Nearest,
    /// To so many pixels below the top of the viewport.
    To(i32),
}

#[derive(Clone, Copy)]
pub struct Viewing {
    pub view: RwSignal<View>,
    pub shows_insights: RwSignal<bool>,
    pub wanted: Memo<Wanted>,
    pub shown: Memo<Shown>,
    pub reveal: RwSignal<Option<Reveal>>,
    pub history: RwSignal<History>,
    pub(super) opened_last: StoredValue<Option<String>>,
    runs: Runs,
    rows: Rows,
    emitter: Emitter,
}

impl Viewing {
    pub fn new(view: RwSignal<View>, runs: Runs, rows: Rows, host: Host) -> Self {
        let (history, shows_insights, next_slice) = (runs.history, RwSignal::new(false), ArcTrigger::new());
        let wanted = Memo::new(move |_| {
            let view = view.read();
            let (criteria, sort) = (view.criteria(host.locale.get().words()), view.order());
            Wanted { criteria, sort, figures: shows_insights.get(), columns: view.tab == Tab::Results }
        });
        let shown = Memo::new_owning(move |before: Option<Shown>| {
            let (mut shown, slice) = (before.unwrap_or_default(), Slice::start());
            shown.update(&history.read(), &wanted.read(), &|| slice.has_time());
            if !shown.is_finished {
                let next_slice = next_slice.clone();
                next_slice.track();
                Timeout::new(0, move || next_slice.notify()).forget();
            }
            (shown, true)
        });
        let (reveal, opened_last) = Default::default();
        Self { view, shows_insights, wanted, shown, reveal, history, opened_last, runs, rows, emitter: host.emitter }
    }

    /// How much of the service's list the counts and figures cover.
    pub fn coverage(self) -> Coverage {
        self.shown.read().coverage(self.runs.coverage())
    }

    pub fn is_narrowed(self) -> bool {
        self.wanted.read().criteria.narrows()
    }

    pub fn count(self) -> usize {
        self.shown.read().positions().len()
    }

    /// The run at an index on screen.
    pub fn run_at(self, index: usize) -> Option<Run> {
        let position = *self.shown.read().positions().get(index)?;
        self.history.read().get(position).cloned()
    }

    pub fn index_of(self, id: &str) -> Option<usize> {
        let position = self.history.read().position(id)?;
        self.shown.read().index_of(position)
    }

    /// The first run on screen that is older than one, or else the last. `None` unless they are in time order.
    pub fn next_older(self, run: &Run) -> Option<Run> {
        let (shown, history) = (self.shown.read(), self.history.read());
        let is_newer = |position: &usize| history.get(*position).and_then(Run::created_at) >= run.created_at();
        let index = shown.positions().partition_point(is_newer).min(self.count().checked_sub(1)?);
        self.run_at(index).filter(|_| !shown.is_sorted())
    }

    /// Changes the view for the user, and tells the host.
    pub fn change(self, change: &dyn Fn(&mut View)) {
        self.tell(change, self.opened_last.get_value());
    }

    /// Shows only one cause's runs, and brings the first few into view. `None` shows the others again.
    pub fn pick_cause(self, cause: Option<CauseId>) {
        self.change(&|view| {
            // A cause was counted among the runs that the search finds, so that stays.
            (view.filter, view.cause) = (Filter::default(), cause);
        });
        let last = cause.and_then(|_| self.run_at(self.count().min(RUNS_BROUGHT_INTO_VIEW).checked_sub(1)?));
        self.reveal.set(last.map(|run| Reveal { key: run.id().into(), scroll: Scroll::Nearest, takes_focus: false }));
    }

    pub fn toggle_details(self, id: &str) {
        let opens = !untrack(|| self.rows.get(id)).panels.details;
        self.rows.change(id, &|held| held.panels.details = opens);
        self.tell(
            &|_| {},
            if opens { Some(id.into()) } else { self.opened_last.get_value().filter(|last| last != id) },
        );
    }

    /// Opens a run's details and scrolls to it, dropping any filter that would hide it.
    pub fn go_to(self, id: &str, takes_focus: bool) {
        let is_hidden = untrack(|| self.index_of(id)).is_none();
        self.rows.change(id, &|held| held.panels.details = true);
        self.tell(if is_hidden { &View::clear_criteria } else { &|_| {} }, Some(id.into()));
        self.reveal.set(Some(Reveal { key: id.into(), scroll: Scroll::ToTop, takes_focus }));
    }

    fn tell(self, change: &dyn Fn(&mut View), opened_last: Option<String>) {
        let before = Change { view: self.view.get_untracked(), run_id: self.opened_last.get_value() };
        let mut view = before.view.clone();
        change(&mut view);
        if view != before.view {
            self.view.set(view.clone());
        }
        // A link to this view would otherwise drop the filter to show that run.
        let change = Change { view, run_id: opened_last.filter(|id| untrack(|| self.index_of(id)).is_some()) };
        self.opened_last.set_value(change.run_id.clone());
        if change != before {
            self.emitter.emit(Event::Change(change));
        }
    }
}
