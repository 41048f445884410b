//! Our own words, in each language. The texts are in `locales/`.

use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;

use crate::run::Json;

macro_rules! languages {
    ($($language:literal),*) => {
        /// The languages that have a catalogue. All but English are machine-translated.
        pub const LANGUAGES: &[&str] = &[$($language),*];

        pub fn bundled_json(language: &str) -> &'static str {
            match language {
                $($language => include_str!(concat!("../../locales/", $language, ".json")),)*
                _ => "{}",
            }
        }
    };
}

languages!("ar", "ca", "de", "en", "es", "fr", "it", "ja", "ko-KR", "no", "pt", "tr", "uk", "zh-CN", "zh-TW");

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::from_json(include_str!("../../locales/en.json")));

/// The entry of [`LANGUAGES`] that serves a language tag, or `en`.
pub fn language_of(tag: &str) -> &'static str {
    let tag = tag.trim().to_ascii_lowercase();
    let subtags: Vec<&str> = tag.split(['-', '_']).collect();
    let is_traditional = subtags.iter().any(|it| matches!(*it, "hant" | "tw" | "hk" | "mo"));
    match subtags.first().copied().unwrap_or_default() {
        "zh" if is_traditional && !subtags.contains(&"hans") => "zh-TW",
        "nb" | "nn" => "no",
        primary => LANGUAGES.iter().find(|it| it.split('-').next() == Some(primary)).unwrap_or(&"en"),
    }
}

/// Every string of ours in one language. Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Catalogue(Arc<FxHashMap<String, String>>);

impl Catalogue {
    pub fn english() -> Self {
        ENGLISH.clone()
    }

    /// The catalogue for a language tag. Calling this compiles all the languages into the program.
    ///
    /// ```
    /// use agent_activity_log::{BadgeKind, Catalogue};
    ///
    /// assert_eq!(BadgeKind::Blocked.label(&Catalogue::bundled("de-AT")), "Blockiert");
    /// ```
    pub fn bundled(tag: &str) -> Self {
        Self::from_json(bundled_json(language_of(tag)))
    }

    /// Reads a file of `locales/`. Whatever it lacks is given in English.
    pub fn from_json(text: &str) -> Self {
        let mut messages = FxHashMap::default();
        Json::parse(text).unwrap_or(Json::NULL).each_field(&mut |key, message| {
            messages.insert(key.to_owned(), message.display().into_owned());
        });
        Self(Arc::new(messages))
    }

    pub fn get(&self, key: &str) -> &str {
        self.0.get(key).or_else(|| ENGLISH.0.get(key)).map_or("", String::as_str)
    }

    /// A message with its `{placeholders}` filled. Braces in the values are left alone.
    pub fn format(&self, key: &str, values: &[(&str, &str)]) -> String {
        let mut out = String::new();
        for piece in self.get(key).split('{') {
            let (name, rest) = piece.split_once('}').unwrap_or(("", piece));
            out.extend([values.iter().find(|(it, _)| *it == name).map_or("", |(_, value)| *value), rest]);
        }
        out
    }

    /// The key of a counted message for a plural category such as `one` or `few`.
    pub fn plural_key(&self, key: &str, category: &str) -> String {
        let exact = [key, ".", category].concat();
        if self.0.contains_key(&exact) { exact } else { [key, ".other"].concat() }
    }
}

impl Default for Catalogue {
    fn default() -> Self {
        Self::english()
    }
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
