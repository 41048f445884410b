//! Fits `weights.txt` to the labelled messages by logistic regression. `UPDATE=1 make test-rules` writes it.

#![expect(clippy::unwrap_used, clippy::indexing_slicing)]

use std::collections::BTreeMap;

use super::cues::Cues;
use super::vote::{Feature, features};
use crate::text::words::words;

const WEIGHTS: &str = "src/text/admission/weights.txt";
/// More would add to the download and hardly to the score.
const KEPT: usize = 1_200;
const FEWEST_USES: f64 = 4.0;

/// Its features by number, and whether it admits failure.
type Example = (Vec<(usize, f64)>, bool);

fn fit(examples: &[Example], is_kept: &[bool]) -> Vec<f64> {
    let (mut weights, mut rng) = (vec![0.0; is_kept.len()], fastrand::Rng::with_seed(1));
    let mut order: Vec<&Example> = examples.iter().collect();
    for pass in 0..30 {
        let rate = 0.3 / (1.0 + f64::from(pass) / 3.0);
        rng.shuffle(&mut order);
        for (features, admits) in &order {
            let odds: f64 = features.iter().map(|(at, share)| weights[*at] * share).sum();
            let error = f64::from(*admits) - 1.0 / (1.0 + (-odds).exp());
            features.iter().filter(|(at, _)| is_kept[*at]).for_each(|(at, share)| weights[*at] += rate * error * share);
        }
        weights.iter_mut().for_each(|weight| *weight *= 1.0 - rate * 0.03);
    }
    weights
}

#[test]
fn the_weights_are_those_that_the_labelled_messages_give() {
    let messages = std::fs::read_to_string("fixtures/cases/messages-for-fitting.json").unwrap();
    let messages: BTreeMap<String, Vec<String>> = serde_json::from_str(&messages).unwrap();
    let labelled =
        messages.iter().flat_map(|(label, texts)| texts.iter().map(move |text| (words(text), label == "admits")));
    let labelled: Vec<_> = labelled.map(|(words, admits)| (Cues::among(&words), words, admits)).collect();

    let (mut numbers, mut uses) = (BTreeMap::<Feature<'_>, usize>::new(), Vec::new());
    let mut number = |feature| {
        let at = *numbers.entry(feature).or_insert(uses.len());
        uses.resize(numbers.len(), 0.0);
        uses[at] += 1.0;
        at
    };
    let examples: Vec<Example> = labelled
        .iter()
        .map(|(cues, words, admits)| (features(words, cues).map(|(it, share)| (number(it), share)).collect(), *admits))
        .collect();

    let first = fit(&examples, &uses.iter().map(|uses| *uses >= FEWEST_USES).collect::<Vec<_>>());
    let worth: Vec<f64> = first.iter().zip(&uses).map(|(weight, uses)| weight.abs() * f64::ln(*uses)).collect();
    let mut ranked = worth.clone();
    ranked.sort_by(|a, b| b.total_cmp(a));
    let weights = fit(&examples, &worth.iter().map(|worth| *worth > ranked[KEPT]).collect::<Vec<_>>());

    let mut lines = BTreeMap::<i32, String>::new();
    for ((first, second), at) in numbers.into_iter().filter(|(_, at)| weights[*at].abs() >= 0.1) {
        *lines.entry((weights[at] * 5.0).round() as i32 * 2).or_default() += format!("\t{first} {second}").trim_end();
    }
    let text: String = lines.iter().map(|(weight, features)| format!("{weight}{features}\n")).collect();
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(WEIGHTS, &text).unwrap();
    }
    assert!(std::fs::read_to_string(WEIGHTS).unwrap() == text, "{WEIGHTS} is out of date");
}
