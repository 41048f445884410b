//! The catalogues that this page has read.

use std::cell::RefCell;

use crate::verdict::{Catalogue, language_of};

thread_local! {
    static CATALOGUES: RefCell<Vec<(&'static str, Catalogue)>> = RefCell::new(vec![("en", Catalogue::english())]);
}

/// The language that a tag asks for, if its catalogue is not here yet.
pub fn missing(tag: &str) -> Option<&'static str> {
    Some(language_of(tag)).filter(|language| get(tag).0 != *language)
}

pub fn add(tag: &str, json: &str) {
    if let Some(language) = missing(tag) {
        CATALOGUES.with_borrow_mut(|all| all.push((language, Catalogue::from_json(json))));
    }
}

/// The language and the words for a tag, or else English.
pub fn get(tag: &str) -> (&'static str, Catalogue) {
    let language = language_of(tag);
    CATALOGUES
        .with_borrow(|all| all.iter().find(|(it, _)| *it == language).cloned())
        .unwrap_or(("en", Catalogue::english()))
}
