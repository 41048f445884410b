//! The rules alone, as a server would use them.

use std::hint::black_box;
use std::time::Instant;

use agent_activity_log::{Catalogue, History, Time, read_runs, verdict};

fn main() {
    let recorded =
        read_runs(include_str!("../fixtures/service/runs-1.26.0.json")).expect("the recording is valid").runs;
    println!("\n| Native, the recorded runs repeated | Read | Every badge and line |\n|---|---|---|");
    for count in [1_000, 10_000, 100_000] {
        let copies = recorded.iter().cycle().take(count).enumerate();
        let copies =
            copies.map(|(n, run)| run.json().raw().replace("id\":\"", &format!("id\":\"{}-", n / recorded.len())));
        let text = format!("[{}]", copies.collect::<Vec<_>>().join(","));

        let start = Instant::now();
        let history = History::from(read_runs(&text).expect("the copies are valid").runs);
        let (read, words) = (start.elapsed(), Catalogue::english());
        history.runs().for_each(|run| _ = black_box(verdict(run, Time::from_millis(0)).text(&words)));
        println!("| {count} | {read:.1?} | {:.1?} |", start.elapsed() - read);
    }
}
