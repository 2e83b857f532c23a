//! Compares the cards that a player saw with the tables that a game could have ended on.

use super::table::{Action, HOLE_CARD, Table};
use super::{Blackjack, CARDS, OPENING_CARDS};
use crate::mechanics::cards::{DECK_SIZE, DealOrder};
use crate::wager::{Comparison, Discrepancy};

/// The cards of `claimed` that `dealt` does not have. A card that stands twice must be dealt twice.
pub fn strays(claimed: &[u64], dealt: &[u64]) -> Vec<u64> {
    let mut left = dealt.to_vec();
    let mut take =
        |card: &u64| left.iter().position(|other| other == card).map(|at| left.swap_remove(at));
    claimed.iter().copied().filter(|card| take(card).is_none()).collect()
}

fn are_same_cards(claimed: &[u64], dealt: &[u64]) -> bool {
    claimed.len() == dealt.len() && strays(claimed, dealt).is_empty()
}

/// Every finished table that can follow from these actions. A double deals the same cards as a hit
/// and a stand, and insurance deals none, so neither is tried.
pub fn endings<'a>(cards: &'a [u64], order: DealOrder, actions: &[Action]) -> Vec<Table<'a>> {
    let table = Table::replay(cards, order, actions);
    if table.is_over() {
        return vec![table];
    }
    let open = table.open_actions();
    let next = [Action::Stand, Action::Hit, Action::Split]
        .into_iter()
        .filter(|action| open.contains(action));
    next.flat_map(|action| endings(cards, order, &[actions, &[action]].concat())).collect()
}

/// Whether these are the cards at `draws`. After a bust the dealer's second card may stay face down.
fn shows(table: &Table, claimed: &[u64], draws: impl Iterator<Item = usize> + Clone) -> bool {
    let face_up = draws.clone().filter(|&draw| draw != HOLE_CARD);
    are_same_cards(claimed, &table.cards_at(draws))
        || table.is_bust() && are_same_cards(claimed, &table.cards_at(face_up))
}

pub fn has_cards(table: &Table, claimed: &[u64]) -> bool {
    shows(table, claimed, 0..table.dealt)
}

/// Whether each card is in the right hand. A claim of one list does not say.
fn has_hands(table: &Table, claimed: &[Vec<u64>]) -> bool {
    let hands = table.hands.iter().map(|hand| &hand.draws).chain([&table.dealer]);
    let is_shown =
        |(claimed, draws): (&Vec<u64>, &Vec<usize>)| shows(table, claimed, draws.iter().copied());
    claimed.len() == 1
        || claimed.len() == table.hands.len() + 1 && claimed.iter().zip(hands).all(is_shown)
}

/// Whether each card of an unfinished table is on the side that is dealt it.
fn starts_hands(table: &Table, claimed: &[Vec<u64>]) -> bool {
    let Some((dealer, players)) = claimed.split_last() else { return false };
    let own = table.hands.iter().flat_map(|hand| &hand.draws).copied();
    strays(&players.concat(), &table.cards_at(own)).is_empty()
        && strays(dealer, &table.cards_at(table.dealer.iter().copied())).is_empty()
}

impl Blackjack {
    /// The finished tables that the play allows. Impossible actions are for the payout check to
    /// report, and the cards are then compared without them.
    pub fn endings<'a>(&self, cards: &'a [u64]) -> Vec<Table<'a>> {
        let actions = if self.replay(cards).is_impossible { &[] } else { &self.actions[..] };
        endings(cards, self.rules.order, actions)
    }

    pub(super) fn compare_hands(&self, hands: &[Vec<u64>], cards: &[u64]) -> Comparison {
        let claimed = hands.concat();
        let chance = (1..=claimed.len()).map(|orders| orders as f64 / DECK_SIZE as f64).product();
        let differing = |strays: &[u64]| {
            let differences = strays.iter().copied().map(Discrepancy::stray).collect();
            Comparison::new(differences, (claimed.len(), CARDS), chance)
        };

        // One list with no actions is a run of the stream's cards, and says nothing about the table.
        let not_dealt = strays(&claimed, &cards[..claimed.len()]);
        if hands.len() == 1 && self.actions.is_empty() && not_dealt.is_empty() {
            return differing(&[]).enough_if(claimed.len() >= OPENING_CARDS);
        }
        let tables = self.endings(cards);
        let mut alike = tables.iter().filter(|table| has_cards(table, &claimed)).peekable();
        if alike.peek().is_some() {
            let agrees = alike.any(|table| has_hands(table, hands));
            return Comparison { agrees, ..differing(&[]).enough_if(true) };
        }
        let most_dealt = tables.iter().map(|table| table.dealt).max().unwrap_or(CARDS);
        let too_many = cards.get(most_dealt..claimed.len()).unwrap_or_default();
        let found = differing(if not_dealt.is_empty() { too_many } else { &not_dealt });
        // A table is finished once its actions are, or once the dealer's second card is face up.
        let is_over = !self.actions.is_empty() && self.replay(cards).is_over();
        let is_turned = hands.last().is_some_and(|dealer| dealer.len() > 1);
        let is_finished = claimed.len() >= OPENING_CARDS && (is_over || is_turned);
        let may_go_on = !is_finished && tables.iter().any(|table| starts_hands(table, hands));
        Comparison { agrees: found.agrees && (hands.len() == 1 || may_go_on), ..found }
    }
}

/// The cards of these hands in the order that they would have been dealt.
pub(super) fn in_deal_order(hands: &[Vec<u64>], order: DealOrder) -> Option<Vec<u64>> {
    let (dealer, players) = hands.split_last()?;
    let (opening, later) = match players {
        [hand] => ([*hand.first()?, *hand.get(1)?], hand[2..].to_vec()),
        [one, two] => {
            let seconds = [*one.get(1)?, *two.get(1)?];
            ([one[0], two[0]], [&seconds, &one[2..], &two[2..]].concat())
        }
        _ => return None,
    };
    // An unseen card did not affect the game. A two takes its place, as it makes no blackjack.
    let (up, hole) = (*dealer.first()?, dealer.get(1).copied().unwrap_or(0));
    let first_four = match order {
        DealOrder::Alternate => [opening[0], up, opening[1], hole],
        DealOrder::Pairs => [opening[0], opening[1], up, hole],
    };
    Some([&first_four, &later[..], dealer.get(2..).unwrap_or_default()].concat())
}
