//! Finding a phrase, whatever its case.

use std::ops::Range;

use memchr::memmem::Finder;
use unicase::UniCase;

use super::one_line;

/// Unicode case folding, with Turkish dotted and dotless i taken as `i`.
pub fn fold_case(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    UniCase::unicode(text.replace(['İ', 'ı'], "i")).to_folded_case()
}

/// What the user typed in the search box.
#[derive(Clone, Debug)]
pub struct Query(Finder<'static>);

impl Query {
    /// `None` for blank text, which narrows nothing.
    pub fn new(text: &str) -> Option<Self> {
        let phrase = fold_case(&one_line(text));
        (!phrase.is_empty()).then(|| Self(Finder::new(&phrase).into_owned()))
    }

    /// Whether the phrase occurs in text that has been through [`fold_case`].
    pub fn is_in_folded(&self, folded: &str) -> bool {
        self.0.find(folded.as_bytes()).is_some()
    }

    /// The byte ranges of the first `most` matches in `text`, on character boundaries.
    pub fn matches(&self, text: &str, most: usize) -> Vec<Range<usize>> {
        let folded = fold_case(text);
        let mut found: Vec<Range<usize>> = Vec::new();
        // Folding changes lengths (ß becomes ss), so walk both texts in step.
        let mut characters = text.chars().peekable();
        let (mut at, mut folded_at) = (0, 0);
        let mut advance = |to: usize, round_up: bool| {
            while let Some(&c) = characters.peek() {
                let width = if c.is_ascii() { 1 } else { fold_case(c.encode_utf8(&mut [0; 4])).len() };
                if folded_at + if round_up { 1 } else { width } > to {
                    break;
                }
                characters.next();
                at += c.len_utf8();
                folded_at += width;
            }
            at
        };
        for start in self.0.find_iter(folded.as_bytes()).take(most) {
            found.push(advance(start, false)..advance(start + self.0.needle().len(), true));
        }
        found.retain(|range| !range.is_empty());
        found
    }
}

impl PartialEq for Query {
    fn eq(&self, other: &Self) -> bool {
        self.0.needle() == other.0.needle()
    }
}
