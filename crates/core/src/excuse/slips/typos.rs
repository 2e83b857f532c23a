//! What a seed or a hash may have been before it was copied or typed.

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

/// Every hash that gives `typed` with one digit wrong, dropped or added, or two neighbours swapped.
pub(crate) fn one_edit_from(typed: &str) -> Vec<String> {
    let splice = |at: usize, removed: usize, put: &str| {
        Some([typed.get(..at)?, put, typed.get(at + removed..)?].concat())
    };
    let digits = || (0..HEX_DIGITS.len()).map(|index| &HEX_DIGITS[index..=index]);
    let put_each = |removed| {
        (0..HASH_DIGITS)
            .flat_map(move |at| digits().filter_map(move |put| splice(at, removed, put)))
    };
    let swap = |at: usize| splice(at, 2, &String::from_iter(typed.get(at..at + 2)?.chars().rev()));
    let mut hashes: Vec<String> = match typed.len() {
        HASH_DIGITS => put_each(1).chain((0..HASH_DIGITS).filter_map(swap)).collect(),
        length if length == HASH_DIGITS - 1 => put_each(0).collect(),
        length if length == HASH_DIGITS + 1 => {
            (0..length).filter_map(|at| splice(at, 1, "")).collect()
        }
        _ => Vec::new(),
    };
    hashes.retain(|hash| hash != typed);
    hashes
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
