//! Taking the reader to a run that the host names, or back to where they were.

use leptos::prelude::*;

use super::clock::moment;
use super::events::{Emitter, Event};
use super::rows::{Held, Rows};
use super::runs::Runs;
use super::viewing::{Reveal, Scroll, Viewing};
use crate::history::Place;
use crate::service::Moment;

/// A host that hands each place back does so within this time, though the reader may have scrolled on by then.
const ECHO_MILLIS: f64 = 1_000.0;

#[derive(Clone, Copy, Default)]
pub struct Whereabouts {
    /// The first run in view and its offset, once the page is scrolled.
    pub anchor: RwSignal<Option<(String, i32)>>,
    /// The run that is being looked for. A place's has its offset, and `run-id`'s has none.
    target: RwSignal<Option<(String, Option<i32>)>>,
}

impl Whereabouts {
    pub fn new(
        run_id: Signal<String>,
        place: Signal<Option<Place>>,
        runs: Runs,
        viewing: Viewing,
        rows: Rows,
        emitter: Emitter,
    ) -> Self {
        let it = Self::default();
        let run_id = Memo::new(move |_| run_id.read().trim().to_owned());
        Effect::new(move || {
            let id = run_id.get();
            // A host that keeps the open run in its URL hands it back, and that is no reason to scroll.
            let is_echo = viewing.opened_last.get_value().as_ref() == Some(&id);
            it.target.set((!id.is_empty() && !is_echo).then_some((id, None)));
        });
        let told = StoredValue::new(Vec::<(Moment, Place)>::new());
        // After that, since a place knows better than `run-id` where the reader was.
        Effect::new(move || {
            let is_new = |place: &Place| told.read_value().iter().all(|(_, it)| it != place);
            let Some(place) = place.get().filter(is_new) else { return };
            place.open.iter().for_each(|(id, panels)| rows.change(id, &|held| held.panels = *panels));
            viewing.opened_last.set_value(Some(run_id.get_untracked()).filter(|id| !id.is_empty()));
            viewing.shows_insights.set(place.insights);
            it.target.set(place.anchor.map(|(id, offset)| (id, Some(offset))));
        });
        Effect::new(move || it.arrive(runs, viewing));
        Effect::new(move || {
            let (history, is_known) = (runs.history.read(), is_exhausted(runs));
            rows.change_all(&|id, held| {
                if is_known && history.find(id).is_none() {
                    *held = Held::default();
                }
            });
        });

        let current = Memo::new(move |_| {
            let place =
                Place { anchor: it.anchor.get(), open: rows.open_panels(), insights: viewing.shows_insights.get() };
            (!it.is_seeking() && runs.coverage().total.is_some()).then_some(place)
        });
        Effect::new(move || {
            if let Some(place) = current.get() {
                told.update_value(|told| {
                    told.retain(|(at, _)| moment() - at < ECHO_MILLIS);
                    told.push((moment(), place.clone()));
                });
                emitter.emit(Event::Place(place));
            }
        });
        it
    }

    pub fn is_seeking(self) -> bool {
        self.target.read().is_some()
    }

    /// The run that `run-id` names, if it was looked for in every run that can be had, in vain.
    pub fn missing_run(self, runs: Runs) -> Option<String> {
        let (id, _) = self.target.get()?;
        (is_exhausted(runs) && runs.history.read().find(&id).is_none()).then_some(id)
    }

    /// For a list that is drawn afresh.
    pub fn return_to_anchor(self, viewing: Viewing) {
        if let Some((key, offset)) = self.anchor.get_untracked() {
            viewing.reveal.set(Some(Reveal { key, scroll: Scroll::To(offset), takes_focus: false }));
        }
    }

    fn arrive(self, runs: Runs, viewing: Viewing) {
        let Some((id, offset)) = self.target.get().filter(|_| viewing.shown.read().is_finished) else { return };
        match (runs.history.read().find(&id).is_some(), offset) {
            (true, None) => {
                viewing.opened_last.set_value(Some(id.clone()));
                viewing.go_to(&id, false);
            }
            (true, Some(offset)) => {
                viewing.reveal.set(Some(Reveal { key: id, scroll: Scroll::To(offset), takes_focus: false }))
            }
            // A place that is gone is nobody's mistake.
            (false, Some(_)) if is_exhausted(runs) => {}
            (false, _) => return,
        }
        self.target.set(None);
    }
}

fn is_exhausted(runs: Runs) -> bool {
    runs.coverage().total.is_some() && !runs.listing.read().progress.can_load_more
}

/// A place that was given for one `src` means nothing for the next.
pub fn place_in(src: Memo<String>, place: Signal<Option<Place>>) -> Signal<Option<Place>> {
    let given = Memo::new(move |before: Option<&(Option<Place>, String)>| match (before, place.get(), src.get()) {
        (Some((old, given_for)), place, _) if *old == place && !given_for.is_empty() => (place, given_for.clone()),
        (_, place, src) => (place, src),
    });
    Signal::derive(move || place.get().filter(|_| given.read().1 == src.get()))
}
