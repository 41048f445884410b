//! The order of the results table.

use std::cmp::Ordering;

use super::entry::Entry;
use super::order::sort_indices;
use super::{History, Sort, SortKey};
use crate::run::{Json, Kind, Run};
use crate::text::{fold, head};
use crate::verdict::BadgeKind;

/// Values that agree this far keep their order.
const COMPARED_BYTES: usize = 200;

/// The text tells apart integers that are too long for a float.
type Key = (Kind, f64, String);

/// Keeps runs in order as they are added, reading each one's value only once.
#[derive(Debug, Default)]
pub(super) struct Sorter {
    sort: Sort,
    positions: Vec<usize>,
    /// For each position, its index among those.
    indices: Vec<Option<usize>>,
    /// By serial number, each with the revision that it was read from.
    keys: Vec<(u32, Option<Key>)>,
}

impl Sorter {
    /// Forgets the runs from a position on.
    pub fn rewind(&mut self, sort: &Sort, position: usize) {
        if std::mem::replace(&mut self.sort, sort.clone()).key != sort.key {
            self.keys.clear();
        }
        self.positions.retain(|it| *it < position);
    }

    /// Runs are added newest first, which is the order that ties keep.
    pub fn add(&mut self, position: usize, entry: &Entry) {
        self.keys.resize(self.keys.len().max(entry.serial + 1), (0, None));
        if let Some(known) = self.keys.get_mut(entry.serial).filter(|known| known.0 != entry.revision) {
            *known = (entry.revision, key(&entry.run, &self.sort.key));
        }
        self.positions.push(position);
    }

    /// Puts the runs that were added in their places. Those without a value go last either way.
    pub fn settle(&mut self, history: &History) {
        let key_at = |position: usize| self.keys.get(history.entries().get(position)?.serial)?.1.as_ref();
        sort_indices(&mut self.positions, &|a, b| match (key_at(a), key_at(b)) {
            _ if self.sort.key == SortKey::Time => b.cmp(&a),
            (Some(a), Some(b)) => {
                let (first, second) = if self.sort.descending { (b, a) } else { (a, b) };
                a.0.cmp(&b.0).then(first.partial_cmp(second).unwrap_or(Ordering::Equal))
            }
            (a, b) => b.is_some().cmp(&a.is_some()),
        });
        self.indices = vec![None; if self.positions.is_empty() { 0 } else { history.len() }];
        for (index, position) in self.positions.iter().enumerate() {
            self.indices.get_mut(*position).into_iter().for_each(|slot| *slot = Some(index));
        }
    }

    pub fn positions(&self) -> &[usize] {
        &self.positions
    }

    pub fn index_of(&self, position: usize) -> Option<usize> {
        *self.indices.get(position)?
    }
}

fn key(run: &Run, column: &SortKey) -> Option<Key> {
    let SortKey::Field(field) = column else {
        return Some((Kind::Number, f64::from(BadgeKind::of(run) as u8), String::new()));
    };
    let value = run.task().own_payload().get(field).present()?;
    let text = fold(head(&value.display(), COMPARED_BYTES));
    let number = number_in(&text);
    Some((if number.is_some() { Kind::Number } else { value.kind() }, number.unwrap_or_default(), natural(&text)))
}

/// Models send numbers as text too: `1.25`, `-$20.00`, `1,200 €` or `12%`.
fn number_in(text: &str) -> Option<f64> {
    // A comma anywhere else may be a decimal one.
    let parts_thousands =
        text.split(',').skip(1).all(|group| group.bytes().take_while(u8::is_ascii_digit).count() == 3);
    let digits: String = text.trim_start_matches('+').chars().filter(|c| !"$€£¥₹%, ".contains(*c)).collect();
    Json::parse(&digits).ok().filter(|_| parts_thousands)?.as_number()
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
