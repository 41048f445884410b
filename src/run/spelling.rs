//! Names that people and models spell in many ways.

/// A status or key without its case, padding, `_`, `-` and spaces.
pub fn letters(name: &str) -> impl Iterator<Item = u8> {
    name.trim().bytes().filter(|byte| !matches!(byte, b'_' | b'-' | b' ')).map(|byte| byte.to_ascii_lowercase())
}

/// `name` is in lower case, without separators.
pub fn is_spelling_of(spelling: &str, name: &str) -> bool {
    // Every key of every run comes here, and most differ at once.
    let differs = |(first, wanted): (u8, u8)| first.is_ascii_alphabetic() && first.to_ascii_lowercase() != wanted;
    !spelling.bytes().next().zip(name.bytes().next()).is_some_and(differs) && letters(spelling).eq(name.bytes())
}
