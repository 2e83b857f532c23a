//! Hashes as narrow screens and text recognition leave them: broken, spaced and misread.

use std::ops::Range;

use crate::base::text::{HASH_DIGITS, half_width, is_invisible};

/// No screen is so narrow that it breaks a hash after fewer digits.
const FEWEST_DIGITS_IN_LINE: usize = 12;
/// Each hex digit, and what is read in its place. The last letters of some are Cyrillic or Greek.
const MISREADINGS: [(char, &str); 13] = [
    ('0', "OoQØø@ОоΟοθ"),
    ('1', "lIi|!ı"),
    ('2', "Zz"),
    ('3', "Зз"),
    ('5', "Ss$"),
    ('6', "Gб"),
    ('7', "T?"),
    ('8', "&"),
    ('9', "gq"),
    ('a', "аα"),
    ('c', "с¢"),
    ('e', "е€"),
    ('f', "t£"),
];
/// Among small letters, these capitals may be misread digits as well as themselves.
const TWO_WAY: [(char, char); 3] = [('B', '8'), ('D', '0'), ('A', '4')];
/// Each doubles the spellings to try.
const MOST_TWO_WAY: usize = 8;

/// Puts together each hash that a narrow screen broke over several lines.
pub(crate) fn with_hashes_joined(text: &str) -> String {
    let is_hex = |line: &&str| !line.is_empty() && line.bytes().all(|b| b.is_ascii_hexdigit());
    let lines: Vec<_> = text.lines().collect();
    let (mut joined, mut at) = (String::new(), 0);
    while let Some(line) = lines.get(at) {
        let start = line.trim_end().bytes().rev().take_while(u8::is_ascii_hexdigit).count();
        let parts = lines[at + 1..].iter().map(|line| line.trim()).take_while(is_hex);
        let mut totals =
            parts.take(HASH_DIGITS / FEWEST_DIGITS_IN_LINE).scan(start, |total, part| {
                *total += part.len();
                Some(*total)
            });
        let last = totals.position(|total| total == HASH_DIGITS);
        let count = last.filter(|_| start >= FEWEST_DIGITS_IN_LINE).map_or(1, |last| last + 2);
        joined.extend(lines[at..at + count].iter().map(|line| line.trim()).chain(["\n"]));
        at += count;
    }
    joined
}

fn as_digit(character: char) -> Option<char> {
    let character = half_width(character);
    let misread = || MISREADINGS.iter().find(|(_, all)| all.contains(character)).map(|it| it.0);
    character.is_ascii_hexdigit().then_some(character).or_else(misread)
}

/// Each run of characters that could all be hex digits.
fn runs_in(text: &str) -> Vec<Range<usize>> {
    let is_part = |c: char| as_digit(c).is_some() || is_invisible(c);
    let start_of = |run: &str| run.as_ptr().addr() - text.as_ptr().addr();
    let runs = text.split(|c| !is_part(c)).filter(|run| !run.is_empty());
    runs.map(|run| start_of(run)..start_of(run) + run.len()).collect()
}

/// Each stretch of a text that could be one hash, with white space inside it. They may overlap.
pub(crate) fn stretches_in(text: &str) -> Vec<Range<usize>> {
    let runs = runs_in(text);
    let stretch_from = |first: usize| {
        let (mut digits, mut end) = (0, runs[first].start);
        for run in &runs[first..] {
            if digits >= HASH_DIGITS || !text[end..run.start].trim().is_empty() {
                break;
            }
            digits += text[run.clone()].chars().filter(|&c| !is_invisible(c)).count().max(1);
            end = run.end;
        }
        (digits == HASH_DIGITS).then_some(runs[first].start..end)
    };
    (0..runs.len()).filter_map(stretch_from).collect()
}

/// The hashes that such a stretch may stand for. Only a partner's hash can tell which it is.
pub(crate) fn spellings_of(stretch: &str) -> Vec<String> {
    let (mut spellings, mut doubled) = (vec![String::new()], 0);
    let has_small_letters = stretch.contains(|c| matches!(c, 'a'..='f'));
    for digit in stretch.chars().filter_map(as_digit) {
        let other =
            TWO_WAY.iter().find(|it| it.0 == digit && has_small_letters && doubled < MOST_TWO_WAY);
        let others = other
            .map(|&(_, other)| Vec::from_iter(spellings.iter().map(|it| format!("{it}{other}"))));
        spellings.iter_mut().for_each(|spelling| spelling.push(digit.to_ascii_lowercase()));
        doubled += usize::from(others.is_some());
        spellings.extend(others.into_iter().flatten());
    }
    spellings
}
