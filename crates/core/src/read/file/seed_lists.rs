//! Tells a list of seed pairs from bets. A pair has a hash, perhaps a count of its bets, and nothing
//! that a bet is checked by.

use super::columns::{Column, naming, suggested_by};
use super::lines::{DELIMITERS, has_hash, is_number};
use crate::base::numeral::is_digits;
use crate::base::{Role, Value};
use crate::operators::Game;

/// Whether a column or member of this name could hold a part of a bet beside its seeds.
pub(super) fn is_name_of_bet(name: &str) -> bool {
    let key = naming(name).and_then(|it| it.column.key());
    key.is_some_and(|key| key.role() != Role::Seed) || suggested_by(name).is_some()
}

pub(super) fn is_line_of_pair(line: &str) -> bool {
    let is_break = |c: char| c == ' ' || c == '"' || DELIMITERS.map(char::from).contains(&c);
    let numbers: Vec<_> = line.split(is_break).filter(|cell| is_number(cell)).collect();
    has_hash(line)
        && numbers.len() <= 1
        && numbers.into_iter().all(is_digits)
        && line.split(is_break).all(|cell| Game::from_name(cell).is_none())
}

/// Adds each value as a line, after the names on its path. Gives how many of them are numbers, or
/// `None` if one could be a part of a bet.
fn flatten(path: &str, value: &Value, lines: &mut String) -> Option<usize> {
    match value {
        Value::Object(members) => (members.iter())
            .map(|(name, inner)| {
                let is_label = naming(name).is_some_and(|it| matches!(it.column, Column::Label(_)));
                let numbers = flatten(&format!("{path} {name}"), inner, lines)
                    .filter(|_| !is_name_of_bet(name))?;
                Some(if is_label { 0 } else { numbers })
            })
            .sum(),
        Value::List(_) => None,
        _ => {
            let text = value.to_text();
            lines.extend([path.trim_start(), ": ", &text, "\n"]);
            Some(usize::from(is_number(&text)))
        }
    }
}

/// A seed pair in JSON as lines of labels and values. `None` if it is anything else.
pub(super) fn lines_of_pair(json: &Value) -> Option<String> {
    let mut lines = String::new();
    let numbers = flatten("", json, &mut lines)?;
    (numbers <= 1 && has_hash(&lines)).then_some(lines)
}
