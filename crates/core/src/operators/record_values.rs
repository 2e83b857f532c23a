//! The small values in operators' bet records.

use rules::mechanics::cards::{DECK_SIZE, Deck};

use super::RecordFields;
use crate::base::card_text::card_name;
use crate::base::text::fold;
use crate::base::{Error, ErrorCode, Key, Result, Value, numeral};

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

/// A card's name, from its number in this deck, its name, or its `rank` and `suit`.
pub(super) fn card(deck: Deck, value: &Value) -> Result<Value> {
    match (whole(value), value) {
        (Some(number @ ..DECK_SIZE), _) => Ok(card_name(deck.card(number)).into()),
        (None, Value::Text(_)) => Ok(value.clone()),
        (None, Value::Object(_)) => {
            let (rank, suit) =
                value.get("rank").zip(value.get("suit")).ok_or_else(|| unexpected("card"))?;
            Ok(format!("{rank}{}", String::from_iter(suit.to_text().chars().take(1))).into())
        }
        _ => Err(unexpected("card")),
    }
}

pub(super) fn cards(deck: Deck, values: &[Value]) -> Result<Value> {
    values.iter().map(|value| card(deck, value)).collect::<Result<_>>().map(Value::List)
}

/// The `prizes` that these hundredths stand for, if each is shown divided by `count` and cut. Floating
/// point may cut one a hundredth too far.
pub(crate) fn undivided(prizes: &[u64], shown: &[u64], count: u64) -> Option<Vec<u64>> {
    let whole = |&share: &u64| {
        prizes.iter().copied().find(|prize| (prize / count).wrapping_sub(share) <= 1)
    };
    shown.iter().map(whole).collect()
}

/// A bet on a round that ended before its target.
pub(super) fn busted_before(target: Value) -> RecordFields {
    let claim = (!target.is_blank()).then(|| (Key::Claimed, format!("<{target}").into()));
    claim.into_iter().chain([(Key::Target, target)]).collect()
}

/// A bet on a round that was still running at this multiplier.
pub(super) fn cashed_out_at(multiplier: Value) -> RecordFields {
    let cut = numeral::decimal(&multiplier.to_text()).ok().and_then(numeral::cut_to_hundredths);
    let least = cut.and_then(|(hundredths, _)| u64::try_from(hundredths).ok());
    let claim = least.map(|it| (Key::Claimed, format!("{}+", numeral::hundredths_text(it)).into()));
    claim.into_iter().chain([(Key::Target, multiplier)]).collect()
}
