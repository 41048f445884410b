//! The order of the results table.

use std::cmp::Ordering;

use super::order::sorted_indices;
use super::{History, Sort, SortKey};
use crate::run::{Kind, Run};
use crate::text::{fold, head};
use crate::verdict::BadgeKind;

/// Values that agree this far keep their order.
const COMPARED_BYTES: usize = 200;

/// The text tells apart integers that are too long for a float.
type Key = (Kind, f64, String);

/// Sorts runs, reading each one's value only once.
#[derive(Debug, Default)]
pub struct Sorter {
    key: SortKey,
    /// By serial number, each with the revision that it was read from.
    keys: Vec<(u32, Option<Key>)>,
}

impl Sorter {
    /// `positions`, which come newest first, in the order asked for. Runs without a value go last either way.
    pub fn sorted(&mut self, history: &History, positions: &[usize], sort: &Sort) -> Vec<usize> {
        if sort.key == SortKey::Time {
            return if sort.descending { positions.into() } else { positions.iter().rev().copied().collect() };
        }
        if self.key != sort.key {
            *self = Self { key: sort.key.clone(), keys: Vec::new() };
        }
        self.keys.resize(history.serials, (0, None));
        let entries = || positions.iter().filter_map(|position| history.entries().get(*position));
        for entry in entries() {
            if let Some(cached) = self.keys.get_mut(entry.serial).filter(|cached| cached.0 != entry.revision) {
                *cached = (entry.revision, key(&entry.run, &sort.key));
            }
        }
        let keys: Vec<Option<&Key>> = entries().map(|entry| self.keys.get(entry.serial)?.1.as_ref()).collect();
        let order = sorted_indices(keys.len(), &|a, b| match (keys.get(a), keys.get(b)) {
            (Some(Some(a)), Some(Some(b))) => {
                let (first, second) = if sort.descending { (b, a) } else { (a, b) };
                a.0.cmp(&b.0).then(first.partial_cmp(second).unwrap_or(Ordering::Equal))
            }
            (a, b) => matches!(b, Some(Some(_))).cmp(&matches!(a, Some(Some(_)))),
        });
        order.into_iter().filter_map(|index| positions.get(index).copied()).collect()
    }
}

fn key(run: &Run, column: &SortKey) -> Option<Key> {
    let SortKey::Field(field) = column else {
        return Some((Kind::Number, f64::from(BadgeKind::of(run) as u8), String::new()));
    };
    let value = run.task().own_payload().get(field).present()?;
    let text = natural(&fold(head(&value.display(), COMPARED_BYTES)));
    Some((value.kind(), value.as_number().unwrap_or_default(), text))
}

/// Puts its length before each number in a text, so that `pull/9` sorts before `pull/10`.
fn natural(text: &str) -> String {
    let mut out = String::new();
    for piece in text.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let digits = piece.bytes().take_while(u8::is_ascii_digit).count();
        if digits > 0 {
            out.extend(['0', char::from(u8::try_from(digits).unwrap_or(u8::MAX))]);
        }
        out.push_str(piece);
    }
    out
}
