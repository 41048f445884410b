//! The message in a structured error.
//!
//! No parser will do: the service cuts bodies short, and scripts print JSON, Python and JavaScript values and logfmt.

use std::borrow::Cow;

use crate::run::Json;

const MESSAGE_KEYS: [&str; 17] = [
    "message",
    "msg",
    "event",
    "error",
    "errors",
    "err",
    "error_description",
    "error_message",
    "errorMessage",
    "errorMessages",
    "description",
    "detail",
    "reason",
    "title",
    "field",
    "loc",
    "needed",
];

#[derive(Default)]
pub(super) struct Fields {
    pub messages: Vec<String>,
    /// A log entry's.
    pub level: Option<String>,
    pub status: Option<String>,
}

impl Fields {
    pub fn read(text: &str) -> Self {
        let (mut fields, mut rest, mut key, mut previous, mut is_in_list) = (Self::default(), text, "", "", false);
        while let Some(first) = rest.chars().next() {
            let (token, after) = rest.split_at_checked(token_length(rest)).unwrap_or((rest, ""));
            let is_key = after.starts_with(':') || after.starts_with('=');
            match first {
                ':' | '=' => key = previous,
                '[' => is_in_list = true,
                ']' | '{' => (key, is_in_list) = ("", false),
                _ if is_key => previous = unquoted(token),
                '"' | '\'' | '0'..='9' | 'a'..='z' | 'A'..='Z' => {
                    fields.add(key, token, is_in_list);
                    key = if is_in_list { key } else { "" };
                }
                _ => {}
            }
            rest = after;
        }
        fields
    }

    fn add(&mut self, key: &str, token: &str, is_in_list: bool) {
        let value = unquoted(token);
        match key {
            "level" | "levelname" | "severity" | "lvl" => self.level = Some(value.to_ascii_lowercase()),
            "status" | "code" | "statusCode" | "status_code" if value.len() == 3 => self.status = Some(value.into()),
            _ if value.len() < token.len() && (MESSAGE_KEYS.contains(&key) || key == "path" && is_in_list) => {
                let decoded = Json::parse(token).ok().and_then(Json::as_str);
                self.messages.push(decoded.map_or_else(|| value.replace("\\n", "\n"), Cow::into_owned));
            }
            _ => {}
        }
    }
}

/// Of a string with its quotes, a word or one character.
fn token_length(text: &str) -> usize {
    let (mut characters, mut is_escaped) = (text.char_indices(), false);
    let first = characters.next().map_or(' ', |(_, first)| first);
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    for (at, c) in characters {
        match first {
            '"' | '\'' if c == first && !is_escaped => return at + 1,
            '"' | '\'' if c != '\n' => is_escaped = c == '\\' && !is_escaped,
            _ if is_word(first) && is_word(c) => {}
            _ => return at,
        }
    }
    text.len()
}

fn unquoted(token: &str) -> &str {
    let quote = token.get(..1).filter(|it| matches!(*it, "\"" | "'"));
    quote.and_then(|quote| token.get(1..).map(|rest| rest.strip_suffix(quote).unwrap_or(rest))).unwrap_or(token)
}
