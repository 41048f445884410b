//! A run's stdout and stderr, gathered from the agent server from the end backwards, since the end explains a failure.

use std::sync::Arc;

use super::{Fault, FaultKind};
use crate::run::{Json, Kind};
use crate::text::fill_template;

/// An event holds up to a mebibyte, and the last may be all but empty.
const EVENTS_TO_A_PAGE: &str = "2";

/// Cloning it is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Logs {
    /// Oldest first.
    events: Vec<Arc<Event>>,
    earlier_page: Option<String>,
    has_begun: bool,
}

#[derive(Debug, PartialEq, Eq)]
struct Event {
    order: Option<i64>,
    streams: [String; 2],
    is_last: bool,
}

impl Logs {
    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub fn has_earlier(&self) -> bool {
        self.earlier_page.is_some()
    }

    /// Whether the command has exited. Until then, the agent server stores its output only at each mebibyte.
    pub fn has_ended(&self) -> bool {
        self.events.iter().any(|event| event.is_last)
    }

    pub fn bytes(&self) -> usize {
        self.events.iter().flat_map(|event| &event.streams).map(String::len).sum()
    }

    /// Stdout and stderr as sent: a terminal code can be split between two events.
    pub fn streams(&self) -> [String; 2] {
        [0, 1].map(|stream| {
            self.events.iter().filter_map(|event| event.streams.get(stream)).map(String::as_str).collect()
        })
    }

    /// The URL of the next page, given the agent server's bash-events search URL.
    pub fn next_url(&self, search_url: &str, command_id: &str) -> Option<String> {
        let query =
            fill_template("kind__eq=BashOutput&command_id__eq={id}&sort_order=TIMESTAMP_DESC&limit=", command_id)?;
        let page = self.earlier_page.as_ref().and_then(|page| fill_template("&page_id={id}", page)).unwrap_or_default();
        let separator = if search_url.contains('?') { "&" } else { "?" };
        (!self.has_begun || self.has_earlier())
            .then(|| [search_url, separator, &query, EVENTS_TO_A_PAGE, &page].concat())
    }

    pub fn add_page(&mut self, body: &str) -> Result<(), Fault> {
        let [items, next_page] = Json::parse(body).unwrap_or(Json::NULL).pick(["items", "next_page_id"]);
        if items.kind() != Kind::Array {
            return Err(FaultKind::Unreadable.into());
        }
        let known = self.events.len();
        items.each_item(&mut |item| {
            let [order, stdout, stderr, exit_code] = item.pick(["order", "stdout", "stderr", "exit_code"]);
            let order = order.as_number().map(|order| order as i64);
            let at = self.events.partition_point(|event| event.order < order);
            if order.is_none() || self.events.get(at).is_none_or(|event| event.order != order) {
                let streams = [stdout, stderr].map(|stream| stream.as_str().unwrap_or_default().into_owned());
                self.events.insert(at, Arc::new(Event { order, streams, is_last: exit_code.present().is_some() }));
            }
        });
        // A page with nothing new would be asked for without end.
        self.earlier_page = next_page.as_label().map(String::from).filter(|_| self.events.len() > known);
        self.has_begun = true;
        Ok(())
    }
}
