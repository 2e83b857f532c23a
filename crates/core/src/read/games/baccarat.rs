//! Baccarat: the claim is both hands and perhaps the winner, and the play the stakes.

use super::cards::read_cards;
use super::prelude::*;
use super::slips::hands_reordered;
use super::stakes::read_bets;
use crate::mechanics::baccarat::{Baccarat, BaccaratClaim, Winner};

/// The members of a claim in JSON, in the order that its text has them.
const MEMBERS: [&str; 3] = ["player", "banker", "winner"];

/// Reads `{ player, banker, winner }`, the same in order with `/` between, or the winner alone.
fn read_table(claim: Entry) -> Result<BaccaratClaim> {
    let [player, banker, winner] = match claim.members(MEMBERS)? {
        Some(members) => members,
        None if claim.choice::<Winner>().is_ok() => [None, None, Some(claim)],
        None => {
            let parts = claim.groups(3)?;
            [0, 1, 2].map(|index| parts.get(index).copied())
        }
    };
    let hand = |cards: Option<Entry>| cards.map_or(Ok(Vec::new()), |cards| read_cards(cards, 3));
    let hands = [hand(player)?, hand(banker)?];
    Ok(BaccaratClaim { hands, winner: winner.map(Entry::choice).transpose()? })
}

/// A JSON claim as text, whichever of its members it has and in whatever order.
pub(super) fn text_of_table(claim: &Value) -> Option<String> {
    let member = |name| (name, claim.get(name).cloned().unwrap_or(Value::Null));
    matches!(claim, Value::Object(_)).then(|| Value::object(MEMBERS.map(member)).to_string())
}

impl Notation for Baccarat {
    type Mechanic = Baccarat;

    fn fields(&self) -> Vec<Field> {
        vec![Field::list(Key::Claimed), Field::words(Key::Bets, Winner::NAMES)]
    }

    fn filters(&self) -> Vec<Field> {
        vec![Field::choice(Key::WhereWinner, Winner::NAMES)]
    }

    fn read_settings(&self, _: &Fields) -> Result<Baccarat> {
        Ok(*self)
    }

    fn read_play(_: &Baccarat, fields: &Fields) -> Result<PlayOf<Self>> {
        read_bets(fields, "on", |place| place.choice())
    }

    fn read_claim(_: &Baccarat, fields: &Fields) -> Result<Option<ClaimOf<Self>>> {
        fields.optional(Key::Claimed, read_table)
    }

    fn read_measure(game: Baccarat, fields: &Fields) -> Result<Option<Measure>> {
        Ok(Some(game.measure(fields.optional(Key::WhereWinner, Entry::choice)?)))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        hands_reordered(fields, |hands| hands.swap(0, 1)).into_iter().collect()
    }
}
