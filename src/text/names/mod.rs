//! The things that a text names, each under a key that is the same however it is written.

mod chunks;
mod company;
mod listed;
mod name;
mod spelling;

use chunks::{chunks, is_followed};
use company::in_company;
use listed::is;
#[cfg(test)]
pub use listed::is_service;
pub use name::{Name, Shape};
use spelling::by_itself;

pub fn names(text: &str) -> Vec<Name> {
    let (chunks, mut names, mut at) = (chunks(text), Vec::new(), 0);
    while let Some(rest @ [first, ..]) = chunks.get(at..) {
        let previous = at.checked_sub(1).and_then(|at| chunks.get(at)).map_or("", |it| &it.lower);
        let (shape, key, length) = match by_itself(first, previous) {
            Some((shape, key)) => (shape, key, 1),
            None => in_company(rest, previous),
        };
        let end = rest.get(length - 1).map_or(0, |last| last.start + last.text.len());
        let is_typed = is("before", previous) || is_followed(rest, length, "thing");
        let is_actor = (is("actor", previous) || first.lower.ends_with("-bot") || first.lower.ends_with("-agent"))
            && matches!(shape, Shape::Code | Shape::Noun);
        names.extend((!key.is_empty() && !is_actor).then_some(Name { span: first.start..end, shape, key, is_typed }));
        at += length;
    }
    names
}
