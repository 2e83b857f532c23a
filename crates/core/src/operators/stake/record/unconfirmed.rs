//! The states that only clients of the site describe. No real one has been seen, so whatever is not
//! just as they say is refused.

use rules::codes::Choice;
use rules::mechanics::baccarat::Winner;
use rules::mechanics::coinflip::Side;
use rules::stake::DECK;

use super::{hidden, list, member, states};
use crate::base::{Key, Result, Value};
use crate::operators::RecordFields;
use crate::operators::record_values::{cards, unexpected, whole, word};

pub(super) fn choice<C: Choice>(value: &Value, name: &str) -> Result<Value> {
    let known = C::NAMES.iter().find(|known| **known == word(value));
    known.map(|&known| known.into()).ok_or_else(|| unexpected(name))
}

pub(super) fn baccarat(state: &Value) -> Result<RecordFields> {
    let hand = |name| match list(state, name)? {
        held @ ([_, _] | [_, _, _]) => cards(DECK, held),
        _ => Err(unexpected(name)),
    };
    let winner = state.get("result").map(|name| choice::<Winner>(name, "result")).transpose()?;
    let table = Value::object([
        ("player", hand("playerCards")?),
        ("banker", hand("bankerCards")?),
        ("winner", winner.unwrap_or(Value::Null)),
    ]);
    let mut bets = Vec::new();
    for &place in Winner::NAMES {
        match state.get(place) {
            Some(stake @ Value::Number(_)) => {
                bets.push(Value::object([("on", place.into()), ("stake", stake.clone())]));
            }
            Some(_) => return Err(unexpected(place)),
            None => {}
        }
    }
    Ok(vec![(Key::Claimed, table), (Key::Bets, bets.into())])
}

pub(super) fn flip(state: &Value) -> Result<RecordFields> {
    let sides = |name| -> Result<Vec<_>> {
        list(state, name)?.iter().map(|side| choice::<Side>(side, name)).collect()
    };
    let (mut calls, coins) = (sides("playedRounds")?, sides("flips")?);
    // Calls that are sent at once run on past the first wrong one.
    let lost_at = calls.iter().zip(&coins).position(|(call, coin)| call != coin);
    calls.truncate(lost_at.map_or(calls.len(), |step| step + 1));
    if calls.is_empty() || coins.len() < calls.len() {
        return Err(unexpected("playedRounds"));
    }
    Ok(vec![(Key::Claimed, coins.into()), (Key::Guesses, calls.into())])
}

/// Chicken and Pump. The member `loss` is taken for the step that loses, from 1.
pub(super) fn road(
    state: &Value,
    record: &Value,
    (loss, steps): (&str, Key),
) -> Result<RecordFields> {
    let car = whole(&hidden(state, loss)).filter(|&lane| lane > 0);
    let car = car.ok_or_else(|| unexpected(loss.trim_start_matches('_')))?;
    let round = whole(&member(state, "round")).ok_or_else(|| unexpected("round"))?;
    let is_paid =
        matches!(record.get("payoutMultiplier"), Some(&Value::Number(times)) if times > 0.0);
    let lanes = match is_paid {
        true if round >= car => return Err(unexpected("round")),
        // Clients disagree on whether a loss counts the lane that it was lost in. If it does not,
        // this is a loss, and if it does, a win that was not paid.
        false if round == car - 1 => Value::Null,
        _ => round.min(car).into(),
    };
    Ok(vec![states::difficulty(state), (Key::Claimed, (car - 1).into()), (steps, lanes)])
}
