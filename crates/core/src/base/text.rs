//! Small tests and conversions of text, shared by everything that reads it.

/// The ASCII twin of a full-width character.
pub(crate) fn half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(character as u32 - 0xfee0).unwrap_or(character),
        other => other,
    }
}

/// Whether a character takes no room: a zero-width, direction or variation mark.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// Whether this line closes a block of code, as text copied from a chat has at its end.
pub(crate) fn is_fence(line: &str) -> bool {
    line.trim() == "```"
}

/// A name without its case, spacing and punctuation.
pub(crate) fn fold(name: &str) -> String {
    let counts = |c: &char| c.is_ascii_alphanumeric() || ('\u{4e00}'..='\u{9fff}').contains(c);
    name.chars().map(half_width).filter(counts).map(|c| c.to_ascii_lowercase()).collect()
}

/// Whether a folded name is one of `names`, which are separated by spaces.
pub(crate) fn is_among(folded: &str, names: &str) -> bool {
    !folded.is_empty() && names.split(' ').any(|name| name == folded)
}

/// The bytes of 64 hex digits in either case, with any white space around them.
pub(crate) fn hash_bytes(text: &str) -> Option<[u8; 32]> {
    let mut bytes = [0; 32];
    hex::decode_to_slice(text.trim(), &mut bytes).ok().map(|()| bytes)
}

/// Every run of exactly 64 hex digits in a text.
pub(crate) fn hashes_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_hexdigit()).filter(|run| run.len() == 64)
}

/// Whether text starts with an ASCII letter or digit. Nearly every cell does, and can then skip the
/// slower tests for white space and wrappers.
pub(crate) fn starts_plainly(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z', ..])
}
