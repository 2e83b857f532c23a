//! The `bets` of Roulette, Baccarat and Blackjack: `[{ on, stake }]`, or `on:stake` as text.

use super::prelude::*;
use crate::exact::Decimal;

/// More than a Roulette table has places for.
const MAX_BETS: usize = 200;

/// Each bet's place and its stake. `place` is the place's name in JSON.
pub(super) fn read_bets<'a>(fields: &Fields<'a>, place: &str) -> Result<Vec<(Entry<'a>, Decimal)>> {
    let read = |bet: Entry<'a>| {
        let parts = match bet.members([place, "stake"])? {
            Some([on, stake]) => on.zip(stake),
            None => (bet.text().ok().and_then(|text| text.split_once([':', '：'])))
                .map(|(on, stake)| (bet.part(Input::Text(on)), bet.part(Input::Text(stake)))),
        };
        let (on, stake) = parts.ok_or_else(|| bet.error(ErrorCode::NotBet))?;
        Ok((on, stake.decimal()?))
    };
    let Some(list) = fields.get(Key::Bets) else { return Ok(Vec::new()) };
    let bets: Vec<_> = list.items(MAX_BETS)?.into_iter().map(read).collect::<Result<_>>()?;
    if bets.iter().all(|(_, stake)| stake.digits == 0) {
        return Err(list.error(ErrorCode::NotBet));
    }
    Ok(bets)
}

/// The sum staked on each of `places`, and on all together; `None` if there are no bets.
pub(super) fn stakes_on(fields: &Fields, places: &[&str]) -> Result<Option<(Vec<Ratio>, Stakes)>> {
    let bets = read_bets(fields, "on")?;
    let mut sums = vec![Ratio::whole(0); places.len()];
    for (on, stake) in &bets {
        let place = on.choice(places)?;
        sums[place] = &sums[place] + &stake.ratio();
    }
    let all: Vec<_> = bets.iter().map(|&(_, stake)| stake).collect();
    Ok((!bets.is_empty()).then(|| (sums, Stakes::of(&all))))
}
