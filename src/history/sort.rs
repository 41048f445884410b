//! The order of the results table.

use std::cmp::Ordering;

use super::{History, sorted_indices};
use crate::run::{Kind, Run};
use crate::text::{fold_case, head};
use crate::verdict::BadgeKind;

/// Values that agree this far keep their order.
const COMPARED_BYTES: usize = 200;

/// A column and a direction, written `time`, `badge` or `field:<key>`, with a leading `-` for descending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sort {
    pub column: String,
    pub descending: bool,
}

impl Sort {
    /// Blank text is the log's own order, newest first.
    pub fn parse(text: &str) -> Self {
        let text = if text.is_empty() { "-time" } else { text };
        Self { column: text.strip_prefix('-').unwrap_or(text).into(), descending: text.starts_with('-') }
    }

    /// The sort that a click on a column's heading gives.
    pub fn after_choosing(&self, column: &str) -> String {
        match (self.column == column && !self.descending, column) {
            (true, "time") => String::new(),
            (true, _) => ["-", column].concat(),
            (false, _) => column.into(),
        }
    }
}

/// The text tells apart integers that are too long for a float.
type Key = (Kind, f64, String);

/// Sorts runs, reading each one's value only once.
#[derive(Debug, Default)]
pub struct Sorter {
    column: String,
    /// By serial number, each with the revision that it was read from.
    keys: Vec<(u32, Option<Key>)>,
}

impl Sorter {
    /// `positions`, which come newest first, in the order asked for. Runs without a value go last either way.
    pub fn sorted(&mut self, history: &History, positions: &[usize], sort: &Sort) -> Vec<usize> {
        if sort.column == "time" {
            return if sort.descending { positions.into() } else { positions.iter().rev().copied().collect() };
        }
        if self.column != sort.column {
            *self = Self { column: sort.column.clone(), keys: Vec::new() };
        }
        self.keys.resize(history.len(), (0, None));
        let entries = || positions.iter().filter_map(|position| history.entries().get(*position));
        for entry in entries() {
            if let Some(cached) = self.keys.get_mut(entry.serial).filter(|cached| cached.0 != entry.revision) {
                *cached = (entry.revision, key(&entry.run, &sort.column));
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

fn key(run: &Run, column: &str) -> Option<Key> {
    let Some(field) = column.strip_prefix("field:") else {
        return (column == "badge").then(|| (Kind::Number, f64::from(BadgeKind::of(run) as u8), String::new()));
    };
    let value = run.task().own_payload().get(field).present()?;
    let text = natural(&fold_case(head(&value.display(), COMPARED_BYTES)));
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
