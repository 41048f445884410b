//! Text with the differences that nobody types taken out.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

/// Unicode's tables would outweigh the rest of the search, and a browser has them already.
#[cfg(all(feature = "ui", target_arch = "wasm32"))]
mod unicode {
    use js_sys::JsString;

    pub fn lower_case(text: &str) -> String {
        JsString::from(text).to_lower_case().into()
    }

    pub fn decomposed(text: &str) -> String {
        JsString::from(text).normalize("NFKD").into()
    }
}

#[cfg(not(all(feature = "ui", target_arch = "wasm32")))]
mod unicode {
    pub fn lower_case(text: &str) -> String {
        text.to_lowercase()
    }

    pub fn decomposed(text: &str) -> String {
        unicode_normalization::UnicodeNormalization::nfkd(text).collect()
    }
}

#[derive(Clone, Copy)]
enum Accents {
    Kept,
    Dropped,
}

thread_local! {
    /// What each character beyond ASCII becomes, for each choice of [`Accents`].
    static FOLDED: RefCell<[FxHashMap<String, String>; 2]> = RefCell::default();
}

/// Lower case, with `ß` as `ss` and Turkish dotted and dotless i as `i`.
pub fn fold_case(text: &str) -> String {
    by_character(text, Accents::Kept)
}

/// As a search compares it: in lower case, with no accents or Markdown marks, and with plain quotes and dashes.
pub fn fold(text: &str) -> String {
    let mut folded = by_character(text, Accents::Dropped);
    for mark in ["*", "`", "\\"] {
        if folded.contains(mark) {
            folded = folded.replace(mark, "");
        }
    }
    folded
}

fn by_character(text: &str, accents: Accents) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    FOLDED.with_borrow_mut(|[kept, dropped]| {
        let known = if matches!(accents, Accents::Kept) { kept } else { dropped };
        for character in text.split_inclusive(|_| true) {
            if let [byte] = character.as_bytes() {
                folded.push(byte.to_ascii_lowercase().into());
                continue;
            }
            if !known.contains_key(character) {
                known.insert(character.into(), fold_one(character, accents));
            }
            folded.push_str(known.get(character).map_or("", String::as_str));
        }
    });
    folded
}

fn fold_one(character: &str, accents: Accents) -> String {
    let lower = unicode::lower_case(character);
    let plain = match (&*lower, accents) {
        ("ı" | "i̇", _) => "i",
        ("ß", _) => "ss",
        ("ς", _) => "σ",
        (_, Accents::Kept) => return lower,
        ("ø", _) => "o",
        ("ł", _) => "l",
        ("đ", _) => "d",
        ("æ", _) => "ae",
        ("œ", _) => "oe",
        _ if "‘’‚ʼ´".contains(character) => "'",
        _ if "“”„«»「」".contains(character) => "\"",
        _ if "‐‑–—−".contains(character) => "-",
        _ => &unicode::lower_case(&unicode::decomposed(character)),
    };
    plain.chars().filter(|c| !is_accent(*c)).collect()
}

/// Those of Latin, Greek and Cyrillic, and Arabic's vowel marks.
fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{64b}'..='\u{65f}')
}
