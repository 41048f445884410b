//! The floors for lines and causes, on cases that were written without sight of the rules.

use serde_json::Value;

use super::support::*;
use crate::CauseId;

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap())
}

/// Precision and recall, over every pair of texts.
fn scores(origin: &str, fields: fn(&str) -> Value) -> (f64, f64) {
    let groups = fixture_json("fixtures/cases/groups-held-out.json");
    let mut all = Vec::new();
    for group in groups.as_array().unwrap().iter().filter(|group| group["kind"] == origin) {
        let name = group["name"].as_str().unwrap();
        let labelled =
            texts(&group["texts"]).map(|it| (name, it)).chain(texts(&group["near_misses"]).map(|it| (it, it)));
        all.extend(labelled.map(|(label, text)| (label, CauseId::of(&run(fields(text))))));
    }
    let (mut right, mut joined, mut alike) = (0.0, 0.0, 0.0);
    for (at, one) in all.iter().enumerate() {
        for other in &all[..at] {
            right += f64::from(one == other);
            joined += f64::from(one.1 == other.1);
            alike += f64::from(one.0 == other.0);
        }
    }
    println!("{origin}: precision {:.3}, recall {:.3}", right / joined, right / alike);
    (right / joined, right / alike)
}

#[test]
fn nine_in_ten_lines_of_real_errors_keep_the_fact_and_drop_the_noise() {
    let cases = fixture_json("fixtures/cases/errors.json");
    let cases = cases.as_array().unwrap();
    let is_wrong = |case: &&Value| {
        let line = line(&run(failure(case["error_detail"].as_str().unwrap())));
        let start = line.chars().take(240).collect::<String>().to_lowercase();
        let has = |text: &str| start.contains(&text.to_lowercase());
        !texts(&case["must_contain"]).all(has) || texts(&case["must_not_contain"]).any(has)
    };
    let wrong: Vec<_> = cases.iter().filter(is_wrong).map(|case| &case["name"]).collect();
    assert!(wrong.len() * 10 <= cases.len(), "{wrong:?}");
}

#[test]
fn system_errors_are_grouped_by_their_fix() {
    let (precision, recall) = scores("system", failure);
    assert!(precision >= 0.97 && recall >= 0.9);
}

#[test]
fn summaries_are_grouped_by_their_fix() {
    let (precision, recall) = scores("agent", |text| task("blocked", text));
    assert!(precision >= 0.95 && recall >= 0.5);
}
