//! Finds the value that a label stands for in the text beside it.
//!
//! This only tells a value from other words. Whether it is allowed is decided when the bet is read.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::base::quantity::quantity;
use crate::base::text::is_placeholder;
use crate::base::{ErrorCode, Key, Role, Unit, list_text, numeral};
use crate::fields::field::{Field, FieldKind};
use crate::fields::names::find_choice;
use crate::games::is_result_word;
use crate::operators::Game;
use crate::read::catalogue::listing;

/// What people put between a value and a remark on it.
const REMARK_MARKS: [&str; 9] = [" – ", " — ", " - ", " (", "（", " <-", " ←", " //", " # "];
/// A hash with a few digits lost is still meant as one.
const FEWEST_HASH_DIGITS: usize = 48;
const SHORTEST_MADE_SEED: usize = 8;
const FEWEST_SENTENCE_WORDS: usize = 4;
/// A value is looked for among this many words before a remark that has no mark.
const MOST_LEADING_WORDS: usize = 3;
/// Longer text is no value of any field. A list of a thousand cards is shorter.
const MAX_VALUE_BYTES: usize = 16 * 1024;

/// Where a text stands to its label.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Position {
    /// After a colon or the like.
    AfterMark,
    /// After only a space, as in a sentence.
    AfterSpace,
    OwnLine,
}

pub(super) fn is_sentence(text: &str) -> bool {
    let has_words = || text.split_whitespace().nth(FEWEST_SENTENCE_WORDS - 1).is_some();
    text.ends_with('。') || text.ends_with(['.', '!', '?']) && has_words()
}

fn without_remark(key: Key, text: &str) -> &str {
    let starts = REMARK_MARKS.iter().filter_map(|mark| text.find(mark));
    // A remark has letters, except after a sum, as in "0.002 BTC ($190.40)".
    let is_remark = |&at: &usize| {
        at > 0 && (key.role() == Role::Money || text[at..].contains(char::is_alphabetic))
    };
    text[..starts.filter(is_remark).min().unwrap_or(text.len())].trim_end()
}

/// The value of this field in `text`, or `None` if the text is something else.
pub(super) fn value_in(key: Key, text: &str, position: Position) -> Option<&str> {
    let value = without_remark(key, text);
    if value.is_empty() || text.len() > MAX_VALUE_BYTES {
        return None;
    }
    if key == Key::ClientSeed {
        // Any text can be a client seed, so only its place can show that it is one.
        let is_one_word = !value.contains(char::is_whitespace) && !value.eq_ignore_ascii_case("id");
        return match position {
            Position::AfterMark => Some(value),
            Position::AfterSpace => is_one_word.then_some(value),
            Position::OwnLine => (!is_sentence(text)).then_some(text),
        };
    }
    let word_ends = value.match_indices(char::is_whitespace).map(|(at, _)| at);
    let mut leading: Vec<_> = word_ends.take(MOST_LEADING_WORDS).map(|at| &value[..at]).collect();
    // Words are only cut off if they have no digit, so that a list never loses a number.
    leading.retain(|words| position == Position::AfterMark && !has_digit(&value[words.len()..]));
    let readings = [value].into_iter().chain(leading.into_iter().rev());
    let mut readings = readings.map(|words| words.trim_end_matches([',', '.', ';', '，', '。']));
    readings.find(|words| is_of_kind(key, words))
}

fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// Whether a word is a figure such as `15.30` or `2x`, and no count.
pub(super) fn has_decimals(word: &str) -> bool {
    quantity(word).is_ok_and(|it| it.unit == Unit::Times || it.size.decimals > 0)
}

/// Whether a word mixes letters and digits as a casino's own client seeds do, and no speech does.
pub(super) fn is_made_by_program(word: &str) -> bool {
    let has_inner_capital =
        || word.contains(char::is_lowercase) && word.chars().skip(1).any(char::is_uppercase);
    word.len() >= SHORTEST_MADE_SEED
        && word.contains(char::is_alphabetic)
        && (has_digit(word) || has_inner_capital())
}

fn is_like_hash(text: &str) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_hexdigit).count();
    digits >= FEWEST_HASH_DIGITS && text.split_whitespace().all(could_be_hex)
}

/// Whether a word is hex digits, or has a digit and so may be mistyped ones.
pub(super) fn could_be_hex(word: &str) -> bool {
    has_digit(word) || word.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn is_of_kind(key: Key, text: &str) -> bool {
    /// The fields of all games, without those that would test a text in the same way as another.
    static FIELDS: LazyLock<Vec<&Field>> = LazyLock::new(|| {
        let test_of = |field: &Field| (field.name, field.kind, field.choices);
        let mut fields: Vec<&Field> = Vec::new();
        for field in Game::ALL.iter().flat_map(|&game| &listing(game).info.fields) {
            if fields.iter().all(|kept| test_of(kept) != test_of(field)) {
                fields.push(field);
            }
        }
        fields
    });
    match key.role() {
        Role::Game => Game::from_name(text).is_some(),
        Role::Claim => is_list_of(text, is_result_word),
        _ => FIELDS.iter().filter(|field| field.name == key).any(|field| fits(field, text)),
    }
}

fn fits(field: &Field, text: &str) -> bool {
    let is_choice = |word: &str| find_choice(word, field.choices).is_some();
    match field.kind {
        FieldKind::Hash => is_like_hash(text),
        FieldKind::Text => {
            let is_word = text.is_ascii() && !text.contains(char::is_whitespace);
            is_like_hash(text) || is_word && !is_placeholder(text)
        }
        FieldKind::Whole => numeral::whole(text) != Err(ErrorCode::NotWholeNumber),
        FieldKind::Decimal => !matches!(quantity(text), Err(ErrorCode::NotDecimal)),
        FieldKind::Choice => is_choice(text),
        FieldKind::List => is_list_of(text, |word| is_choice(word) || is_result_word(word)),
    }
}

fn is_list_of(text: &str, is_item: impl Fn(&str) -> bool) -> bool {
    let mut items = list_text::groups(text).flat_map(list_text::items).peekable();
    // A long list repeats a few words, and each is looked up only once.
    let mut seen = HashSet::new();
    items.peek().is_some()
        && items.all(|item| has_digit(item) || !seen.insert(item) || is_item(item))
}
