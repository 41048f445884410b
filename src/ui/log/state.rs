//! The log's state, and what follows from it.

use leptos::prelude::*;

use crate::history::{CauseId, Criteria, Filter, History, Selection, Sort, Sorter};
use crate::run::json::quote;
use crate::run::{ReadError, Run};
use crate::service::Source;
use crate::text::Query;
use crate::ui::env::Env;
use crate::ui::list::Reveal;
use crate::ui::reactive::memo;

/// What the user is looking at, in the words of the element's attributes.
#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::ui) struct ViewState {
    pub filter: String,
    pub query: String,
    pub cause: String,
    pub view: String,
    pub sort: String,
    /// The run whose details were opened last.
    pub run_id: String,
}

/// What the log is in the middle of, and what came of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::ui) struct Work {
    /// The run that `run-id` names, until it is found.
    pub seeking: Option<String>,
    pub exports: usize,
    /// Whether the user asked for all runs, or stopped them loading. Otherwise the view decides.
    pub loads_all: Option<bool>,
    pub read_error: Option<ReadError>,
    pub export_error: Option<String>,
    pub has_bad_schema: bool,
    /// New runs that are above the part of the list in view.
    pub unseen: Vec<String>,
}

/// The matching runs, in the order on screen.
#[derive(Default)]
pub(in crate::ui) struct Shown {
    selection: Selection,
    sorter: Sorter,
    sorted: Option<Vec<usize>>,
    basis: Option<(Criteria, Option<Sort>)>,
    /// Changes when these become another list, and not just the same one updated.
    pub identity: u32,
}

impl Shown {
    pub fn positions(&self) -> &[usize] {
        self.sorted.as_deref().unwrap_or(self.newest_first())
    }

    pub fn is_sorted(&self) -> bool {
        self.sorted.is_some()
    }

    pub fn newest_first(&self) -> &[usize] {
        self.selection.positions()
    }

    fn update(&mut self, history: &History, criteria: Criteria, sort: Option<Sort>) {
        self.selection.update(history, &criteria);
        self.sorted = sort.as_ref().map(|sort| self.sorter.sorted(history, self.selection.positions(), sort));
        let basis = Some((criteria, sort));
        self.identity += u32::from(self.basis != basis);
        self.basis = basis;
    }
}

#[derive(Clone, Copy)]
pub(in crate::ui) struct Log {
    pub env: Env,
    pub history: RwSignal<History>,
    pub source: RwSignal<Source>,
    pub schema: Signal<String>,
    pub view: RwSignal<ViewState>,
    pub work: RwSignal<Work>,
    pub shows_insights: RwSignal<bool>,
    pub causes_shown: RwSignal<usize>,
    pub announcement: RwSignal<String>,
    pub reveal: RwSignal<Option<Reveal>>,
    pub shows_results: Memo<bool>,
    pub criteria: Memo<Criteria>,
    pub shown: Memo<Shown>,
}

impl Log {
    pub fn new(env: Env, schema: Signal<String>) -> Self {
        let (history, view) = (RwSignal::new(History::default()), RwSignal::new(ViewState::default()));
        let shows_results = memo(move || view.read().view == "results");
        let criteria = memo(move || {
            let view = view.read();
            Criteria {
                filter: Filter::parse(&view.filter),
                query: Query::new(&view.query),
                cause: CauseId::parse(&view.cause),
            }
        });
        let sort = memo(move || if shows_results.get() { view.read().sort.clone() } else { String::new() });
        let shown = Memo::new_owning(move |before: Option<Shown>| {
            let mut shown = before.unwrap_or_default();
            let sort = Some(sort.get()).filter(|sort| !sort.is_empty()).map(|sort| Sort::parse(&sort));
            shown.update(&history.read(), criteria.get(), sort);
            (shown, true)
        });
        Self {
            env,
            history,
            source: RwSignal::default(),
            schema,
            view,
            work: RwSignal::default(),
            shows_insights: RwSignal::default(),
            causes_shown: RwSignal::new(super::causes::CAUSES_AT_ONCE),
            announcement: RwSignal::default(),
            reveal: RwSignal::default(),
            shows_results,
            criteria,
            shown,
        }
    }

    /// The matching run at an index on screen.
    pub fn run_at(self, index: usize) -> Option<Run> {
        self.history.read().get(*self.shown.read().positions().get(index)?).cloned()
    }

    pub fn index_of(self, id: &str) -> Option<usize> {
        let position = self.history.read().position(id)?;
        let shown = self.shown.read();
        match &shown.sorted {
            Some(sorted) => sorted.iter().position(|it| *it == position),
            None => shown.newest_first().binary_search(&position).ok(),
        }
    }

    pub fn change_work(self, change: &dyn Fn(&mut Work)) {
        self.work.maybe_update(|work| {
            let before = work.clone();
            change(work);
            *work != before
        });
    }

    /// Changes the view for the user, and tells the host.
    pub fn change_view(self, change: &dyn Fn(&mut ViewState)) {
        let mut state = self.view.get_untracked();
        change(&mut state);
        if state == *self.view.read_untracked() {
            return;
        }
        self.view.set(state.clone());
        // A link to this view would otherwise drop the filter to show that run.
        if !state.run_id.is_empty() && untrack(|| self.index_of(&state.run_id)).is_none() {
            state.run_id.clear();
            self.view.set(state.clone());
        }
        let view = if state.view == "results" { "results" } else { "log" };
        let run_id = if state.run_id.is_empty() { "null".into() } else { quote(&state.run_id) };
        self.env.emit(
            "activity-change",
            &[
                ("filter", &quote(&state.filter)),
                ("query", &quote(&state.query)),
                ("cause", &quote(&state.cause)),
                ("view", &quote(view)),
                ("sort", &quote(&state.sort)),
                ("runId", &run_id),
            ],
        );
    }

    /// Opens a run's details and scrolls to it, dropping any filter that would hide it.
    pub fn go_to(self, id: &str, takes_focus: bool) {
        let is_hidden = untrack(|| self.index_of(id)).is_none();
        self.change_view(&|state| {
            if is_hidden {
                state.clear_criteria();
            }
            state.run_id = id.into();
        });
        self.env.change_row(id, &|row| row.shows_details = true);
        self.reveal.set(Some(Reveal { id: id.into(), takes_focus, is_step: false }));
    }

    /// What the figures cover, where that is not every run.
    pub fn partial_scope(self) -> Option<String> {
        let (source, locale) = (self.source.read(), self.env.locale.read());
        let (loaded, total) = (locale.count(self.history.read().len()), locale.count(source.total?));
        (!source.is_complete).then(|| locale.words.format("scope.partial", &[("loaded", &loaded), ("total", &total)]))
    }
}

impl ViewState {
    pub fn clear_criteria(&mut self) {
        (self.filter, self.query, self.cause) = Default::default();
    }
}
