//! Blackjack: the claim is the cards on the table, and the play the actions and any side bets.

use super::cards::read_cards;
use super::prelude::*;
use super::slips::hands_reordered;
use super::stakes::read_bets;
use crate::mechanics::blackjack::{
    Action, Blackjack, BlackjackPlay, CARDS, DealOrder, OPENING_CARDS, Spot,
};
use crate::mechanics::stakes::Staked;

fn read_deal_order(game: &Blackjack, fields: &Fields) -> Result<DealOrder> {
    Ok(fields.optional(Key::DealOrder, Entry::choice)?.unwrap_or(game.deal_order))
}

fn read_actions(list: Entry) -> Result<Vec<Action>> {
    let mut actions = Vec::new();
    for entry in list.items(CARDS - OPENING_CARDS)? {
        let action: Action = entry.choice()?;
        if !action.can_ever_follow(&actions) {
            return Err(entry.error(ErrorCode::IllegalMove));
        }
        actions.push(action);
    }
    Ok(actions)
}

fn read_stakes(fields: &Fields) -> Result<Vec<Staked<Spot>>> {
    let bets = read_bets(fields, "on", |place| place.choice())?;
    let is_free = bets.iter().all(|bet| bet.sum.digits == 0);
    let is_main = |bet: &Staked<Spot>| bet.on == Spot::Main && (bet.sum.digits > 0 || is_free);
    if !bets.is_empty() && !bets.iter().any(is_main) {
        let error = Error::new(ErrorCode::MissingField, Key::Bets.path());
        return Err(error.with_choices(&[Spot::Main.name()]));
    }
    Ok(bets)
}

fn read_hands(claim: Entry) -> Result<Vec<Vec<u64>>> {
    let hands = claim.groups(3)?.into_iter().map(|hand| read_cards(hand, CARDS));
    let hands = hands.collect::<Result<Vec<_>>>()?;
    if hands.iter().flatten().count() > CARDS {
        return Err(claim.error(ErrorCode::TooMany).with_max(CARDS));
    }
    Ok(hands)
}

impl Notation for Blackjack {
    type Mechanic = Blackjack;

    fn fields(&self) -> Vec<Field> {
        vec![
            Field::list(Key::Claimed),
            Field::words(Key::Actions, Action::NAMES),
            Field::words(Key::Bets, Spot::NAMES),
            Field::choice(Key::DealOrder, DealOrder::NAMES).or(self.deal_order.name()),
        ]
    }

    fn read_settings(&self, _: &Fields) -> Result<Blackjack> {
        Ok(*self)
    }

    fn read_play(game: &Blackjack, fields: &Fields) -> Result<PlayOf<Self>> {
        Ok(BlackjackPlay {
            deal_order: read_deal_order(game, fields)?,
            actions: fields.optional(Key::Actions, read_actions)?.unwrap_or_default(),
            bets: read_stakes(fields)?,
            claims_hands: (fields.get(Key::Claimed))
                .is_some_and(|claim| claim.groups(3).is_ok_and(|hands| hands.len() > 1)),
            claims_payout: fields.has(Key::Paid) || fields.has(Key::ClaimedMultiplier),
        })
    }

    fn read_claim(_: &Blackjack, fields: &Fields) -> Result<Option<ClaimOf<Self>>> {
        fields.optional(Key::Claimed, read_hands)
    }

    fn read_measure(game: Blackjack, _: &Fields) -> Result<Option<Measure>> {
        Ok(Some(game.measure()))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        let given = read_deal_order(self, fields);
        let others = DealOrder::ALL.iter().filter(|&&order| given != Ok(order));
        let orders =
            others.map(|order| Hint::fixing(HintCode::OtherFormula, Key::DealOrder, order.name()));
        // The dealer's hand is at the top of the table, so people often write it first.
        orders.chain(hands_reordered(fields, |hands| hands.rotate_left(1))).collect()
    }
}
