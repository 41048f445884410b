//! Custom fields as a flat list that a person can read.

use super::{Json, Kind, Task};

/// Anything nested deeper is shown as JSON.
const MAX_DEPTH: usize = 3;

/// One value and its path, such as `issues[0].title`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact<'a> {
    pub path: String,
    pub value: Json<'a>,
}

/// The first `most` values among a task's custom fields, and how many more there are.
pub fn facts<'a>(task: &Task<'a>, most: usize) -> (Vec<Fact<'a>>, usize) {
    let mut list = List { facts: Vec::new(), most, left_out: 0 };
    task.each_custom_field(&mut |key, value| list.add(key, value, 0));
    (list.facts, list.left_out)
}

struct List<'a> {
    facts: Vec<Fact<'a>>,
    most: usize,
    left_out: usize,
}

impl<'a> List<'a> {
    fn add(&mut self, path: &str, value: Json<'a>, depth: usize) {
        if self.facts.len() >= self.most {
            self.left_out += 1;
            return;
        }
        let before = self.facts.len();
        // A list of plain values reads better on one line.
        let has_objects = value.kind() != Kind::Array || value.raw().contains('{');
        if depth < MAX_DEPTH && has_objects {
            value.each_field(&mut |key, value| self.add(&[path, ".", key].concat(), value, depth + 1));
            let mut index = 0;
            value.each_item(&mut |item| {
                self.add(&format!("{path}[{index}]"), item, depth + 1);
                index += 1;
            });
        }
        if self.facts.len() == before {
            self.facts.push(Fact { path: path.into(), value });
        }
    }
}
