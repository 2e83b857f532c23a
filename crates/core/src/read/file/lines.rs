//! Tells the lines that could be bets from titles and headers, with no header to go by.

use crate::base::text::hashes_in;
use crate::operators::Game;

pub(super) const DELIMITERS: [u8; 4] = *b",;\t|";
/// A line with this many values, of which one is a number, is too full for a title.
const FULL_LINE: usize = 4;

pub(super) fn has_hash(text: &str) -> bool {
    hashes_in(text).next().is_some()
}

pub(super) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

pub(super) fn is_number(cell: &str) -> bool {
    has_digit(cell) && cell.bytes().all(|byte| b"0123456789.,x".contains(&byte))
}

/// Whether a line could be a bet in a table of `width` columns. Taking a title for a bet costs an
/// unreadable row, and the opposite could hide a false bet, so this leans towards yes.
pub(super) fn could_be_bet(line: &str, width: usize) -> bool {
    let is_row = |delimiter: u8| {
        let cells = line.split(char::from(delimiter)).map(|cell| cell.trim_matches([' ', '"']));
        let filled: Vec<_> = cells.filter(|cell| !cell.is_empty()).collect();
        let names_game = || filled.iter().any(|cell| Game::from_name(cell).is_some());
        match filled.iter().filter(|cell| is_number(cell)).count() {
            0 => false,
            // Titles have spaces too, so there it takes more.
            _ if delimiter == b' ' => has_hash(line) && names_game(),
            1 if filled.len() == 1 => false,
            1 => filled.len() >= width.min(FULL_LINE) || has_hash(line) || names_game(),
            _ => true,
        }
    };
    let is_json = line.contains("\":");
    has_digit(line) && (is_json || DELIMITERS.into_iter().chain([b' ']).any(is_row))
}
