//! JSON values that stay as the text that was sent.
//!
//! A parsed tree would round long integers, stop at deep nesting and cost memory for fields that nobody opens.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

/// Pretty printing stops indenting here, so that deep nesting stays on screen.
const MAX_INDENT: usize = 8;

/// The text of one valid JSON value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Json<'a>(&'a str);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Boolean,
    Number,
    String,
    Array,
    Object,
    Null,
}

impl<'a> Json<'a> {
    pub const NULL: Json<'static> = Json("null");

    pub fn parse(text: &'a str) -> serde_json::Result<Self> {
        serde_json::from_str(text)
    }

    /// For text that has already been through [`Json::parse`].
    pub(crate) fn trusted(text: &'a str) -> Self {
        Self(text)
    }

    pub fn raw(self) -> &'a str {
        self.0
    }

    pub fn kind(self) -> Kind {
        match self.0.as_bytes().first() {
            Some(b'"') => Kind::String,
            Some(b'{') => Kind::Object,
            Some(b'[') => Kind::Array,
            Some(b't' | b'f') => Kind::Boolean,
            Some(b'n') | None => Kind::Null,
            Some(_) => Kind::Number,
        }
    }

    /// The value, unless it is `null`.
    pub fn present(self) -> Option<Self> {
        (self.kind() != Kind::Null).then_some(self)
    }

    pub fn as_bool(self) -> Option<bool> {
        (self.kind() == Kind::Boolean).then_some(self.0 == "true")
    }

    pub fn as_number(self) -> Option<f64> {
        (self.kind() == Kind::Number).then(|| serde_json::from_str(self.0).ok())?
    }

    pub fn as_str(self) -> Option<Cow<'a, str>> {
        let content = self.0.strip_prefix('"')?.strip_suffix('"')?;
        if memchr::memchr(b'\\', content.as_bytes()).is_none() {
            return Some(Cow::Borrowed(content));
        }
        // As bytes, because JavaScript strings can hold half a surrogate pair and Rust's cannot.
        serde_json::Deserializer::from_str(self.0).deserialize_bytes(Unescape).ok().map(Cow::Owned)
    }

    /// A string with something in it.
    pub fn as_text(self) -> Option<Cow<'a, str>> {
        self.as_str().filter(|text| !text.trim().is_empty())
    }

    /// A string's content, or any other value as it was sent.
    pub fn display(self) -> Cow<'a, str> {
        self.as_str().unwrap_or(Cow::Borrowed(self.0))
    }

    /// Text, or the digits of a number: ids and codes come as either.
    pub fn as_label(self) -> Option<Cow<'a, str>> {
        if self.kind() == Kind::Number { Some(Cow::Borrowed(self.0)) } else { self.as_text() }
    }

    /// The JSON object that a string holds, if it holds one.
    pub(super) fn unquoted_object(self) -> Option<String> {
        let text = self.as_str()?;
        Json::parse(&text).ok().filter(|json| json.kind() == Kind::Object).map(|json| json.raw().into())
    }

    /// Visits an object's fields in the order sent. Other values have none.
    pub fn each_field(self, visit: &mut dyn FnMut(&str, Json<'a>)) {
        if self.kind() == Kind::Object {
            // The text is valid JSON and nothing is decoded, so this cannot fail.
            let _ = serde_json::Deserializer::from_str(self.0).deserialize_map(Fields(visit));
        }
    }

    /// Visits an array's items. Other values have none.
    pub fn each_item(self, visit: &mut dyn FnMut(Json<'a>)) {
        if self.kind() == Kind::Array {
            let _ = serde_json::Deserializer::from_str(self.0).deserialize_seq(Items(visit));
        }
    }

    /// One field of an object, or `null`.
    pub fn get(self, name: &str) -> Json<'a> {
        let [value] = self.pick([name]);
        value
    }

    /// Several fields of an object in one pass, with `null` for those that are absent.
    pub fn pick<const N: usize>(self, names: [&str; N]) -> [Json<'a>; N] {
        let mut values = [Json::NULL; N];
        self.pick_into(&names, &mut values);
        values
    }

    fn pick_into(self, names: &[&str], values: &mut [Json<'a>]) {
        self.each_field(&mut |key, value| {
            if let Some(slot) = names.iter().position(|name| *name == key).and_then(|index| values.get_mut(index)) {
                *slot = value;
            }
        });
    }

    /// The value's text with every string in it decoded. It is for reading, and is no longer JSON.
    pub fn unescaped(self) -> String {
        let mut out = String::new();
        let mut rest = self.0;
        while let Some((before, from_quote)) = rest.find('"').and_then(|at| rest.split_at_checked(at)) {
            let Ok(string) = Json::deserialize(&mut serde_json::Deserializer::from_str(from_quote)) else { break };
            out.extend([before, &string.display()]);
            rest = from_quote.get(string.0.len()..).unwrap_or_default();
        }
        out + rest
    }

    /// The value with one member to a line, stopping soon after `bytes`.
    pub fn pretty(self, bytes: usize) -> String {
        let mut out = String::new();
        let (mut depth, mut in_string, mut escaped, mut just_opened) = (0_usize, false, false, false);
        let new_line = |out: &mut String, depth: usize| {
            out.push('\n');
            out.push_str(&"  ".repeat(depth));
        };
        for c in self.0.chars() {
            if out.len() > bytes {
                break;
            }
            if in_string {
                (in_string, escaped) = (escaped || c != '"', !escaped && c == '\\');
            } else if c.is_ascii_whitespace() {
                continue;
            } else {
                let closes = matches!(c, '}' | ']');
                if just_opened != closes && depth <= MAX_INDENT {
                    new_line(&mut out, depth.saturating_sub(closes.into()));
                }
                just_opened = matches!(c, '{' | '[' | ',');
                depth = (depth + usize::from(matches!(c, '{' | '['))).saturating_sub(closes.into());
                in_string = c == '"';
            }
            out.push(c);
            if c == ':' && !in_string {
                out.push(' ');
            }
        }
        out
    }
}

/// Text as a JSON string.
pub fn quote(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

/// A JSON object from names and values that are already JSON.
pub fn object(fields: &[(&str, &str)]) -> String {
    let mut out = String::from("{");
    for (name, value) in fields {
        out.extend([if out.len() > 1 { "," } else { "" }, &quote(name), ":", value]);
    }
    out + "}"
}

impl Default for Json<'_> {
    fn default() -> Self {
        Json::NULL
    }
}

impl<'de> Deserialize<'de> for Json<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <&RawValue>::deserialize(deserializer).map(|raw| Self(raw.get()))
    }
}

struct Fields<'v, 'a>(&'v mut dyn FnMut(&str, Json<'a>));

impl<'de> Visitor<'de> for Fields<'_, 'de> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some((key, value)) = map.next_entry::<Json<'de>, Json<'de>>()? {
            (self.0)(&key.display(), value);
        }
        Ok(())
    }
}

pub(super) struct Items<'v, 'a>(pub &'v mut dyn FnMut(Json<'a>));

impl<'de> Visitor<'de> for Items<'_, 'de> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            (self.0)(item);
        }
        Ok(())
    }
}

struct Unescape;

impl Visitor<'_> for Unescape {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
        // Half a pair comes as three invalid bytes, the first of them 0xED.
        let pieces =
            bytes.utf8_chunks().flat_map(|it| [it.valid(), if it.invalid() == [0xED] { "\u{fffd}" } else { "" }]);
        Ok(str::from_utf8(bytes).map_or_else(|_| pieces.collect(), String::from))
    }
}
