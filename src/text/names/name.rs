//! A thing that a text names.

use std::ops::Range;

use crate::text::{head, is_letter};

const NAME_BYTES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// `HUBSPOT_API_KEY`
    Variable,
    /// A listed one: `HubSpot`
    Service,
    /// Any other with a capital: `Vendor Contracts`
    Proper,
    /// `api.hubspot.com`
    Host,
    /// `#482`, `order 8841`, `OPS-12`
    Number,
    /// `test_checkout_total`
    Test,
    /// `acme/billing`, `orders.csv`, `#support`
    Path,
    /// `region_code`, `etl-02`, or anything short in quotes
    Code,
    /// The `billing` of "the billing repo"
    Noun,
    Word,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub span: Range<usize>,
    pub shape: Shape,
    pub key: String,
    /// Whether a word beside it says what it is, as in "branch develop".
    pub is_typed: bool,
}

impl Name {
    /// Its shape and its text, without the rest of a URL or the file that a test is in.
    pub fn shown(&self, text: &str) -> (Shape, String) {
        let whole = text.get(self.span.clone()).unwrap_or_default();
        let bare = match self.shape {
            Shape::Host => host_of(whole),
            Shape::Test => whole.rsplit_once(':').map_or(whole, |(_, test)| test),
            _ => whole,
        };
        (self.shape, head(bare, NAME_BYTES).into())
    }
}

pub(super) fn host_of(address: &str) -> &str {
    address.split_once("://").map_or(address, |(_, rest)| rest).split(['/', ':', '\'']).next().unwrap_or_default()
}

/// Letters and digits, without the dates and ids in a name.
pub(super) fn key_of(name: &str) -> String {
    let is_dated = |word: &str| word.bytes().filter(u8::is_ascii_digit).count() >= 4;
    name.split(|c: char| !is_letter(c)).take_while(|word| !is_dated(word)).collect()
}
