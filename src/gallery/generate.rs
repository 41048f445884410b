//! Believable histories, the same on every visit apart from their dates.

use agent_activity_log::Time;
use agent_activity_log::run::Json;
use fastrand::Rng;

const MINUTE: i64 = 60_000;

/// Completes runs, newest first, with the fields that every run has.
pub struct Filler {
    rng: Rng,
    created: i64,
    minutes_apart: i64,
}

impl Filler {
    pub fn new(minutes_apart: i64) -> Self {
        Self {
            rng: Rng::with_seed(7),
            created: js_sys::Date::now() as i64 / MINUTE * MINUTE - 4 * MINUTE,
            minutes_apart,
        }
    }

    fn uuid(&mut self) -> String {
        let (a, b, c, d) = (self.rng.u32(..), self.rng.u16(..), self.rng.u16(..0x1000), self.rng.u64(..1 << 48));
        format!("\"{a:08x}-{b:04x}-4{c:03x}-8{c:03x}-{d:012x}\"")
    }

    pub fn complete(&mut self, fields: &str) -> String {
        let mut given = Vec::new();
        Json::parse(fields)
            .unwrap_or(Json::NULL)
            .each_field(&mut |key, value| given.push((key.to_owned(), value.raw())));
        let has_ended = !given.iter().any(|(_, value)| matches!(*value, r#""RUNNING""# | r#""PENDING""#));
        let (created, seconds) = (self.created, self.rng.i64(25..110) + if self.rng.u8(..5) == 0 { 120 } else { 0 });
        self.created -= self.minutes_apart * MINUTE;
        let time = |after: i64| quote(&Time::from_millis(created + after * 1_000).iso());
        let usual = [
            ("id", self.uuid()),
            ("trigger_source", quote("cron")),
            ("conversation_id", self.uuid()),
            ("cost", format!("0.{:04}", seconds * 9 + self.rng.i64(0..90))),
            ("created_at", time(0)),
            ("started_at", time(2)),
            ("completed_at", if has_ended { time(2 + seconds) } else { "null".into() }),
        ];
        let usual = usual.iter().filter(|(name, _)| given.iter().all(|(key, _)| key != name));
        let given = given.iter().map(|(key, value)| (key.as_str(), *value));
        let fields = given.chain(usual.map(|(name, value)| (*name, value.as_str())));
        format!("{{{}}}", fields.map(|(name, value)| [&quote(name), ":", value].concat()).collect::<Vec<_>>().join(","))
    }
}

fn quote(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

pub fn list(runs: &[String]) -> String {
    format!(r#"{{"runs":[{}],"total":{}}}"#, runs.join(","), runs.len())
}

fn completed(outcome: &str) -> String {
    format!(r#"{{"status":"COMPLETED","run_metadata":{{"finish_tool_response":{{{outcome}}}}}}}"#)
}

fn task(status: &str, summary: &str) -> String {
    completed(&format!(r#""status":"{status}","outcome_summary":{}"#, quote(summary)))
}

fn ended(status: &str, kind: &str, error: &str, transient: bool) -> String {
    let detail =
        format!(r#"{{"phase":"execution","kind":"{kind}","detail":{},"transient":{transient}}}"#, quote(error));
    format!(
        r#"{{"status":"{status}","conversation_id":null,"cost":null,"error_detail":{},"status_detail":{detail}}}"#,
        quote(error)
    )
}

/// A sales report that mostly works.
pub fn reports(count: usize, minutes_apart: i64) -> String {
    let (mut filler, mut rng) = (Filler::new(minutes_apart), Rng::with_seed(11));
    let run = |index: usize| {
        let (deals, few) = (rng.u8(9..31), rng.u8(2..6));
        filler.complete(&match index % 62 {
            0 if index == 0 => {
                r#"{"status":"RUNNING","current_phase":"Reading deals from HubSpot","conversation_id":null,"cost":null}"#.into()
            }
            2 | 21 | 40 => task("partial_success", &format!("Updated {deals} of {} contacts; {few} had no email address.", deals + few)),
            4..=5 | 31..=33 => task("blocked", "Could not read HubSpot contacts because `HUBSPOT_API_KEY` is not set."),
            3 | 17 | 45 => task("success", &format!(
                "Posted the report to **#sales** and updated the [forecast](https://example.com/forecast).\n\n\
                 - {deals} deals moved forward\n- {few} have had no activity for three weeks\n- One renewal is due on Friday"
            )),
            8 | 27 | 51 => ended("FAILED", "rate_limit", &format!("LLMRateLimitError: Rate limit exceeded, try again in {deals}s."), true),
            11 => task("unknown", "Sent the report, but could not confirm that Slack accepted it."),
            14 => ended("SKIPPED", "concurrency_limit", "Too many sandboxes are already running.", true),
            37 => ended("FAILED", "execution_error", "Traceback (most recent call last):\n  File \"report.py\", line 41, in total\nZeroDivisionError: division by zero", false),
            _ => task("success", &format!("Posted the report to #sales: {deals} open deals and {few} follow-ups.")),
        })
    };
    list(&(0..count).map(run).collect::<Vec<_>>())
}

/// Results that mostly follow the schema.
pub fn pull_requests() -> String {
    let (mut filler, mut rng) = (Filler::new(7 * 60), Rng::with_seed(5));
    let run = |index: usize| {
        let (link, files) = (format!(r#""pr_link":"https://example.com/pull/{}""#, 140 - index), rng.u8(1..24));
        filler.complete(&completed(&match index % 13 {
            2 => r#""message":"The tests still fail, so I opened nothing.","success":false,"pr_link":null,"files_changed":0"#.into(),
            4 => format!(r#""message":"Opened a pull request.","success":true,{link},"files_changed":"several""#),
            6 => format!(r#""message":"Opened a pull request.","success":"yes",{link},"files_changed":{files}"#),
            9 => format!(r#""message":"Opened a pull request.","success":true,{link}"#),
            _ => format!(r#""message":"Opened a pull request.","success":true,{link},"files_changed":{files}"#),
        }))
    };
    list(&(0..36).map(run).collect::<Vec<_>>())
}
