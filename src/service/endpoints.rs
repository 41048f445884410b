//! The service's URLs, worked out from the one that lists an automation's runs.

use super::Page;
use crate::text::fill_template;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endpoints {
    /// `…/v1/{id}/runs`
    list: String,
    /// The host's own parameters, each followed by `&`.
    query: String,
}

impl Endpoints {
    pub fn new(src: &str) -> Self {
        let src = src.trim().split('#').next().unwrap_or_default();
        let (path, query) = src.split_once('?').unwrap_or((src, ""));
        let is_hosts = |pair: &&str| !matches!(pair.split('=').next(), Some("" | "limit" | "offset"));
        let query = query.split('&').filter(is_hosts).flat_map(|pair| [pair, "&"]).collect();
        Self { list: path.trim_end_matches('/').into(), query }
    }

    pub fn page(&self, Page { offset, limit }: Page) -> String {
        format!("{}?{}limit={limit}&offset={offset}", self.list, self.query)
    }

    /// This and the actions are `None` where the list URL is not of the service's shape.
    pub fn automation(&self) -> Option<String> {
        Some(self.with_query(self.list.strip_suffix("/runs")?))
    }

    pub fn dispatch(&self) -> Option<String> {
        Some(self.with_query(&[self.list.strip_suffix("/runs")?, "/dispatch"].concat()))
    }

    pub fn cancel(&self, run_id: &str) -> Option<String> {
        let (root, _automation) = self.list.strip_suffix("/runs")?.rsplit_once('/')?;
        Some(self.with_query(&[root, &fill_template("/runs/{id}/cancel", run_id)?].concat()))
    }

    fn with_query(&self, path: &str) -> String {
        [path, "?", &self.query].concat().trim_end_matches(['?', '&']).into()
    }
}
