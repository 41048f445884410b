//! A run's stdout and stderr, gathered page by page from the agent server.

use super::{Fault, FaultKind};
use crate::run::{Json, Kind};
use crate::text::{fill_template, tail};

/// How much of each stream is kept. The end is what explains a failure.
const KEPT_BYTES: usize = 200_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Logs {
    /// As sent: a terminal code can be split between two pages, so they are removed only for display.
    pub stdout: String,
    pub stderr: String,
    /// Whether earlier output was dropped.
    pub is_cut: bool,
    next_page: Option<String>,
    has_begun: bool,
}

impl Logs {
    pub fn has_more(&self) -> bool {
        !self.has_begun || self.next_page.is_some()
    }

    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// The URL of the next page, given the agent server's bash-events search URL.
    pub fn next_url(&self, search_url: &str, command_id: &str) -> Option<String> {
        let query = fill_template("kind__eq=BashOutput&command_id__eq={id}&sort_order=TIMESTAMP", command_id)?;
        let page = self.next_page.as_ref().and_then(|page| fill_template("&page_id={id}", page)).unwrap_or_default();
        self.has_more().then(|| [search_url, if search_url.contains('?') { "&" } else { "?" }, &query, &page].concat())
    }

    pub fn add_page(&mut self, body: &str) -> Result<(), Fault> {
        let [items, next_page] = Json::parse(body).unwrap_or(Json::NULL).pick(["items", "next_page_id"]);
        if items.kind() != Kind::Array {
            return Err(FaultKind::Unreadable.into());
        }
        items.each_item(&mut |item| {
            let [stdout, stderr] = item.pick(["stdout", "stderr"]);
            self.stdout.push_str(&stdout.as_str().unwrap_or_default());
            self.stderr.push_str(&stderr.as_str().unwrap_or_default());
        });
        for stream in [&mut self.stdout, &mut self.stderr].into_iter().filter(|stream| stream.len() > KEPT_BYTES) {
            (*stream, self.is_cut) = (tail(stream, KEPT_BYTES).into(), true);
        }
        (self.next_page, self.has_begun) = (next_page.as_label().map(String::from), true);
        Ok(())
    }
}
