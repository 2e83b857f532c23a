//! Baccarat, by the standard punto banco rules.

use std::cmp::Ordering;
use std::sync::LazyLock;

use super::cards::*;
use super::stakes::{Staked, Stakes, returned};
use super::*;
use crate::codes::{apply, code};
use crate::wager::Discrepancy;

choice! {
    /// As a number, each is its place in this list.
    Winner { Player "player", Banker "banker", Tie "tie" }
}

impl Winner {
    /// What a unit staked on `place` returns if this is the winner.
    fn returns(self, place: Winner) -> Option<Ratio> {
        match (self, place) {
            (Winner::Player, Winner::Player) => Some(Ratio::whole(2)),
            (Winner::Banker, Winner::Banker) => Some(Ratio::new(195, 100)),
            (Winner::Tie, Winner::Tie) => Some(Ratio::whole(9)),
            (Winner::Tie, _) => Some(Ratio::whole(1)),
            _ => None,
        }
    }
}

/// Why a hand did or did not take a third card.
#[apply(code)]
pub enum ThirdCard {
    /// One of the hands has 8 or 9, so neither draws.
    Natural,
    /// It draws on 0 to 5.
    DrawsOnTotal,
    /// It stands on 6 or 7.
    StandsOnTotal,
    /// Banker draws on its total against Player's third card.
    DrawsAgainstThird,
    /// Banker stands on its total against Player's third card.
    StandsAgainstThird,
}

pub fn points(card: u64) -> u64 {
    ace_low_rank(card).min(10) % 10
}

fn player_rule(player: u64, banker: u64) -> ThirdCard {
    match player {
        _ if player.max(banker) >= 8 => ThirdCard::Natural,
        0..=5 => ThirdCard::DrawsOnTotal,
        _ => ThirdCard::StandsOnTotal,
    }
}

fn banker_rule(player: u64, banker: u64, players_third: u64) -> ThirdCard {
    if !player_rule(player, banker).draws() {
        return player_rule(banker, player);
    }
    match (banker, players_third) {
        (0..=2, _) | (3, 0..=7 | 9) | (4, 2..=7) | (5, 4..=7) | (6, 6..=7) => {
            ThirdCard::DrawsAgainstThird
        }
        _ => ThirdCard::StandsAgainstThird,
    }
}

impl ThirdCard {
    #[doc(hidden)]
    pub fn draws(self) -> bool {
        matches!(self, ThirdCard::DrawsOnTotal | ThirdCard::DrawsAgainstThird)
    }
}

/// One deal. Each array holds Player's value, then Banker's.
pub struct Coup {
    /// The draws of each side's first two cards.
    first_draws: [[usize; 2]; 2],
    pub opening: [u64; 2],
    pub rules: [ThirdCard; 2],
    pub totals: [u64; 2],
}

impl Coup {
    /// From the opening totals and the points of the fifth and sixth cards.
    fn play(player: u64, banker: u64, fifth: u64, sixth: u64) -> Self {
        let rules = [player_rule(player, banker), banker_rule(player, banker, fifth)];
        let [player_draws, banker_draws] = rules.map(|rule| u64::from(rule.draws()));
        let bankers_third = if rules[0].draws() { sixth } else { fifth };
        let totals = [player + player_draws * fifth, banker + banker_draws * bankers_third];
        let (first_draws, totals) =
            (DealOrder::Alternate.first_draws(), totals.map(|total| total % 10));
        Coup { first_draws, opening: [player, banker], rules, totals }
    }

    /// Cards not yet dealt count as 0. That is safe, since no rule looks at a card before it is due.
    pub fn of(values: &[u64], order: DealOrder) -> Self {
        let card = |draw: usize| values.get(draw).map_or(0, |&card| points(card));
        let first_draws = order.first_draws();
        let [player, banker] = first_draws.map(|[first, second]| (card(first) + card(second)) % 10);
        Coup { first_draws, ..Coup::play(player, banker, card(4), card(5)) }
    }

    /// The draws that make a side's hand.
    pub fn draws_of(&self, side: usize) -> Vec<usize> {
        let third = 4 + side * usize::from(self.rules[0].draws());
        self.first_draws[side]
            .into_iter()
            .chain(self.rules[side].draws().then_some(third))
            .collect()
    }

    pub fn winner(&self) -> Winner {
        let [player, banker] = self.totals;
        match player.cmp(&banker) {
            Ordering::Greater => Winner::Player,
            Ordering::Less => Winner::Banker,
            Ordering::Equal => Winner::Tie,
        }
    }
}

/// The ways that each winner comes out of the 13^6 runs of six ranks.
pub static WAYS: LazyLock<[u64; 3]> = LazyLock::new(|| {
    let one = |points: u64| if points == 0 { 4 } else { 1 };
    let two =
        |total: u64| (0..10).map(|first| one(first) * one((total + 10 - first) % 10)).sum::<u64>();
    let mut ways = [0; 3];
    for digits in 0..10_000 {
        let [player, banker, fifth, sixth] = [1, 10, 100, 1000].map(|place| digits / place % 10);
        ways[Coup::play(player, banker, fifth, sixth).winner() as usize] +=
            two(player) * two(banker) * one(fifth) * one(sixth);
    }
    ways
});

#[derive(Clone, Copy)]
pub struct BaccaratRules {
    pub deck: Deck,
    pub order: DealOrder,
    pub compares_suits: bool,
}

pub struct BaccaratClaim {
    /// The first cards of Player's hand and of Banker's, or all.
    pub hands: [Vec<u64>; 2],
    pub winner: Option<Winner>,
}

pub struct Baccarat {
    pub rules: BaccaratRules,
    pub bets: Vec<Staked<Winner>>,
    pub claim: Option<BaccaratClaim>,
}

impl Baccarat {
    pub fn coup(&self, values: &[u64]) -> Coup {
        Coup::of(values, self.rules.order)
    }

    pub fn hands(&self, values: &[u64]) -> [Vec<u64>; 2] {
        let coup = self.coup(values);
        [0, 1].map(|side| coup.draws_of(side).iter().map(|&draw| values[draw]).collect())
    }
}

impl Wager for Baccarat {
    fn words(&self) -> usize {
        6
    }

    fn draw(&self, draws: &mut Draws) {
        self.rules.deck.deal(4, draws);
        for side in 0..2 {
            let is_due = self.coup(draws.values).rules[side].draws();
            self.rules.deck.deal(is_due.into(), draws);
        }
    }

    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        let (claim, dealt) = (self.claim.as_ref()?, self.hands(values));
        let by = if self.rules.compares_suits { BY_CARD } else { BY_RANK };
        // With two cards in each hand it is a finished table, so it must have every card.
        let is_finished = claim.hands.iter().all(|hand| hand.len() >= 2);
        let hand = |side: usize, part| {
            let claimed = &claim.hands[side];
            let mut found = Comparison::of_start(claimed, &dealt[side], by);
            if let Some(&card) = dealt[side].get(claimed.len()).filter(|_| is_finished) {
                found.differences.push(Discrepancy { is_absent: true, ..Discrepancy::stray(card) });
            }
            Comparison { compared: claimed.len(), ..found.in_part(part, None) }
        };
        let mut parts = vec![hand(0, ResultPart::Player), hand(1, ResultPart::Banker)];
        if let Some(claimed) = claim.winner {
            // The winner follows from the cards, so it only counts if no cards are claimed.
            let is_alone = claim.hands.iter().all(Vec::is_empty);
            let chance = if is_alone { WAYS[claimed as usize] as f64 / 13f64.powi(6) } else { 1.0 };
            let winner = self.coup(values).winner();
            let mut of_winner = Comparison::of_value(claimed == winner, winner as u64, chance);
            of_winner.differences.iter_mut().for_each(|it| it.shown = Some(claimed as u64));
            parts.push(Comparison { compared: 0, ..of_winner.in_part(ResultPart::Winner, None) });
        }
        // Whatever the order of the deal and the rules for third cards, the first four are these.
        let mut opening = claim.hands.iter().flat_map(|hand| hand.iter().take(2));
        let is_of_deal = opening.all(|card| values[..4].contains(card));
        let rests_on = if is_of_deal { RulePart::Winner } else { RulePart::Result };
        Some(Comparison { rests_on, ..Comparison::of_parts(&parts, values.len()) })
    }

    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        let stakes = (!self.bets.is_empty()).then(|| Stakes::of(&self.bets))?;
        let table = [Winner::Player, Winner::Banker, Winner::Tie]
            .map(|winner| &returned(&self.bets, |&place| winner.returns(place)) / &stakes.total);
        let settlement =
            Settlement::from_table(&table, &*WAYS, self.coup(values).winner() as usize);
        Some(Settlement { stakes: Some(Box::new(stakes)), needs_winner_rule: true, ..settlement })
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        let hands = &self.claim.as_ref()?.hands;
        let mut values = vec![0; 4];
        for (hand, draws) in hands.iter().zip(self.rules.order.first_draws()) {
            hand.iter().zip(draws).for_each(|(&card, draw)| values[draw] = card);
        }
        values.extend(hands.iter().filter_map(|hand| hand.get(2)));
        // A table with other third cards than the rules deal cannot be settled.
        let coup = self.coup(&values);
        (0..2).all(|side| coup.draws_of(side).len() == hands[side].len()).then_some(values)
    }
}
