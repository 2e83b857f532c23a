//! Compares the cards that a player saw with the tables that a game could have ended on.

use super::table::{Action, DealOrder, HOLE_CARD, Table};
use super::{BlackjackPlay, CARDS, OPENING_CARDS};
use crate::base::choice::Choice;
use crate::base::hint::HintCode;
use crate::base::value::Value;
use crate::mechanics::cards::{DECK_SIZE, card_name, card_names};
use crate::mechanics::comparison::{Comparison, Difference};

/// The cards of `claimed` that `dealt` does not have. A card that stands twice must be dealt twice.
fn strays(claimed: &[u64], dealt: &[u64]) -> Vec<u64> {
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
fn endings<'a>(cards: &'a [u64], order: DealOrder, actions: &[Action]) -> Vec<Table<'a>> {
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

fn has_cards(table: &Table, claimed: &[u64]) -> bool {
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

pub(super) fn compare(cards: &[u64], hands: &[Vec<u64>], play: &BlackjackPlay) -> Comparison {
    let claimed = hands.concat();
    let shown = match hands {
        [all] => card_names(all).into(),
        hands => Value::list(hands.iter().map(|hand| card_names(hand))),
    };
    let chance = (1..=claimed.len()).map(|orders| orders as f64 / DECK_SIZE as f64).product();
    let differing = |strays: Vec<u64>| {
        let differences = strays.into_iter().map(|card| Difference::stray(card_name(card).into()));
        Comparison::new(shown, differences.collect(), (claimed.len(), CARDS), chance)
    };

    // One list with no actions is a run of the stream's cards, and says nothing about the table.
    let not_dealt = strays(&claimed, &cards[..claimed.len()]);
    if hands.len() == 1 && play.actions.is_empty() && not_dealt.is_empty() {
        return differing(not_dealt).enough_if(claimed.len() >= OPENING_CARDS);
    }

    // Impossible actions are for the payout check to report. The cards are then compared without.
    let actions = if play.replay(cards).is_impossible { &[] } else { &play.actions[..] };
    let tables = endings(cards, play.deal_order, actions);
    let mut with_these_cards = tables.iter().filter(|table| has_cards(table, &claimed)).peekable();
    if with_these_cards.peek().is_some() {
        return match with_these_cards.any(|table| has_hands(table, hands)) {
            true => differing(Vec::new()).enough_if(true),
            false => differing(Vec::new()).doubtful(HintCode::CardsInOtherHands),
        };
    }

    let most_dealt = tables.iter().map(|table| table.dealt).max().unwrap_or(CARDS);
    // These two are only inconclusive, since the other deal order may explain them.
    if not_dealt.is_empty() && claimed.len() > most_dealt {
        return differing(cards[most_dealt..claimed.len()].to_vec())
            .doubtful(HintCode::CardTooMany);
    }
    let ends_so = |&order: &DealOrder| {
        endings(cards, order, &[]).iter().any(|table| has_cards(table, &claimed))
    };
    // Fewer than four cards are not a table, and need not be the first ones dealt.
    let is_part_of_opening = strays(&claimed, &cards[..OPENING_CARDS]).is_empty();
    if !not_dealt.is_empty() && (is_part_of_opening || DealOrder::ALL.iter().any(ends_so)) {
        return differing(Vec::new()).doubtful(HintCode::CardsLeftOut);
    }
    differing(not_dealt)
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
