//! Baccarat: the claim is both hands and perhaps the winner, and the play the stakes.

use rules::codes::ResultPart;
use rules::mechanics::baccarat::*;
use rules::wager::Discrepancy;

use super::cards::{DealtCard, card_name, card_names, dealt, read_cards};
use super::prelude::*;
use super::slips::hands_reordered;
use super::stakes::read_bets;
use crate::fields::json_text::TABLE_MEMBERS;

/// One of the two hands.
#[apply(data)]
pub struct BaccaratHand {
    /// Its two or three cards.
    pub cards: Vec<DealtCard>,
    /// The total of the first two.
    pub opening: u64,
    /// The total of all.
    pub total: u64,
    /// Why it did or did not draw.
    pub third_card: ThirdCard,
}

/// The Baccarat table.
#[apply(data)]
pub struct BaccaratBoard {
    /// Player's hand.
    pub player: BaccaratHand,
    /// Banker's hand.
    pub banker: BaccaratHand,
    /// The points of Player's third card.
    pub player_third: Option<u64>,
    /// `player`, `banker` or `tie`.
    pub winner: &'static str,
}

/// Reads `{ player, banker, winner }`, the same in order with `/` between, or the winner alone.
fn read_table(claim: Entry) -> Result<BaccaratClaim> {
    let [player, banker, winner] = match claim.members(TABLE_MEMBERS)? {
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

fn table_value([player, banker]: &[Vec<u64>; 2], winner: Option<Winner>) -> Value {
    Value::object([
        ("player", card_names(player).into()),
        ("banker", card_names(banker).into()),
        ("winner", winner.map_or(Value::Null, |winner| winner.name().into())),
    ])
}

impl Notation for BaccaratRules {
    fn fields(&self) -> Vec<Field> {
        vec![Field::list(Key::Claimed), Field::words(Key::Bets, Winner::NAMES)]
    }

    fn filters(&self) -> Vec<Field> {
        vec![Field::choice(Key::WhereWinner, Winner::NAMES)]
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let bets = read_bets(fields, "on", |place| place.choice())?;
        Ok(Arc::new(Baccarat {
            rules: *self,
            bets,
            claim: fields.optional(Key::Claimed, read_table)?,
        }))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        hands_reordered(fields, |hands| hands.swap(0, 1)).into_iter().collect()
    }
}

impl Shown for Baccarat {
    fn name(&self, value: u64) -> Value {
        card_name(value).into()
    }

    fn result(&self, values: &[u64]) -> Value {
        table_value(&self.hands(values), Some(self.coup(values).winner()))
    }

    fn claimed(&self) -> Option<Value> {
        self.claim.as_ref().map(|claim| table_value(&claim.hands, claim.winner))
    }

    fn name_in(&self, difference: &Discrepancy, value: u64) -> Value {
        let is_winner = matches!(difference.part, Some((ResultPart::Winner, _)));
        if is_winner { Winner::NAMES[value as usize].into() } else { self.name(value) }
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        let coup = self.coup(values);
        let [player, banker] = [0, 1].map(|side| BaccaratHand {
            cards: dealt(values, &coup.draws_of(side)),
            opening: coup.opening[side],
            total: coup.totals[side],
            third_card: coup.rules[side],
        });
        let player_third = coup.rules[0].draws().then(|| points(values[4]));
        let winner = coup.winner().name();
        Drawing::Baccarat(BaccaratBoard { player, banker, player_third, winner })
    }

    fn measure(&self, fields: &Fields) -> Result<Measure> {
        let wanted =
            fields.optional(Key::WhereWinner, Entry::choice::<Winner>)?.map(|it| it as u64);
        let order = self.rules.order;
        let of = Box::new(move |values: &[u64]| Coup::of(values, order).winner() as u64);
        let weights = WAYS.map(|ways| ways as f64).to_vec();
        Ok(Measure { wanted, ..Measure::weighted(MeasureKind::Winner, 0, weights, of) })
    }

    fn remark(&self, values: &[u64], agrees: bool) -> Option<HintCode> {
        let mut hands = self.hands(values).into_iter().zip(&self.claim.as_ref()?.hands);
        (agrees && hands.any(|(dealt, shown)| !dealt.starts_with(shown)))
            .then_some(HintCode::SuitsDiffer)
    }
}
