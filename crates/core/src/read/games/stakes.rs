//! The `bets` of Roulette, Baccarat and Blackjack: `[{ on, stake }]`, or `on:stake` as text.

use super::prelude::*;
use crate::mechanics::stakes::Staked;
use crate::read::money::read_stake;

/// More than a Roulette table has places for.
const MAX_BETS: usize = 200;
/// The names that a bet's place has in JSON.
const PLACE_MEMBERS: [&str; 2] = ["on", "numbers"];

/// The bets given, if any. `place` is the name that this game's places have in JSON.
pub(super) fn read_bets<Place>(
    fields: &Fields,
    place: &str,
    read_place: fn(Entry) -> Result<Place>,
) -> Result<Vec<Staked<Place>>> {
    let read = |bet: Entry| {
        let parts = match bet.members([place, "stake"])? {
            Some([on, stake]) => on.zip(stake),
            None => (bet.text().ok().and_then(|text| text.split_once([':', '：'])))
                .map(|(on, stake)| (bet.part(Input::Text(on)), bet.part(Input::Text(stake)))),
        };
        let (on, stake) = parts.ok_or_else(|| bet.error(ErrorCode::NotBet))?;
        Ok(Staked { sum: read_stake(stake)?.figure.value, on: read_place(on)? })
    };
    let Some(list) = fields.get(Key::Bets) else { return Ok(Vec::new()) };
    list.items(MAX_BETS)?.into_iter().map(read).collect()
}

/// JSON bets as text, with each place before its stake whatever the order of their members.
pub(super) fn text_of_bets(bets: &Value) -> String {
    let in_order = |bet: &Value| {
        let place = PLACE_MEMBERS.iter().find_map(|name| bet.get(name));
        let ordered = |(place, stake): (&Value, &Value)| {
            Value::object([("on", place.clone()), ("stake", stake.clone())])
        };
        place.zip(bet.get("stake")).map_or_else(|| bet.clone(), ordered)
    };
    let bets = if let Value::List(bets) = bets { bets } else { std::slice::from_ref(bets) };
    Value::list(bets.iter().map(in_order)).to_string()
}
