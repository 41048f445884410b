//! How much of a live history to load. The service cannot filter, so a filter, a search, a sort, Insights or a
//! run to find needs it all.

use leptos::prelude::*;

use super::live::Live;
use super::place::Whereabouts;
use super::runs::Runs;
use super::viewing::Viewing;
use crate::service::Feed;

#[derive(Clone, Copy)]
pub struct Loading {
    live: Option<Live>,
    runs: Runs,
    /// Whether the user asked for all runs, or stopped them loading. Otherwise the view decides.
    choice: RwSignal<Option<bool>>,
    pub wants_all: Memo<bool>,
}

impl Loading {
    pub fn new(live: Option<Live>, runs: Runs, viewing: Viewing, whereabouts: Whereabouts) -> Self {
        let (choice, is_seeking) = (RwSignal::new(None), Memo::new(move |_| whereabouts.is_seeking()));
        Effect::new(move || {
            viewing.wanted.track();
            is_seeking.track();
            choice.set(None);
        });
        let wants_all =
            Memo::new(move |_| choice.get().unwrap_or(viewing.wanted.read().needs_every_run() || is_seeking.get()));
        let loading = Self { live, runs, choice, wants_all };
        Effect::new(move || {
            let wants_all = wants_all.get();
            loading.tell(&|feed| feed.set_wants_all(wants_all));
        });
        loading
    }

    pub fn load_all(self) {
        self.choice.set(Some(true));
        self.tell(&Feed::resume);
    }

    pub fn stop(self) {
        self.choice.set(Some(false));
        self.tell(&Feed::stop_loading);
    }

    pub fn load_older(self) {
        self.tell(&Feed::load_older);
    }

    /// A list that the user has stopped, or that has failed, loads nothing by itself.
    pub fn on_near_end(self) {
        let progress = self.runs.listing.read_untracked().progress.clone();
        if progress.can_load_more && progress.fault.is_none() && self.choice.get_untracked().is_none() {
            self.load_older();
        }
    }

    pub fn retry(self) {
        self.tell(&Feed::refresh);
    }

    fn tell(self, change: &dyn Fn(&mut Feed)) {
        self.live.inspect(|live| live.change(change));
    }
}
