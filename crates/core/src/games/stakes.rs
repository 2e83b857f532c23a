//! The `bets` of Roulette, Baccarat and Blackjack: `[{ on, stake }]`, or `on:stake` as text.

use rules::mechanics::stakes::Staked;

use super::prelude::*;
use crate::fields::money::{Source, read_stake};

/// More than a Roulette table has places for.
const MAX_BETS: usize = 200;

/// The bets given, if any. `place` is the name that this game's places have in JSON.
pub(super) fn read_bets<Place>(
    fields: &Fields,
    place: &str,
    read_place: impl Fn(Entry) -> Result<Place>,
) -> Result<Vec<Staked<Place>>> {
    let read = |bet: Entry| {
        let parts = match bet.members([place, "stake"])? {
            Some([on, stake]) => on.zip(stake),
            None => (bet.text().ok().and_then(|text| text.split_once([':', '：'])))
                .map(|(on, stake)| (bet.part(Input::Text(on)), bet.part(Input::Text(stake)))),
        };
        let (on, stake) = parts.ok_or_else(|| bet.error(ErrorCode::NotBet))?;
        Ok(Staked { sum: read_stake(stake, Source::of(fields)?)?.figure, on: read_place(on)? })
    };
    let Some(list) = fields.get(Key::Bets) else { return Ok(Vec::new()) };
    list.items(MAX_BETS)?.into_iter().map(read).collect()
}
