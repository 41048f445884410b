//! What the user is looking at. The attributes, the `activity-change` event and the URL are this one value.

use std::fmt;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Criteria, Filter};
use crate::run::{is_spelling_of, letters};
use crate::text::Query;
use crate::verdict::{BadgeKind, Catalogue, CauseId};

/// ```
/// use agent_activity_log::{Filter, Tab, View};
///
/// let view: View = serde_json::from_str(r#"{"filter": "attention", "view": "results"}"#)?;
/// assert_eq!(view, View { filter: Filter::attention(), tab: Tab::Results, ..View::default() });
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub filter: Filter,
    pub query: String,
    pub cause: Option<CauseId>,
    pub tab: Tab,
    /// The order of the results.
    pub sort: Sort,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Log,
    Results,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sort {
    pub key: SortKey,
    pub descending: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum SortKey {
    #[default]
    Time,
    Badge,
    /// A custom field.
    Field(String),
}

/// A word that names nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName(pub String);

impl View {
    /// Each part as text, under the name that its attribute has.
    pub fn to_pairs(&self) -> [(&'static str, String); 5] {
        [
            ("filter", self.filter.to_string()),
            ("query", self.query.clone()),
            ("cause", self.cause.map(CauseId::key).unwrap_or_default()),
            ("view", if self.tab == Tab::Results { "results" } else { "log" }.into()),
            ("sort", self.sort.to_string()),
        ]
    }

    /// Sets the part that [`View::to_pairs`] gives this name. Blank text is its default.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), UnknownName> {
        let (word, unknown) = (text.trim(), || UnknownName(text.trim().into()));
        match name {
            "filter" => self.filter = word.parse()?,
            "query" => self.query = text.into(),
            "cause" if word.is_empty() => self.cause = None,
            "cause" => self.cause = Some(CauseId::parse(word).ok_or_else(unknown)?),
            "view" if word.is_empty() || is_spelling_of(word, "log") => self.tab = Tab::Log,
            "view" if is_spelling_of(word, "results") => self.tab = Tab::Results,
            "sort" => self.sort = word.parse()?,
            _ => return Err(unknown()),
        }
        Ok(())
    }

    pub(crate) fn criteria(&self, words: &Catalogue) -> Criteria {
        Criteria { filter: self.filter, query: Query::new(&self.query), cause: self.cause, words: words.clone() }
    }

    /// The log is always in time order.
    pub(crate) fn order(&self) -> Sort {
        if self.tab == Tab::Results { self.sort.clone() } else { Sort::default() }
    }

    pub(crate) fn clear_criteria(&mut self) {
        (self.filter, self.query, self.cause) = Default::default();
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.to_pairs())
    }
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let given = std::collections::BTreeMap::<String, Option<String>>::deserialize(deserializer)?;
        let mut view = Self::default();
        for (name, _) in Self::default().to_pairs() {
            view.set(name, given.get(name).and_then(Option::as_deref).unwrap_or_default()).map_err(D::Error::custom)?;
        }
        Ok(view)
    }
}

/// Badge keys or `attention`, separated by spaces or commas, in any obvious spelling.
impl FromStr for Filter {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let named = |word: &str| {
            let badge = BadgeKind::ALL.into_iter().find(|badge| letters(badge.key()).eq(letters(word)));
            let others = [
                ("attention", Self::attention()),
                ("needsattention", Self::attention()),
                ("review", Self::only(BadgeKind::NeedsReview)),
                ("success", Self::only(BadgeKind::Successful)),
                ("partialsuccess", Self::only(BadgeKind::Partial)),
                ("canceled", Self::only(BadgeKind::Cancelled)),
                // Alone, and as the first word of "needs review".
                ("all", Self::default()),
                ("needs", Self::default()),
            ];
            let other = || others.into_iter().find(|(name, _)| is_spelling_of(word, name)).map(|(_, filter)| filter);
            badge.map(Self::only).or_else(other).ok_or_else(|| UnknownName(word.into()))
        };
        let mut words = text.split([' ', ',', '\t', '\n']).filter(|word| !word.is_empty());
        words.try_fold(Self::default(), |filter, word| Ok(filter.or(named(word)?)))
    }
}

impl fmt::Display for Filter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let attention = self.includes(Self::attention()).then_some("attention");
        let is_named =
            |badge: &BadgeKind| self.includes(Self::only(*badge)) && !(attention.is_some() && badge.needs_attention());
        let names: Vec<&str> =
            attention.into_iter().chain(BadgeKind::ALL.into_iter().filter(is_named).map(BadgeKind::key)).collect();
        f.write_str(&names.join(" "))
    }
}

/// Newest first.
impl Default for Sort {
    fn default() -> Self {
        Self { key: SortKey::Time, descending: true }
    }
}

impl Sort {
    /// The sort that a click on a column's heading gives.
    pub(crate) fn after_choosing(&self, key: SortKey) -> Self {
        Self { descending: self.key == key && !self.descending, key }
    }
}

/// `time`, `badge` or `field:<key>`, with a leading `-` for descending.
impl FromStr for Sort {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let column = text.strip_prefix('-').unwrap_or(text);
        let key = match column.strip_prefix("field:") {
            Some(field) => SortKey::Field(field.into()),
            None if text.is_empty() => return Ok(Self::default()),
            None if is_spelling_of(column, "time") => SortKey::Time,
            None if is_spelling_of(column, "badge") => SortKey::Badge,
            None => return Err(UnknownName(text.into())),
        };
        Ok(Self { key, descending: text.starts_with('-') })
    }
}

impl fmt::Display for Sort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.descending { "-" } else { "" };
        match &self.key {
            SortKey::Time if self.descending => Ok(()),
            SortKey::Time => f.write_str("time"),
            SortKey::Badge => write!(f, "{sign}badge"),
            SortKey::Field(field) => write!(f, "{sign}field:{field}"),
        }
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "“{}” is not a known name", self.0)
    }
}

impl std::error::Error for UnknownName {}
