//! The steps of a record, and the small values in them.

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::numeral;
use crate::base::text::fold;
use crate::base::value::Value;
use crate::mechanics::cards::{DECK_SIZE, Deck, card_name};

pub(super) fn whole(value: &Value) -> Option<u64> {
    let is_single = matches!(value, Value::Number(_) | Value::Text(_));
    numeral::whole(&value.to_string()).ok().filter(|_| is_single)
}

pub(super) fn unexpected(field: &str) -> Error {
    Error::new(ErrorCode::BadRecord, field)
}

/// One of the record's words, such as `LOW_RISK`, folded.
pub(super) fn word(value: &Value) -> String {
    fold(&value.to_string())
}

/// The entries of `shuffleOriginalActions` for one game.
pub(super) struct Moves<'a>(pub Vec<&'a Value>);

impl<'a> Moves<'a> {
    pub fn all(&self, name: &str) -> impl Iterator<Item = &'a Value> {
        self.0.iter().filter_map(move |step| step.get(name)).filter(|value| !value.is_blank())
    }

    pub fn last(&self, name: &str) -> Value {
        self.all(name).last().cloned().unwrap_or(Value::Null)
    }

    pub fn last_list(&self, name: &str) -> Result<Vec<Value>> {
        match self.last(name) {
            Value::List(items) => Ok(items),
            Value::Null => Ok(Vec::new()),
            _ => Err(unexpected(name)),
        }
    }

    /// The picks. A step may hold only its own pick, or all so far. Where picks `can_repeat`, two
    /// equal steps could be either, and this gives null.
    pub fn picks(&self, can_repeat: bool) -> Value {
        let mut picks: Vec<Value> = Vec::new();
        for selected in self.all("selected") {
            match selected {
                Value::List(list) if can_repeat && list.len() == 1 && *list == picks => {
                    return Value::Null;
                }
                Value::List(list) if list.starts_with(&picks) => picks.clone_from(list),
                Value::List(list) => picks.extend_from_slice(list),
                pick => picks.push(pick.clone()),
            }
        }
        Value::List(picks)
    }
}

/// A card's name, from its number in this deck or from its name.
pub(super) fn card(deck: Deck, value: &Value) -> Result<Value> {
    match (whole(value), value) {
        (Some(number @ ..DECK_SIZE), _) => Ok(card_name(deck.card(number)).into()),
        (None, Value::Text(_)) => Ok(value.clone()),
        _ => Err(unexpected("card")),
    }
}

pub(super) fn cards(deck: Deck, values: &[Value]) -> Result<Value> {
    values.iter().map(|value| card(deck, value)).collect::<Result<_>>().map(Value::List)
}
