//! Text that is no part of a bet may be a wallet's key or a cookie, and reports are shared.

const SHOWN_CHARS: usize = 8;
/// No name has a word this long.
const LONGEST_WORD: usize = 32;
/// A word such as `sha256Hash` turns between letters and digits less often than this.
const TURNS_OF_A_KEY: usize = 3;

/// Enough of a text for its owner to know it by.
pub(crate) fn start_of(text: &str) -> String {
    match text.char_indices().nth(SHOWN_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A column's name is shown whole, so that the user can map it, unless it looks like a key.
pub(crate) fn shown_name(name: &str) -> String {
    let is_key = |word: &str| {
        let is_turn = |pair: &&[u8]| pair[0].is_ascii_digit() != pair[1].is_ascii_digit();
        word.len() >= LONGEST_WORD
            || word.len() > SHOWN_CHARS
                && word.as_bytes().windows(2).filter(is_turn).count() >= TURNS_OF_A_KEY
    };
    let has_key = name.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').any(is_key);
    if has_key { start_of(name) } else { name.to_owned() }
}

/// Whether this is the start of a seed, as a report shows it.
pub(crate) fn is_start_of_seed(text: &str) -> bool {
    let is_start = |it: &str| it.len() == SHOWN_CHARS && it.bytes().all(|b| b.is_ascii_hexdigit());
    text.strip_suffix('…').is_some_and(is_start)
}
