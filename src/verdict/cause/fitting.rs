//! Fits `votes.txt` to the labelled summaries by logistic regression. `UPDATE=1 make test-rules` writes it.

#![expect(clippy::unwrap_used, clippy::indexing_slicing)]

use std::collections::BTreeMap;

use super::kind::KINDS;
use super::reading::Reading;
use super::votes::{Feature, each_feature};

const VOTES: &str = "src/verdict/cause/votes.txt";
/// More would add to the download and hardly to the score.
const KEPT: usize = 550;
const FEWEST_USES: usize = 7;
/// The log-odds of "none of the kinds", which no feature votes for.
const NONE: f64 = 3.0;

type Weights = Vec<[f64; KINDS.len()]>;
/// Its features by number, and its kind.
type Example = (BTreeMap<usize, f64>, Option<usize>);

/// No weight is negative, so the file reads as what speaks for each kind.
fn fit(examples: &[Example], is_kept: &dyn Fn(usize, usize) -> bool, features: usize) -> Weights {
    let (mut weights, mut rng): (Weights, _) = (vec![[0.0; KINDS.len()]; features], fastrand::Rng::with_seed(1));
    let mut order: Vec<&Example> = examples.iter().collect();
    for pass in 0..12 {
        let rate = 0.1 / (1.0 + f64::from(pass) / 4.0);
        rng.shuffle(&mut order);
        for (features, label) in &order {
            let odds: [f64; KINDS.len()] = std::array::from_fn(|kind| {
                features.iter().map(|(at, share)| weights[*at][kind] * share).sum::<f64>().exp()
            });
            let total = odds.iter().sum::<f64>() + NONE.exp();
            for (kind, odds) in odds.into_iter().enumerate() {
                let error = f64::from(*label == Some(kind)) - odds / total;
                for (at, share) in features.iter().filter(|(at, _)| error.abs() > 0.001 && is_kept(**at, kind)) {
                    weights[*at][kind] = (weights[*at][kind] + rate * error * share).max(0.0);
                }
            }
        }
    }
    weights
}

#[test]
fn the_votes_are_those_that_the_labelled_summaries_give() {
    let summaries = std::fs::read_to_string("fixtures/cases/summaries-for-fitting.json").unwrap();
    let summaries: BTreeMap<String, Vec<String>> = serde_json::from_str(&summaries).unwrap();
    let labelled = summaries.iter().flat_map(|(label, texts)| texts.iter().map(move |text| (Reading::of(text), label)));
    let labelled: Vec<_> = labelled.collect();

    let (mut numbers, mut examples) = (BTreeMap::<Feature<'_>, usize>::new(), Vec::<Example>::new());
    for (reading, label) in &labelled {
        let mut features = BTreeMap::new();
        each_feature(reading, &mut |feature, _, share| {
            let next = numbers.len();
            features.insert(*numbers.entry(feature).or_insert(next), f64::from(share));
        });
        examples.push((features, KINDS.iter().position(|kind| kind.key == *label)));
    }
    let mut uses = vec![0; numbers.len()];
    examples.iter().flat_map(|(features, _)| features.keys()).for_each(|at| uses[*at] += 1);
    // Which service a fault befell says nothing of its kind.
    for (feature, at) in &numbers {
        let is_service = |word: &&str| crate::text::names::is_service(word);
        uses[*at] = if feature.iter().any(is_service) { 0 } else { uses[*at] };
    }

    let first = fit(&examples, &|at, _| uses[at] >= FEWEST_USES, uses.len());
    let mut ranked: Vec<f64> = first.iter().flatten().copied().collect();
    ranked.sort_by(|a, b| b.total_cmp(a));
    let weights = fit(&examples, &|at, kind| first[at][kind] > ranked[KEPT], uses.len());

    let mut lines = BTreeMap::<(&str, u8), String>::new();
    for ([one, other], at) in numbers {
        for (kind, weight) in KINDS.iter().zip(weights[at]).filter(|(_, weight)| *weight >= 0.3) {
            *lines.entry((kind.key, (weight * 2.5).round() as u8 * 2)).or_default() +=
                &format!("\t{}", [one, other].join(" ").trim());
        }
    }
    let text: String = lines.iter().map(|((kind, weight), features)| format!("{kind}\t{weight}{features}\n")).collect();
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(VOTES, &text).unwrap();
    }
    assert!(std::fs::read_to_string(VOTES).unwrap() == text, "{VOTES} is out of date");
}
