//! The words of a line that stay the same from run to run.

use crate::text::{fold_case, head, is_number};

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const DAYS: [&str; 9] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday", "am", "pm"];

pub(super) fn signature(line: &str) -> String {
    let (mut words, mut previous) = (String::new(), "");
    for chunk in line.split(' ').map(without_passing_parts) {
        if std::mem::replace(&mut previous, chunk).eq_ignore_ascii_case("id:") {
            continue;
        }
        // ASCII words are kept whole, so that an id goes as one. Other scripts may not use spaces, so they go by letter.
        let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
        for piece in chunk.split_inclusive(|c| !is_word(c)) {
            let word = piece.trim_end_matches(|c| !is_word(c));
            // "1 contact" and "3 contacts" are one cause.
            words.push_str(lasting_part(word).trim_end_matches('s'));
            words.extend(piece.chars().next_back().filter(|c| !c.is_ascii() && !is_other_digit(*c)));
        }
        // An address says which server it was, and so does a port, unless it is one of the high ones that are lent out.
        let (host, port) = chunk.split_once(':').unwrap_or((chunk, ""));
        if host == "localhost" || (host.split('.').count() == 4 && host.split('.').all(is_number)) {
            words.extend([host, if port.len() < 5 { port } else { "" }]);
        }
    }
    fold_case(&words)
}

/// Without a URL's query, a temporary folder or somebody's address.
fn without_passing_parts(chunk: &str) -> &str {
    match chunk.split_once('?') {
        Some((path, _)) => path,
        None if chunk.contains("/tmp") => chunk.rsplit_once('/').map_or("", |(_, file)| file),
        None if chunk
            .split_once('@')
            .is_some_and(|(name, host)| name.len() > 2 && name != "git" && host.contains('.'))
            && !chunk.contains('/') =>
        {
            ""
        }
        None => chunk,
    }
}

fn lasting_part(word: &str) -> &str {
    if !varies(word) {
        return word;
    }
    // `orders_2027-01-04` is the same file each day, and `req_a1b2` is no less like the next request.
    word.split_once(['_', '-']).map(|(first, _)| first).filter(|first| !varies(first)).unwrap_or_default()
}

fn varies(word: &str) -> bool {
    if word.bytes().any(|byte| byte.is_ascii_digit()) {
        // `s3_bucket`, `API_KEY_2`, `TS2322` and `OAuth2Error` are names, and `REQ_48213` and `job_a1b2` are ids.
        let is_constant = !word.bytes().any(|byte| byte.is_ascii_lowercase());
        let is_name_part = |part: &str| match part.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "" => is_constant && part.len() <= 2,
            stem => part.len() - stem.len() <= 4 && stem.bytes().all(|byte| byte.is_ascii_alphabetic()),
        };
        let is_code = is_constant && !word.starts_with('T') || word.starts_with("TS");
        let is_key = (word.contains('_') || is_code && word.len() > 2) && word.split('_').all(is_name_part);
        return !(is_key || word.ends_with("Error") || word.ends_with("Exception"));
    }
    let is_hex = |part: &str| part.len() >= 6 && part.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_date = |name: &&str| {
        (word.len() == name.len() || word.len() == 3) && word.eq_ignore_ascii_case(head(name, word.len()))
    };
    word.split(['-', '_']).any(is_hex) || MONTHS.iter().chain(&DAYS).any(is_date)
}

/// Arabic, Persian, Devanagari and full-width digits.
fn is_other_digit(c: char) -> bool {
    matches!(c, '٠'..='٩' | '۰'..='۹' | '०'..='९' | '０'..='９')
}
