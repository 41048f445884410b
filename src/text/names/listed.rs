//! The word lists of `listed.txt`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// Each word under its heading, with the first of its spellings.
static LISTED: LazyLock<FxHashMap<[&str; 2], &str>> = LazyLock::new(|| {
    let (mut listed, mut heading) = (FxHashMap::default(), "");
    for line in include_str!(concat!(env!("OUT_DIR"), "/listed.txt")).lines() {
        heading = line.strip_prefix('[').and_then(|it| it.strip_suffix(']')).unwrap_or(heading);
        for spellings in line.split(' ') {
            let first = spellings.split_once('/').map_or(spellings, |(first, _)| first);
            spellings.split('/').for_each(|word| _ = listed.insert([heading, word], first));
        }
    }
    listed
});

#[cfg(test)]
pub fn is_service(stem: &str) -> bool {
    LISTED.keys().any(|[heading, word]| *heading == "service" && crate::text::stem(word) == stem)
}

pub(super) fn listed<'a>(heading: &'a str, word: &'a str) -> Option<&'a str> {
    LISTED.get(&[heading, word]).copied()
}

pub(super) fn is(heading: &str, word: &str) -> bool {
    listed(heading, word).is_some()
}
