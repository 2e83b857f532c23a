//! Blackjack: 52 cards from an endless deck, and the hand played with them.

mod claim;
mod side_bets;
mod table;

pub use side_bets::SideBet;
use table::Table;
pub(crate) use table::{Action, DealOrder, total};

use super::cards::*;
use super::padded;
use super::prelude::*;
use super::stakes::{Staked, Stakes, returned};
use crate::base::exact::Decimal;
use crate::base::key::Key;

pub(crate) const CARDS: usize = 52;
pub(crate) const OPENING_CARDS: usize = 4;

choice! {
    /// Where a stake can be put.
    Spot { Main "main", PerfectPairs "perfect-pairs", ThreeCards "21+3" }
}

/// The dealer's hand, or one of the player's.
#[apply(data)]
pub struct BlackjackHand {
    /// Its cards.
    pub cards: Vec<DealtCard>,
    /// Its best total.
    pub total: u64,
    /// Whether its stake was doubled.
    pub doubled: bool,
    /// How a player's hand ended; `None` for the dealer's, and while the game goes on.
    pub outcome: Option<Outcome>,
}

/// The Blackjack table.
#[apply(data)]
pub struct BlackjackBoard {
    /// The stream's 52 cards.
    pub cards: Vec<String>,
    /// The player's hand, or two after a split.
    pub hands: Vec<BlackjackHand>,
    /// The dealer's hand.
    pub dealer: BlackjackHand,
    /// The hand that the next action is for.
    pub active: Option<usize>,
    /// The actions given.
    pub actions: Vec<&'static str>,
    /// The actions that are open now.
    pub next: Vec<&'static str>,
    /// What Perfect Pairs comes to, if it wins.
    pub perfect_pairs: Option<SideBet>,
    /// What 21+3 comes to, if it wins.
    pub three_cards: Option<SideBet>,
}

#[derive(Clone, Copy)]
pub(crate) struct Blackjack {
    pub deck: Deck,
    /// The order that is used unless a bet chooses the other.
    pub deal_order: DealOrder,
    /// Whether real bets confirm how one hand is paid, and that their amount is all that was staked.
    pub has_real_bets: bool,
}

#[derive(Clone)]
pub(crate) struct BlackjackPlay {
    pub deal_order: DealOrder,
    pub actions: Vec<Action>,
    /// If this is empty, the bet's amount is on the main spot.
    pub bets: Vec<Staked<Spot>>,
    /// Whether the bet says what it paid. A hand that ends on the deal is then settled without
    /// any actions.
    pub claims_payout: bool,
    /// Whether the claim says whose each card is. If it agrees, no order of dealing is assumed.
    pub claims_hands: bool,
}

impl BlackjackPlay {
    fn replay<'a>(&self, cards: &'a [u64]) -> Table<'a> {
        Table::replay(cards, self.deal_order, &self.actions)
    }
}

impl Blackjack {
    /// The total of the player's first two cards.
    pub fn measure(self) -> Measure {
        let mut weights = vec![0.0; 18];
        for ranks in 0..13 * 13 {
            weights[total([ranks / 13 * 4, ranks % 13 * 4]) as usize - 4] += 1.0;
        }
        let second = if self.deal_order == DealOrder::Pairs { 1 } else { 2 };
        let of = Box::new(move |values: &[u64]| total([values[0], values[second]]));
        let totals = Measure::weighted(MeasureKind::OpeningTotal, 4, weights, of);
        Measure { words: Some(3), rests_on: RulePart::Winner, ..totals }
    }
}

impl Generator for Blackjack {
    fn words(&self) -> usize {
        CARDS
    }

    fn draw(&self, draws: &mut Draws) {
        self.deck.deal_all(draws);
    }

    fn result(&self, values: &[u64]) -> Value {
        card_names(values).into()
    }

    fn label(&self, value: u64) -> String {
        card_name(value)
    }
}

impl Mechanic for Blackjack {
    type Play = BlackjackPlay;
    /// One list of all the cards, or the player's hands and then the dealer's.
    type Claim = Vec<Vec<u64>>;

    fn drawing(&self, values: &[u64], play: &BlackjackPlay) -> Drawing {
        let table = play.replay(values);
        let shown = |draws: &[usize], doubled, outcome| BlackjackHand {
            cards: dealt(values, draws),
            total: table.total(draws),
            doubled,
            outcome,
        };
        let hands = table.hands.iter().map(|hand| {
            let outcome = table.is_over().then(|| Settlement::returning(table.pays(hand)).outcome);
            shown(&hand.draws, hand.doubled, outcome)
        });
        let [perfect_pairs, three_cards] = side_bets::settle(table.opening_cards());
        Drawing::Blackjack(BlackjackBoard {
            cards: card_names(values),
            hands: hands.collect(),
            dealer: shown(&table.dealer, false, None),
            active: table.active(),
            actions: names_of(&play.actions),
            next: names_of(&table.open_actions()),
            perfect_pairs,
            three_cards,
        })
    }

    fn compare(&self, values: &[u64], hands: &Self::Claim, play: &BlackjackPlay) -> Comparison {
        claim::compare(values, hands, play)
    }

    fn values_shown(&self, hands: &Self::Claim, play: &BlackjackPlay) -> Option<Vec<u64>> {
        padded(&claim::in_deal_order(hands, play.deal_order)?, CARDS)
    }

    fn settle(&self, values: &[u64], play: &BlackjackPlay) -> Option<Settlement> {
        let table = play.replay(values);
        let is_stated = !play.bets.is_empty() || !play.actions.is_empty();
        if !(is_stated || table.is_over() && play.claims_payout) {
            return None;
        }
        let one_unit = [Staked { on: Spot::Main, sum: Decimal::whole(1) }];
        let bets = if play.bets.is_empty() { &one_unit[..] } else { &play.bets };
        let mut stakes = Stakes::of(bets);
        stakes.written.truncate(play.bets.len());
        stakes.main = Some(returned(bets, |&spot| (spot == Spot::Main).then(|| Ratio::whole(1))));
        stakes.is_amount_total = self.has_real_bets;
        let added = returned(bets, |&spot| (spot == Spot::Main).then(|| table.added_stakes()));
        stakes.total = &stakes.total + &added;

        let [pairs, three_cards] = side_bets::settle(table.opening_cards())
            .map(|won| won.map(|won| Ratio::whole(won.pays + 1)));
        let returns = |spot: &Spot| match spot {
            Spot::Main => Some(table.main_return()),
            Spot::PerfectPairs => pairs.clone(),
            Spot::ThreeCards => three_cards.clone(),
        };
        let mut settlement = Settlement::returning(&returned(bets, returns) / &stakes.total);
        settlement.stakes = Some(Box::new(stakes));
        settlement.step = Some(table.actions_taken).filter(|&taken| taken > 0);
        if table.is_impossible {
            settlement = settlement.impossible_at(table.actions_taken + 1);
        } else if !table.is_over() {
            settlement.outcome = Outcome::Unfinished;
        }
        let is_plain = table.hands.len() == 1 && bets.iter().all(|bet| bet.on == Spot::Main);
        let is_confirmed = self.has_real_bets && is_plain && play.claims_hands;
        Some(settlement.needing_winner_rule(true).confirmed_if(is_confirmed))
    }

    fn overridden(&self, play: &BlackjackPlay) -> Option<Key> {
        (play.deal_order != self.deal_order).then_some(Key::DealOrder)
    }
}
