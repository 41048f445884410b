//! Passing on what an update brought: to the host, to screen readers, and to a reader who has scrolled down.

use leptos::prelude::*;

use super::events::{Event, OutcomeEvent};
use super::host::Host;
use super::viewing::{Reveal, Scroll, Viewing};
use crate::history::News;
use crate::verdict::{BadgeKind, Description};

#[derive(Clone, Copy)]
pub struct Newsdesk {
    pub announcement: RwSignal<String>,
    /// The ids of new runs that are above the part of the list in view.
    pub unseen: RwSignal<Vec<String>>,
    viewing: Viewing,
    host: Host,
}

impl Newsdesk {
    pub fn new(viewing: Viewing, host: Host) -> Self {
        Self { announcement: RwSignal::default(), unseen: RwSignal::default(), viewing, host }
    }

    pub fn tell(self, news: News) {
        // Only in time order are new runs together at the top.
        if !news.arrivals.is_empty() && !self.viewing.shown.read().is_sorted() {
            self.unseen.write().extend(news.arrivals.iter().map(|run| run.id().into()));
        }
        let locale = self.host.locale.get();
        let announcement = match &*news.outcomes {
            [] => return,
            [run] => locale.run_name(run),
            many => locale.counted("log.ended", many.len()),
        };
        // The same words twice would be no change, and go unread.
        self.announcement
            .update(|said| *said = if *said == announcement { announcement + "\u{a0}" } else { announcement });
        for run in news.outcomes {
            let (verdict, needs_attention) =
                (Description::of(&run, self.host.clock.now(), locale.words()), BadgeKind::of(&run).needs_attention());
            self.host.emitter.emit(Event::Outcome(OutcomeEvent { run, verdict, needs_attention }));
        }
    }

    pub fn mark_seen_from(self, first_in_view: usize) {
        self.unseen.maybe_update(|unseen| {
            let before = unseen.len();
            unseen.retain(|id| self.viewing.index_of(id).is_some_and(|index| index < first_in_view));
            unseen.len() != before
        });
    }

    pub fn go_to_unseen(self) {
        let first = untrack(|| self.unseen.read().iter().min_by_key(|id| self.viewing.index_of(id)).cloned());
        self.viewing.reveal.set(first.map(|key| Reveal { key, scroll: Scroll::ToTop, takes_focus: true }));
    }
}
