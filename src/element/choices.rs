//! Attributes that take one of a few words.

use crate::history::UnknownName;
use crate::run::is_spelling_of;
use crate::state::{Actions, Theme};

pub(super) fn theme(text: &str) -> Result<Theme, UnknownName> {
    use Theme::{Auto, Dark, Light};
    named(text, [("", Auto), ("auto", Auto), ("system", Auto), ("light", Light), ("dark", Dark)])
}

pub(super) fn actions(text: &str) -> Result<Actions, UnknownName> {
    let mut it = Actions::default();
    for word in text.split([' ', ',', '\t', '\n']).filter(|word| !word.is_empty()) {
        *named(word, [("cancel", &mut it.cancel), ("rerun", &mut it.rerun), ("debug", &mut it.debug)])? = true;
    }
    Ok(it)
}

fn named<T, const N: usize>(word: &str, known: [(&str, T); N]) -> Result<T, UnknownName> {
    let found = known.into_iter().find(|(name, _)| is_spelling_of(word, name));
    found.map(|(_, it)| it).ok_or_else(|| UnknownName(word.into()))
}
