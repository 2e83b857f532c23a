//! Blackjack: 52 cards from an endless deck, and the hand played with them.

pub mod claim;
mod side_bets;
mod table;

pub use side_bets::side_bets;
pub use table::{Action, Table, total};

use super::cards::*;
use super::stakes::{Staked, Stakes, returned};
use super::*;
use crate::exact::Decimal;
use crate::payment::Figure;

pub const CARDS: usize = 52;
pub const OPENING_CARDS: usize = 4;

choice! {
    /// Where a stake can be put.
    Spot { Main "main", PerfectPairs "perfect-pairs", ThreeCards "21+3" }
}

#[derive(Clone, Copy)]
pub struct BlackjackRules {
    pub deck: Deck,
    pub order: DealOrder,
    /// Whether a bet's amount includes any double, split and insurance. If not, it is the first bet.
    pub is_amount_total: bool,
}

#[derive(Clone)]
pub struct Blackjack {
    pub rules: BlackjackRules,
    pub actions: Vec<Action>,
    /// If this is empty, the bet's amount is on the main spot.
    pub bets: Vec<Staked<Spot>>,
    /// Whether the bet says what it paid. A hand that ends on the deal is then settled without
    /// any actions.
    pub claims_payout: bool,
    /// One list of all the cards, or the player's hands and then the dealer's.
    pub claim: Option<Vec<Vec<u64>>>,
}

impl Blackjack {
    pub fn replay<'a>(&self, cards: &'a [u64]) -> Table<'a> {
        Table::replay(cards, self.rules.order, &self.actions)
    }
}

impl Wager for Blackjack {
    fn words(&self) -> usize {
        CARDS
    }

    /// A scan looks at the first cards only, and brings no more words than those need.
    fn draw(&self, draws: &mut Draws) {
        self.rules.deck.deal(draws.words.len(), draws);
    }

    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        Some(self.compare_hands(self.claim.as_ref()?, values))
    }

    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        let table = self.replay(values);
        let is_stated = !self.bets.is_empty() || !self.actions.is_empty();
        if !(is_stated || table.is_over() && self.claims_payout) {
            return None;
        }
        let one_unit = [Staked { on: Spot::Main, sum: Figure::exact(Decimal::whole(1)) }];
        let bets = if self.bets.is_empty() { &one_unit[..] } else { &self.bets };
        let on_main =
            |each: Ratio| returned(bets, |&spot| (spot == Spot::Main).then(|| each.clone()));
        let mut stakes = Stakes { main: Some(on_main(Ratio::whole(1))), ..Stakes::of(bets) };
        stakes.written.truncate(self.bets.len());
        stakes.total = &stakes.total + &on_main(table.added_stakes());

        let [pairs, three_cards] =
            side_bets(table.opening_cards()).map(|won| won.map(|(_, pays)| Ratio::whole(pays + 1)));
        let returns = |spot: &Spot| match spot {
            Spot::Main => Some(table.main_return()),
            Spot::PerfectPairs => pairs.clone(),
            Spot::ThreeCards => three_cards.clone(),
        };
        let mut settlement = Settlement::returning(&returned(bets, returns) / &stakes.total);
        let is_amount_enough = self.rules.is_amount_total && self.bets.is_empty();
        settlement.stakes = (!is_amount_enough).then(|| Box::new(stakes));
        settlement.step = Some(table.actions_taken).filter(|&taken| taken > 0);
        if table.is_impossible {
            settlement = settlement.impossible_at(table.actions_taken + 1);
        } else if !table.is_over() {
            settlement.outcome = Outcome::Unfinished;
        }
        // The usual case is one hand with no side bet, in a claim that says whose each card is.
        let is_usual = table.hands.len() == 1
            && bets.iter().all(|bet| bet.on == Spot::Main)
            && self.claim.as_ref().is_some_and(|hands| hands.len() > 1);
        let case = if is_usual { Case::UsualIfShown } else { Case::Rare };
        Some(Settlement { needs_winner_rule: true, case, ..settlement })
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        padded(&claim::in_deal_order(self.claim.as_ref()?, self.rules.order)?, CARDS)
    }
}
