//! A model of the service's list.

use fastrand::Rng;
use serde_json::{Value, json};

use super::support::*;
use crate::service::Page;

/// Oldest first, each with the second in which it was created.
pub struct Service {
    pub runs: Vec<(i64, Value)>,
    rng: Rng,
    shuffles_ties: bool,
    largest_tie: usize,
    /// How many runs there have ever been, and the second of the last.
    made: (usize, i64),
}

impl Service {
    pub fn new(seed: u64, count: usize, largest_tie: usize, shuffles_ties: bool) -> Self {
        let mut service =
            Self { runs: Vec::new(), rng: Rng::with_seed(seed), shuffles_ties, largest_tie, made: (0, 0) };
        service.add(count, 0);
        service
    }

    pub fn add(&mut self, count: usize, percent_in_flight: u8) {
        for _ in 0..count {
            let (number, last) = self.made;
            let ties = self.runs.iter().rev().take_while(|(second, _)| *second == last).count();
            let second = last + i64::from(ties >= self.largest_tie || self.rng.usize(..self.largest_tie) == 0);
            let status = if self.rng.u8(..100) < percent_in_flight { "RUNNING" } else { "COMPLETED" };
            self.runs.push((second, at(&format!("run-{number}"), second, json!({"status": status}))));
            self.made = (number + 1, second);
        }
    }

    /// A running run ends or times out, and a timed-out one completes late.
    pub fn advance_some(&mut self) {
        for (_, run) in self.runs.iter_mut().filter(|(_, run)| run["status"] != "COMPLETED") {
            match self.rng.u8(..6) {
                0 => (run["status"], run["error_detail"]) = ("FAILED".into(), "Timed out: no callback".into()),
                1 => (run["status"], run["error_detail"]) = ("COMPLETED".into(), Value::Null),
                _ => {}
            }
        }
    }

    pub fn reply(&mut self, Page { offset, limit }: Page) -> String {
        assert!((1..=100).contains(&limit));
        let mut order: Vec<_> = self.runs.iter().collect();
        if self.shuffles_ties {
            self.rng.shuffle(&mut order);
        }
        order.sort_by_key(|(second, _)| -second);
        let page: Vec<_> = order.iter().skip(offset).take(limit).map(|(_, run)| run).collect();
        json!({"runs": page, "total": self.runs.len()}).to_string()
    }
}
