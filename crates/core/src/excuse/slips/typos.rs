//! What a seed or a hash may have been before it was copied or typed.

use std::collections::HashSet;

use crate::base::text::{HASH_DIGITS, half_width, hash_bytes, is_invisible};

const HEX_DIGITS: &str = "0123456789abcdef";
/// Two hashes this few edits apart are one hash, mistyped. Nobody can find two seeds whose hashes
/// are so close.
const MOST_EDITS: usize = 4;
/// Characters that many fonts draw alike.
const LOOK_ALIKES: [&str; 2] = ["1lI", "0Oo"];
/// Bounds the search in a seed that has many of them.
const MOST_RESPELLINGS: usize = 100;

/// The text without what copying adds: spaces, invisible characters, quotation marks and `0x`.
pub(super) fn without_strays(text: &str) -> Vec<String> {
    let visible: String = text.chars().filter(|&c| !is_invisible(c) && !c.is_control()).collect();
    let unquoted = visible.trim_matches(|c: char| c.is_whitespace() || "\"'`“”‘’「」,".contains(c));
    let mut texts = vec![text.trim().to_owned(), visible.trim().to_owned(), unquoted.to_owned()];
    let packed: String = unquoted.split_whitespace().collect();
    texts.extend(hash_bytes(without_prefix(&packed)).map(hex::encode));
    texts.dedup();
    texts.retain(|other| !other.is_empty() && other != text);
    texts
}

fn without_prefix(digits: &str) -> &str {
    digits.strip_prefix("0x").or(digits.strip_prefix("0X")).unwrap_or(digits)
}

/// The letters and digits of a hash, in lower case and with look-alike letters read as digits.
pub(super) fn as_hex(text: &str) -> String {
    let kept: String = text.chars().map(half_width).filter(char::is_ascii_alphanumeric).collect();
    let digit = |c: char| match c.to_ascii_lowercase() {
        'o' => '0',
        'l' | 'i' => '1',
        other => other,
    };
    without_prefix(&kept).chars().map(digit).collect()
}

pub(crate) fn is_near(typed: &str, hash: &str) -> bool {
    typed.len().abs_diff(hash.len()) <= MOST_EDITS && strsim::levenshtein(typed, hash) <= MOST_EDITS
}

/// The seed with digits for the letters that look like them, if that makes it a usual seed.
pub(crate) fn without_look_alikes(seed: &str) -> Option<String> {
    let has_letter = seed.contains(['O', 'o', 'l', 'I', 'i']);
    has_letter.then(|| hash_bytes(&as_hex(seed))).flatten().map(hex::encode)
}

/// Every text that gives `typed` with one character wrong, dropped or added, or two neighbours swapped.
pub(super) fn one_slip_from(typed: &str, alphabet: &str) -> Vec<String> {
    let splice = |at: usize, removed: usize, put: &str| {
        Some([typed.get(..at)?, put, typed.get(at + removed..)?].concat())
    };
    let mut texts = Vec::new();
    for at in 0..=typed.len() {
        for put in alphabet.split_inclusive(|_| true) {
            texts.extend([splice(at, 1, put), splice(at, 0, put)]);
        }
        let swapped = typed.get(at..at + 2).map(|two| String::from_iter(two.chars().rev()));
        texts.extend([splice(at, 1, ""), swapped.and_then(|two| splice(at, 2, &two))]);
    }
    let mut seen = HashSet::from([typed.to_owned(), String::new()]);
    texts.into_iter().flatten().filter(|text| seen.insert(text.clone())).collect()
}

/// The same, for a hash.
pub(crate) fn one_edit_from(typed: &str) -> Vec<String> {
    let is_near = typed.len().abs_diff(HASH_DIGITS) <= 1;
    let mut hashes = if is_near { one_slip_from(typed, HEX_DIGITS) } else { Vec::new() };
    hashes.retain(|hash| hash.len() == HASH_DIGITS);
    hashes
}

/// The same, for a client seed. Capitals are tried only in one that has some.
pub(super) fn client_seeds_one_slip_from(typed: &str) -> Vec<String> {
    let has_capitals = typed.contains(|c: char| c.is_ascii_uppercase());
    let capitals = ('A'..='Z').filter(|_| has_capitals);
    let alphabet = String::from_iter(('0'..='9').chain('a'..='z').chain(capitals));
    if typed.len() <= HASH_DIGITS { one_slip_from(typed, &alphabet) } else { Vec::new() }
}

/// The seed without the capital that a phone's keyboard starts with, or without any.
pub(super) fn without_capitals(seed: &str) -> Vec<String> {
    let (first, rest) = seed.split_at(seed.chars().next().map_or(0, char::len_utf8));
    let mut texts = vec![first.to_lowercase() + rest, seed.to_lowercase()];
    texts.dedup();
    texts.retain(|text| text != seed);
    texts
}

/// The seed with look-alike characters put for one another. The first list has one changed, the
/// second two, and so on.
pub(super) fn respellings(seed: &str) -> Vec<Vec<String>> {
    // A seed of hex digits was made by a program, and had no l or O in it.
    if seed.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Vec::new();
    }
    // Only characters after the last change are changed, so no spelling is made twice.
    let change_one_more = |(text, from): &(String, usize)| {
        let mut changed = Vec::new();
        for (at, typed) in text.char_indices().filter(|(at, _)| at >= from) {
            let group = LOOK_ALIKES.iter().find(|group| group.contains(typed)).unwrap_or(&"");
            for other in group.chars().filter(|&other| other != typed) {
                changed.push((format!("{}{other}{}", &text[..at], &text[at + 1..]), at + 1));
            }
        }
        changed
    };
    let (mut lists, mut left) = (Vec::new(), MOST_RESPELLINGS);
    let mut spellings = vec![(seed.to_owned(), 0)];
    while !spellings.is_empty() {
        spellings = spellings.iter().flat_map(change_one_more).take(left).collect();
        left -= spellings.len();
        lists.push(spellings.iter().map(|(text, _)| text.clone()).collect());
    }
    lists
}
