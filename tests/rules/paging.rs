//! The pager against a model of the service.

use std::collections::{BTreeMap, BTreeSet};

use crate::service::Page;
use crate::service::pager::Pager;
use crate::{History, read_runs};
use fastrand::Rng;
use serde_json::{Value, json};

use super::stand_in::Service;
use super::support::*;

#[derive(Default)]
struct Client {
    pager: Pager,
    history: History,
    arrivals: Vec<String>,
}

impl Client {
    /// Whether there was anything to ask.
    fn step(&mut self, service: &mut Service, wants_older: bool) -> bool {
        let Some(page) = self.pager.next(&self.history, wants_older) else { return false };
        let news = self.pager.accept(read_runs(&service.reply(page)).unwrap(), &mut self.history);
        self.arrivals.extend(news.arrivals.iter().map(|run| run.id().to_owned()));
        true
    }

    /// Returns how many requests it took.
    fn drain(&mut self, service: &mut Service, wants_older: bool) -> usize {
        (0..1_000).find(|_| !self.step(service, wants_older)).expect("the requests never end")
    }

    fn poll(&mut self, service: &mut Service) -> usize {
        self.pager.start_poll(&self.history, false);
        self.drain(service, false)
    }

    fn loaded(service: &mut Service) -> Self {
        let mut client = Self::default();
        client.drain(service, true);
        client
    }

    /// The loaded runs are as the service has them, and none newer than the oldest of them is lacking.
    fn assert_has_no_gap(&self, service: &Service, seed: u64) {
        let loaded: BTreeMap<_, Value> =
            self.history.runs().map(|run| (run.id(), serde_json::from_str(run.json().raw()).unwrap())).collect();
        assert_eq!(loaded.len(), self.history.len(), "seed {seed}: a run is repeated");
        assert!(self.history.runs().is_sorted_by(|a, b| a.created_at() >= b.created_at()), "seed {seed}");
        let id = |run: &Value| run["id"].as_str().unwrap().to_owned();
        let oldest =
            service.runs.iter().find(|(_, run)| loaded.contains_key(&*id(run))).map_or(0, |(second, _)| *second);
        for (second, run) in &service.runs {
            match loaded.get(&*id(run)) {
                Some(loaded) => assert_eq!(loaded, run, "seed {seed}"),
                None => assert!(*second <= oldest, "seed {seed}: {run} is lacking"),
            }
        }
    }
}

#[test]
fn under_arrivals_ties_late_changes_and_failures_the_history_ends_equal_to_the_service() {
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let mut service = Service::new(seed, 0, [1, 4, 30][rng.usize(..3)], rng.bool());
        service.add(rng.usize(..450), 3);
        let mut client = Client::default();
        client.drain(&mut service, false);
        let known_at_first = service.runs.len();
        for _ in 0..40 {
            match rng.u8(..10) {
                0 => service.add(rng.usize(1..4), 50),
                1 if rng.u8(..3) == 0 => service.add(rng.usize(20..260), 2),
                2 => service.advance_some(),
                3 | 4 if !client.pager.is_polling() => client.pager.start_poll(&client.history, false),
                // A request that fails: it is made, and its reply never comes.
                5 => drop(client.pager.next(&client.history, true).map(|page| service.reply(page))),
                _ => _ = client.step(&mut service, rng.u8(..4) == 0),
            }
        }
        client.drain(&mut service, false);
        for _ in 0..10 {
            client.poll(&mut service);
        }
        client.drain(&mut service, true);
        client.assert_has_no_gap(&service, seed);
        assert!(
            client.pager.coverage(&client.history).is_complete && client.history.len() == service.runs.len(),
            "seed {seed}"
        );
        let arrived: BTreeSet<_> = (known_at_first..service.runs.len()).map(|n| format!("run-{n}")).collect();
        assert_eq!(
            (client.arrivals.len(), client.arrivals.into_iter().collect()),
            (arrived.len(), arrived),
            "seed {seed}"
        );
    }
}

#[test]
fn several_pages_of_arrivals_between_polls_leave_no_gap() {
    let (mut service, mut client) = (Service::new(1, 1_000, 3, true), Client::default());
    client.drain(&mut service, false);
    service.add(350, 0);
    assert!(client.poll(&mut service) <= 6);
    client.assert_has_no_gap(&service, 1);
    assert_eq!(client.arrivals.len(), 350);
}

#[test]
fn ties_longer_than_a_page_are_read_whole() {
    for (seed, shuffles) in [(1, false), (2, true), (3, true)] {
        let mut service = Service::new(seed, 250, usize::MAX, shuffles);
        let mut client = Client::loaded(&mut service);
        assert_eq!((client.history.len(), client.arrivals.len()), (250, 0));
        service.add(1, 0);
        client.poll(&mut service);
        assert_eq!(client.history.len(), 251);
    }
}

#[test]
fn a_poll_costs_the_same_however_much_is_loaded() {
    let mut service = Service::new(1, 3_000, 1, false);
    service.runs[40].1["status"] = "RUNNING".into();
    let mut client = Client::loaded(&mut service);
    service.add(1, 0);
    service.runs[40].1["status"] = "COMPLETED".into();
    assert_eq!(client.poll(&mut service), 2);
    client.assert_has_no_gap(&service, 1);
    assert_eq!(client.poll(&mut service), 1);

    let mut busy = Service::new(1, 0, 1, false);
    busy.add(3_000, 10);
    assert_eq!(Client::loaded(&mut busy).poll(&mut busy), 4);
}

#[test]
fn a_bad_entry_is_counted_once_and_not_searched_for() {
    let mut service = Service::new(1, 300, 1, false);
    (service.runs[295].1, service.runs[150].1) = (Value::Null, Value::Null);
    let mut client = Client::default();
    assert_eq!(client.drain(&mut service, true), 4);
    service.add(2, 0);
    assert_eq!(client.poll(&mut service), 1);
    assert_eq!(client.pager.rejected().iter().map(|(offset, _)| *offset).collect::<BTreeSet<_>>(), [6, 151].into());
    assert!(client.pager.coverage(&client.history).is_complete);
}

#[test]
fn pruned_runs_leave_the_history_at_the_cost_of_one_request() {
    for (pruned, wants_all) in [(1, true), (1, false), (700, true), (950, false)] {
        let (mut service, mut client) = (Service::new(1, 1_000, 1, false), Client::default());
        client.drain(&mut service, wants_all);
        let loaded = client.history.len();
        service.runs.drain(..pruned);
        service.add(1, 0);
        assert_eq!(client.poll(&mut service), 2);
        assert_eq!((client.history.len(), client.arrivals.len()), ((loaded + 1).min(service.runs.len()), 1));
        client.assert_has_no_gap(&service, 1);
    }
}

#[test]
fn a_run_deleted_from_anywhere_leaves_and_takes_no_other_with_it() {
    for (at, largest_tie) in [(999, 1), (500, 1), (500, 30), (500, 300)] {
        let mut service = Service::new(1, 1_000, largest_tie, false);
        let mut client = Client::loaded(&mut service);
        service.runs.remove(at);
        client.pager.start_poll(&client.history, false);
        while client.step(&mut service, false) {
            assert!(client.history.len() >= 999);
        }
        assert_eq!(client.history.len(), 999);
        client.assert_has_no_gap(&service, 1);
    }
}

#[test]
fn a_new_run_that_shares_its_second_with_the_whole_first_page_arrives_once() {
    for count in [99, 100, 101, 250] {
        let (mut service, mut client) = (Service::new(1, count, usize::MAX, false), Client::default());
        client.drain(&mut service, false);
        service.add(1, 0);
        (0..3).for_each(|_| _ = client.poll(&mut service));
        assert_eq!(client.arrivals, [format!("run-{count}")]);
    }
}

#[test]
fn a_count_that_no_page_bears_out_ends_the_requests_and_is_not_called_complete() {
    let mut client = Client::default();
    let reply = |page: Page| json!({"runs": if page.offset == 0 { json!([at("a", 1, json!({}))]) } else { json!([]) }, "total": 9});
    let requests = (0..100).find(|_| {
        let page = client.pager.next(&client.history, true);
        page.map(|page| client.pager.accept(read_runs(&reply(page).to_string()).unwrap(), &mut client.history))
            .is_none()
    });
    assert!(requests.is_some() && !client.pager.coverage(&client.history).is_complete);
}

#[test]
fn a_server_that_ignores_the_offset_ends_the_requests_and_is_not_called_complete() {
    let (page, mut client) = (Service::new(1, 250, 1, false).reply(Page::FIRST), Client::default());
    let requests = (0..100).find(|_| {
        let next = client.pager.next(&client.history, true);
        next.map(|_| client.pager.accept(read_runs(&page).unwrap(), &mut client.history)).is_none()
    });
    assert!(requests.is_some() && !client.pager.coverage(&client.history).is_complete);
}

#[test]
fn an_unreadable_date_does_not_turn_history_into_news() {
    let mut service = Service::new(1, 250, 1, false);
    service.runs[150].1["created_at"] = "soon".into();
    let client = Client::loaded(&mut service);
    assert_eq!((client.history.len(), client.arrivals.len()), (250, 0));
}
