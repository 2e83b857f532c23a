//! Video Poker: five cards, and five spares for those that the player does not hold.

use super::cards::*;
use super::*;

pub const HAND: usize = 5;
const JACK: u64 = 9;
const TEN: u64 = 8;

choice! {
    /// From the worst to the best.
    PokerHand {
        Nothing "nothing",
        JacksOrBetter "jacks_or_better",
        TwoPairs "two_pairs",
        Three "three_of_a_kind",
        Straight "straight",
        Flush "flush",
        FullHouse "full_house",
        Four "four_of_a_kind",
        StraightFlush "straight_flush",
        RoyalFlush "royal_flush",
    }
}

#[derive(Clone, Copy)]
pub struct PokerRules {
    pub deck: Deck,
    /// What each hand pays, from the worst.
    pub pays: [u64; 10],
}

/// What a player saw. Either list may be empty.
#[derive(Clone)]
pub struct PokerClaim {
    /// The hand that was dealt, and then any of the spares.
    pub dealt: Vec<u64>,
    /// The hand after the draw.
    pub last: Vec<u64>,
}

pub struct VideoPoker {
    pub rules: PokerRules,
    /// The places of the cards that were held.
    pub hold: Option<Vec<u64>>,
    pub claim: Option<PokerClaim>,
}

fn sorted_ranks(cards: &[u64]) -> Vec<u64> {
    let mut ranks = Vec::from_iter(cards.iter().map(|&card| rank(card)));
    ranks.sort_unstable();
    ranks
}

fn has_low_ace(cards: &[u64]) -> bool {
    sorted_ranks(cards) == [0, 1, 2, 3, ACE]
}

pub fn hand_of(cards: &[u64]) -> PokerHand {
    let ranks = sorted_ranks(cards);
    let mut groups = Vec::from_iter(ranks.chunk_by(|a, b| a == b).map(|it| (it.len(), it[0])));
    groups.sort_unstable_by(|a, b| b.cmp(a));
    let is_straight = groups.len() == HAND && ranks[4] - ranks[0] == 4 || has_low_ace(cards);
    let is_flush = cards.iter().all(|&card| suit(card) == suit(cards[0]));
    match groups[..] {
        _ if is_straight && is_flush && ranks[0] == TEN => PokerHand::RoyalFlush,
        _ if is_straight && is_flush => PokerHand::StraightFlush,
        [(4, _), ..] => PokerHand::Four,
        [(3, _), (2, _)] => PokerHand::FullHouse,
        _ if is_flush => PokerHand::Flush,
        _ if is_straight => PokerHand::Straight,
        [(3, _), ..] => PokerHand::Three,
        [(2, _), (2, _), _] => PokerHand::TwoPairs,
        [(2, JACK..), ..] => PokerHand::JacksOrBetter,
        _ => PokerHand::Nothing,
    }
}

/// The draws of the final hand. Spares fill the places that are not held, from the left.
pub fn last_draws(hold: &[u64]) -> Vec<usize> {
    let mut spares = HAND..;
    let draw = |place| if hold.contains(&(place as u64)) { Some(place) } else { spares.next() };
    (0..HAND).filter_map(draw).collect()
}

impl VideoPoker {
    /// The cards held. If the bet does not say, they are those that its final hand has in place.
    pub fn held(&self, cards: &[u64]) -> Option<Vec<u64>> {
        let shown = || {
            let claim = self.claim.as_ref().filter(|claim| claim.last.len() == HAND)?;
            let dealt = if claim.dealt.len() < HAND { cards } else { &claim.dealt };
            Some((0..HAND).filter(|&at| claim.last[at] == dealt[at]).map(|at| at as u64).collect())
        };
        self.hold.clone().or_else(shown)
    }

    pub fn last_hand(&self, cards: &[u64]) -> Option<Vec<u64>> {
        Some(last_draws(&self.held(cards)?).into_iter().map(|draw| cards[draw]).collect())
    }
}

impl Wager for VideoPoker {
    fn words(&self) -> usize {
        2 * HAND
    }

    fn draw(&self, draws: &mut Draws) {
        draws.distinct(self.words() as u64, DECK_SIZE);
        draws.values.iter_mut().for_each(|number| *number = self.rules.deck.card(*number));
    }

    fn compare(&self, cards: &[u64]) -> Option<Comparison> {
        let (claim, last) = (self.claim.as_ref()?, self.last_hand(cards).unwrap_or_default());
        let dealt = Comparison::of_start(&claim.dealt, cards, BY_CARD);
        let drawn =
            Comparison::of_start(&claim.last, &last, BY_CARD).in_part(ResultPart::FinalHand, None);
        // The final hand repeats cards of the first list, so the two together are no less likely.
        let chance = dealt.chance.min(drawn.chance);
        let used = 2 * HAND - self.hold.as_ref().map_or(HAND, Vec::len);
        let is_enough =
            claim.last.len() == HAND || claim.last.is_empty() && claim.dealt.len() >= used;
        let compared = claim.dealt.len().max(claim.last.len());
        Some(Comparison {
            chance,
            compared,
            is_enough,
            ..Comparison::of_parts(&[dealt, drawn], cards.len())
        })
    }

    fn settle(&self, cards: &[u64]) -> Option<Settlement> {
        let last = self.last_hand(cards)?;
        let (hand, needs_winner_rule) = (hand_of(&last) as usize, has_low_ace(&last));
        let is_rare = needs_winner_rule || hand > PokerHand::Flush as usize;
        let case = if is_rare { Case::Rare } else { Case::Usual };
        let settlement = Settlement::returning(Ratio::whole(self.rules.pays[hand]));
        Some(Settlement { case, needs_winner_rule, ..settlement })
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        let claim = self.claim.as_ref().filter(|claim| claim.dealt.len() >= HAND)?;
        let mut cards = padded(&claim.dealt, self.words())?;
        let draws = last_draws(&self.held(&cards).unwrap_or_default());
        for (&card, draw) in
            claim.last.iter().zip(draws).filter(|&(_, draw)| draw >= claim.dealt.len())
        {
            cards[draw] = card;
        }
        Some(cards)
    }
}
