//! The feed against a model of the service, on a clock that moves only when the test says so.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use serde_json::Value;

use super::stand_in::Service;
use super::support::*;
use crate::service::{Ask, Fault, FaultKind, Feed, Moment, Page};
use crate::{History, Run};

/// Gives a reply in place of the service's.
type Meddler = Box<dyn FnMut(Page) -> Option<Result<String, Fault>>>;

struct Watcher {
    feed: Feed,
    history: History,
    service: Service,
    meddler: Meddler,
    now: Moment,
    /// The second of each request for runs.
    asked_at: Vec<u32>,
    outcomes: Vec<(String, &'static str)>,
}

impl Watcher {
    fn of(service: Service) -> Self {
        let (feed, history, asked_at, outcomes) = Default::default();
        let mut watcher = Self { feed, history, service, meddler: Box::new(|_| None), now: 0.0, asked_at, outcomes };
        watcher.pass(0);
        watcher
    }

    /// Whether there was anything to ask.
    fn step(&mut self) -> bool {
        let Some(ask) = self.feed.next(&self.history, self.now) else { return false };
        let reply = match ask {
            Ask::Automation => Ok("{}".into()),
            Ask::Runs(page) => {
                self.asked_at.push(self.now as u32 / 1_000);
                (self.meddler)(page).unwrap_or_else(|| Ok(self.service.reply(page)))
            }
        };
        let news = self.feed.receive(ask, reply, &mut self.history, self.now, 1.0);
        self.outcomes.extend(news.outcomes.iter().map(|run| (run.id().into(), badge(run))));
        true
    }

    /// Lets time pass, and gives the seconds at which it brought requests.
    fn pass(&mut self, seconds: u32) -> Vec<u32> {
        let end = self.now + f64::from(seconds) * 1_000.0;
        loop {
            (0..5_000).find(|_| !self.step()).expect("the requests never end");
            match self.feed.due_at(&self.history).filter(|due| *due <= end) {
                Some(due) => self.now = due,
                None => break,
            }
        }
        self.now = end;
        std::mem::take(&mut self.asked_at)
    }

    fn fail_with(&mut self, status: u16, body: &str) {
        let fault = Fault::of_reply(status, body).unwrap();
        self.meddler = Box::new(move |_| Some(Err(fault.clone())));
    }

    fn mend(&mut self) {
        self.meddler = Box::new(|_| None);
    }

    fn sync(&mut self) -> Result<(), Fault> {
        self.feed.sync();
        self.pass(0);
        self.feed.take_sync_result(&self.history).unwrap()
    }

    fn fault(&self) -> Option<FaultKind> {
        self.feed.progress(&self.history).fault.map(|fault| fault.kind)
    }
}

fn with_one_running() -> Watcher {
    let mut service = Service::new(1, 5, 1, false);
    service.add(1, 100);
    Watcher::of(service)
}

fn end_newest(watcher: &mut Watcher) {
    watcher.service.runs.last_mut().unwrap().1["status"] = "FAILED".into();
}

#[test]
fn it_polls_every_3_s_while_a_run_is_in_flight_and_every_15_s_otherwise() {
    let mut watcher = with_one_running();
    assert_eq!(watcher.pass(7), [3, 6]);
    end_newest(&mut watcher);
    assert_eq!(watcher.pass(40), [9, 24, 39]);
    assert_eq!(watcher.outcomes, [("run-5".into(), "failed")]);
}

#[test]
fn a_hidden_tab_polls_once_a_minute_and_at_once_on_return() {
    let mut watcher = with_one_running();
    watcher.feed.set_hidden(true);
    end_newest(&mut watcher);
    assert_eq!((watcher.pass(130), watcher.outcomes.len()), (vec![60, 120], 1));
    watcher.feed.set_hidden(false);
    assert_eq!(watcher.pass(15), [130, 145]);
}

#[test]
fn a_passing_fault_backs_off_to_a_minute_and_recovers() {
    let mut watcher = with_one_running();
    watcher.fail_with(502, "");
    assert_eq!(watcher.pass(215), [3, 9, 21, 45, 93, 153, 213]);
    watcher.mend();
    assert_eq!((watcher.pass(62), watcher.fault()), (vec![273, 276], None));
}

#[test]
fn a_proxys_refusal_is_tried_again_slowly() {
    for (status, body) in
        [(404, "Not Found"), (404, r#"{"detail":"Not Found"}"#), (200, "<html>"), (401, ""), (403, "")]
    {
        let mut watcher = with_one_running();
        watcher.fail_with(status, body);
        assert_eq!(watcher.pass(70), [3, 63]);
        assert!(watcher.fault().is_some_and(|kind| kind != FaultKind::NotFound));
        watcher.mend();
        assert_eq!((watcher.pass(56), watcher.fault()), (vec![123, 126], None));
    }
}

#[test]
fn only_the_services_own_404_ends_the_polling_until_a_refresh() {
    let mut watcher = with_one_running();
    watcher.fail_with(404, r#"{"detail":"Automation not found"}"#);
    assert_eq!((watcher.pass(1_000), watcher.fault()), (vec![3], Some(FaultKind::NotFound)));
    watcher.mend();
    watcher.feed.refresh();
    assert_eq!((watcher.pass(0), watcher.fault()), (vec![1_000], None));
}

#[test]
fn a_refresh_during_a_request_brings_another() {
    let mut watcher = with_one_running();
    let ask = watcher.feed.next(&watcher.history, 3_000.0).unwrap();
    watcher.feed.refresh();
    let reply = watcher.service.reply(Page { offset: 0, limit: 20 });
    watcher.feed.receive(ask, Ok(reply), &mut watcher.history, 3_000.0, 1.0);
    assert!(matches!(watcher.feed.next(&watcher.history, 3_000.0), Some(Ask::Runs(_))));
}

#[test]
fn a_sync_polls_first_and_fails_rather_than_fall_short() {
    let mut watcher = Watcher::of(Service::new(1, 250, 1, false));
    assert_eq!((watcher.sync(), watcher.history.len()), (Ok(()), 250));
    watcher.service.add(1, 0);
    assert_eq!((watcher.sync(), watcher.history.len()), (Ok(()), 251));
    watcher.fail_with(502, "");
    assert_eq!(watcher.sync().unwrap_err().kind, FaultKind::ServiceDown);
}

#[test]
fn a_stale_reply_tells_no_outcome_twice() {
    let mut watcher = Watcher::of(Service::new(1, 5, 1, false));
    let without_it = watcher.service.reply(Page::FIRST);
    watcher.service.add(1, 100);
    let still_running = watcher.service.reply(Page::FIRST);
    end_newest(&mut watcher);
    for stale in [None, Some(still_running), None, Some(without_it), None] {
        watcher.meddler = Box::new(move |_| stale.clone().map(Ok));
        watcher.pass(15);
    }
    assert_eq!((watcher.history.len(), watcher.outcomes), (6, vec![("run-5".into(), "failed")]));
}

#[test]
fn arrivals_endings_deletions_ties_and_bad_replies_end_with_the_services_truth() {
    let seeds = std::env::var("SEEDS").map_or(200, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        let mut rng = Rng::with_seed(seed);
        let mut service = Service::new(seed, 0, [1, 4, 30, 150][rng.usize(..4)], rng.bool());
        service.add(rng.usize(..450), 3);
        let known_at_first = service.runs.len();
        let mut watcher = Watcher::of(service);
        let mut cached = watcher.service.reply(Page { offset: 0, limit: 20 });
        for _ in 0..120 {
            let (service, bad) = (&mut watcher.service, rng.u8(..12));
            let count = service.runs.len();
            match rng.u8(..30) {
                0 | 1 => service.add(rng.usize(1..4), 50),
                2 if rng.u8(..4) == 0 => service.add(rng.usize(20..260), 2),
                3 | 4 => service.advance_some(),
                5 if count > 0 => drop(service.runs.remove(rng.usize(..count))),
                6 => drop(service.runs.drain(..count.min([1, 3, 120][rng.usize(..3)]))),
                7 => cached = service.reply(Page { offset: 0, limit: 20 }),
                8 => watcher.feed.load_older(),
                9 => watcher.feed.set_hidden(rng.bool()),
                10..=14 => watcher.now += 20_000.0,
                _ => {
                    let cached = cached.clone();
                    watcher.meddler = Box::new(move |page| match bad {
                        0 => Fault::of_reply([401, 404, 429, 502][cached.len() % 4], "").map(Err),
                        1 => Some(Ok(cached[..cached.len() / 2].into())),
                        2 if page == (Page { offset: 0, limit: 20 }) => Some(Ok(cached.clone())),
                        _ => None,
                    });
                    watcher.step();
                }
            }
        }
        watcher.mend();
        watcher.feed.set_hidden(false);
        watcher.pass(200);
        let listed = |watcher: &Watcher| -> BTreeMap<String, Value> {
            watcher.service.runs.iter().map(|(_, run)| (run["id"].as_str().unwrap().into(), run.clone())).collect()
        };
        let held = |run: &Run| (run.id().to_owned(), serde_json::from_str::<Value>(run.json().raw()).unwrap());
        assert_eq!(watcher.sync(), Ok(()), "seed {seed}");
        assert!(watcher.history.runs().map(held).collect::<BTreeMap<_, _>>() == listed(&watcher), "seed {seed}");

        let told: BTreeSet<_> = watcher.outcomes.iter().cloned().collect();
        assert_eq!(told.len(), watcher.outcomes.len(), "seed {seed}: an outcome was told twice");
        let is_new = |run: &&Run| run.id()["run-".len()..].parse::<usize>().unwrap() >= known_at_first;
        for run in watcher.history.runs().filter(is_new).filter(|run| !run.status().is_in_flight()) {
            assert!(told.contains(&(run.id().into(), badge(run))), "seed {seed}: {} was not told", run.id());
        }
    }
}
