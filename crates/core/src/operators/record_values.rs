//! The small values in operators' bet records.

use rules::mechanics::cards::{DECK_SIZE, Deck};

use crate::base::card_text::card_name;
use crate::base::text::fold;
use crate::base::{Error, ErrorCode, Result, Value, numeral};

pub(super) fn whole(value: &Value) -> Option<u64> {
    let is_single = matches!(value, Value::Number(_) | Value::Text(_));
    numeral::whole(&value.to_text()).ok().filter(|_| is_single)
}

pub(super) fn unexpected(field: &str) -> Error {
    Error::new(ErrorCode::BadRecord, field)
}

/// One of the record's words, such as `LOW_RISK`, folded.
pub(super) fn word(value: &Value) -> String {
    fold(&value.to_text())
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
