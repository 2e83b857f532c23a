//! Baccarat, by the standard punto banco rules.

use std::cmp::Ordering;
use std::sync::LazyLock;

use super::RulePart;
use super::blackjack::DealOrder;
use super::cards::*;
use super::prelude::*;
use super::stakes::{Staked, Stakes, returned};

choice! {
    Winner { Player "player", Banker "banker", Tie "tie" }
}

impl Winner {
    /// The number that a scan's histogram and a report's pay table give this winner.
    fn number(self) -> usize {
        match self {
            Winner::Player => 0,
            Winner::Banker => 1,
            Winner::Tie => 2,
        }
    }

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

fn points(card: u64) -> u64 {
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
    fn draws(self) -> bool {
        matches!(self, ThirdCard::DrawsOnTotal | ThirdCard::DrawsAgainstThird)
    }
}

/// One deal. Each array holds Player's value, then Banker's.
struct Coup {
    /// The draws of each side's first two cards.
    first_draws: [[usize; 2]; 2],
    opening: [u64; 2],
    rules: [ThirdCard; 2],
    totals: [u64; 2],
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
    fn of(values: &[u64], order: DealOrder) -> Self {
        let card = |draw: usize| values.get(draw).map_or(0, |&card| points(card));
        let first_draws = order.first_draws();
        let [player, banker] = first_draws.map(|[first, second]| (card(first) + card(second)) % 10);
        Coup { first_draws, ..Coup::play(player, banker, card(4), card(5)) }
    }

    /// The draws that make a side's hand.
    fn draws_of(&self, side: usize) -> Vec<usize> {
        let third = 4 + side * usize::from(self.rules[0].draws());
        self.first_draws[side]
            .into_iter()
            .chain(self.rules[side].draws().then_some(third))
            .collect()
    }

    fn winner(&self) -> Winner {
        let [player, banker] = self.totals;
        match player.cmp(&banker) {
            Ordering::Greater => Winner::Player,
            Ordering::Less => Winner::Banker,
            Ordering::Equal => Winner::Tie,
        }
    }
}

/// The ways that each winner comes out of the 13^6 runs of six ranks.
static WAYS: LazyLock<[u64; 3]> = LazyLock::new(|| {
    let one = |points: u64| if points == 0 { 4 } else { 1 };
    let two =
        |total: u64| (0..10).map(|first| one(first) * one((total + 10 - first) % 10)).sum::<u64>();
    let mut ways = [0; 3];
    for digits in 0..10_000 {
        let [player, banker, fifth, sixth] = [1, 10, 100, 1000].map(|place| digits / place % 10);
        ways[Coup::play(player, banker, fifth, sixth).winner().number()] +=
            two(player) * two(banker) * one(fifth) * one(sixth);
    }
    ways
});

fn table_value([player, banker]: &[Vec<u64>; 2], winner: Option<Winner>) -> Value {
    Value::object([
        ("player", card_names(player).into()),
        ("banker", card_names(banker).into()),
        ("winner", winner.map_or(Value::Null, |winner| winner.name().into())),
    ])
}

#[derive(Clone, Copy)]
pub(crate) struct Baccarat {
    pub deck: Deck,
    pub order: DealOrder,
    /// Whether the operator's own examples bear out its order of suits.
    pub are_suits_sure: bool,
}

#[derive(Clone)]
pub(crate) struct BaccaratClaim {
    /// The first cards of Player's hand and of Banker's, or all.
    pub hands: [Vec<u64>; 2],
    pub winner: Option<Winner>,
}

impl BaccaratClaim {
    pub fn to_value(&self) -> Value {
        table_value(&self.hands, self.winner)
    }
}

impl Baccarat {
    fn coup(self, values: &[u64]) -> Coup {
        Coup::of(values, self.order)
    }

    fn hands(self, values: &[u64]) -> [Vec<u64>; 2] {
        let coup = self.coup(values);
        [0, 1].map(|side| coup.draws_of(side).iter().map(|&draw| values[draw]).collect())
    }

    fn compare_hand(self, claimed: &[u64], dealt: &[u64]) -> Comparison {
        match self.are_suits_sure {
            true => Comparison::of_start(claimed, dealt, (identity, DECK_SIZE), card_name),
            false => compare_ranks(claimed, dealt),
        }
    }

    pub fn measure(self, wanted: Option<Winner>) -> Measure {
        let of = Box::new(move |values: &[u64]| self.coup(values).winner().number() as u64);
        let weights = WAYS.map(|ways| ways as f64).to_vec();
        let wanted = wanted.map(|winner| winner.number() as u64);
        Measure { wanted, ..Measure::weighted(MeasureKind::Winner, 0, weights, of) }
    }
}

impl Generator for Baccarat {
    fn words(&self) -> usize {
        6
    }

    fn draw(&self, draws: &mut Draws) {
        (0..4).for_each(|_| self.deck.deal(draws));
        for side in 0..2 {
            if self.coup(draws.values()).rules[side].draws() {
                self.deck.deal(draws);
            }
        }
    }

    fn result(&self, values: &[u64]) -> Value {
        table_value(&self.hands(values), Some(self.coup(values).winner()))
    }

    fn label(&self, value: u64) -> String {
        card_name(value)
    }
}

impl Mechanic for Baccarat {
    type Play = Vec<Staked<Winner>>;
    type Claim = BaccaratClaim;

    fn drawing(&self, values: &[u64], _: &Self::Play) -> Drawing {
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

    fn compare(&self, values: &[u64], claim: &BaccaratClaim, _: &Self::Play) -> Comparison {
        let [player, banker] = self.hands(values);
        let mut parts = vec![
            self.compare_hand(&claim.hands[0], &player).in_part(ResultPart::Player, None),
            self.compare_hand(&claim.hands[1], &banker).in_part(ResultPart::Banker, None),
        ];
        if let Some(winner) = claim.winner {
            // The winner follows from the cards, so it only counts if no cards are claimed.
            let is_alone = claim.hands.iter().all(Vec::is_empty);
            let chance = if is_alone { WAYS[winner.number()] as f64 / 13f64.powi(6) } else { 1.0 };
            let computed = Some(self.coup(values).winner()).filter(|&computed| computed != winner);
            let computed = computed.map(|computed| computed.name().into());
            let of_winner = Comparison::of_value(winner.name().into(), computed, chance);
            parts.push(Comparison { compared: 0, ..of_winner.in_part(ResultPart::Winner, None) });
        }
        let mut comparison = Comparison::of_parts(claim.to_value(), &parts, values.len());
        comparison.compared = comparison.compared.min(values.len());
        comparison.hint = parts.iter().find_map(|part| part.hint).filter(|_| comparison.agrees());
        // Whatever the order of the deal and the rules for third cards, the first four are these.
        let mut opening = claim.hands.iter().flat_map(|hand| hand.iter().take(2));
        if opening.all(|card| values[..4].contains(card)) {
            comparison.rests_on = RulePart::Winner;
        }
        comparison
    }

    fn values_shown(&self, claim: &BaccaratClaim, _: &Self::Play) -> Option<Vec<u64>> {
        let [player, banker] = &claim.hands;
        let mut values = vec![0; 4];
        for (hand, draws) in claim.hands.iter().zip(self.order.first_draws()) {
            hand.iter().zip(draws).for_each(|(&card, draw)| values[draw] = card);
        }
        values.extend(claim.hands.iter().filter_map(|hand| hand.get(2)));
        // A table with other third cards than the rules deal cannot be settled.
        let coup = self.coup(&values);
        (coup.draws_of(0).len() == player.len() && coup.draws_of(1).len() == banker.len())
            .then_some(values)
    }

    fn settle(&self, values: &[u64], bets: &Self::Play) -> Option<Settlement> {
        let stakes = (!bets.is_empty()).then(|| Stakes::of(bets))?;
        let table = [Winner::Player, Winner::Banker, Winner::Tie]
            .map(|winner| &returned(bets, |&place| winner.returns(place)) / &stakes.total);
        let settlement =
            Settlement::from_table(&table, &*WAYS, self.coup(values).winner().number());
        Some(Settlement { stakes: Some(Box::new(stakes)), ..settlement }.needing_winner_rule(true))
    }
}
