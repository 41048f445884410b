//! What a component has from the page around it.

use leptos::html::Div;
use leptos::prelude::*;

use super::clock::Clock;
use super::events::{Emitter, Event};
use super::locale::Locale;
use super::settings::{Actions, Settings};
use crate::run::Run;
use crate::service::{Fault, Method};
use crate::text::fill_template;

#[derive(Clone, Copy)]
pub struct Host {
    pub settings: Signal<Settings>,
    pub locale: Memo<Locale>,
    pub emitter: Emitter,
    pub clock: Clock,
    pub layout: Layout,
    /// What is wrong with the inputs that the host gave, in words.
    pub complaint: Signal<Option<String>>,
}

impl Host {
    /// `add_language` is asked for each language tag first, and may supply its catalogue.
    pub fn new(settings: Signal<Settings>, on_event: Callback<Event, bool>, add_language: fn(&str)) -> Self {
        let locale = Memo::new(move |_| {
            let settings = settings.read();
            add_language(&settings.lang);
            Locale::of(&settings.lang, &settings.time_zone)
        });
        Self {
            settings,
            locale,
            emitter: Emitter(on_event),
            clock: Clock::default(),
            layout: Layout::default(),
            complaint: Signal::stored(None),
        }
    }

    /// Every request goes through here. Gives the body of a good reply.
    pub async fn send(self, method: Method, url: String, timeout_millis: u32) -> Result<String, Fault> {
        let fetcher = self.settings.read_untracked().fetcher.clone();
        let response = fetcher.send(method, url, timeout_millis).await?;
        response.date.as_deref().inspect(|date| self.clock.correct(date));
        response.into_body()
    }
}

/// The settings that decide what is drawn. Like the [`Locale`], it holds still: a change draws the view afresh.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub conversation_url: String,
    pub has_logs: bool,
    pub actions: Actions,
}

impl Config {
    pub fn of(settings: &Settings) -> Self {
        Self {
            conversation_url: settings.conversation_url.clone(),
            has_logs: !settings.logs_url.is_empty(),
            actions: settings.actions,
        }
    }

    pub fn conversation_href(&self, run: &Run) -> Option<String> {
        fill_template(&self.conversation_url, &run.conversation_id()?)
    }
}

/// A component's outermost element, and its size in pixels.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub root: NodeRef<Div>,
    pub width: RwSignal<i32>,
    pub height: RwSignal<i32>,
}
