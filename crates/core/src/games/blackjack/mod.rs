//! Blackjack: 52 cards from an infinite deck, and the hand played with them.

mod side_bets;
mod table;

pub use side_bets::SideBet;
use table::{ACTIONS, Action, Table, total};

use super::cards::*;
use super::prelude::*;
use super::stakes::stakes_on;

pub(crate) const DECK: Deck = Deck([DIAMONDS, HEARTS, SPADES, CLUBS]);
const CARDS: usize = 52;
const OPENING_CARDS: usize = 4;
const PLACES: &[&str] = &["main", "perfect-pairs", "21+3"];
pub(crate) const DEAL_ORDER: Field =
    Field::choice(Key::DealOrder, &["alternate", "pairs"]).or("alternate");

pub(super) static SPEC: Spec = Spec {
    name: "Blackjack",
    assumption: None,
    payout_assumption: None,
    edge: Edge::BuiltIn,
    fields: &[
        Field::list(Key::Claimed),
        Field::words(Key::Actions, ACTIONS),
        Field::words(Key::Bets, PLACES),
        DEAL_ORDER,
    ],
    filters: WHOLE_RANGE,
    example: "nonce=1&claimed=7S+4H+KD/10S+9H&actions=hit",
    read: |_| Ok(Box::new(Blackjack)),
};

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

struct Blackjack;

fn read_actions(fields: &Fields) -> Result<Vec<Action>> {
    let mut actions = Vec::new();
    for entry in
        fields.optional(Key::Actions, |list| list.items(CARDS - OPENING_CARDS))?.unwrap_or_default()
    {
        let action = Action::ALL[entry.choice(ACTIONS)?];
        if !action.can_ever_follow(&actions) {
            return Err(entry.error(ErrorCode::IllegalMove));
        }
        actions.push(action);
    }
    Ok(actions)
}

fn replay<'a>(values: &'a [u64], fields: &Fields) -> Result<Table<'a>> {
    Ok(Table::replay(values, DEAL_ORDER.read(fields)? == 1, &read_actions(fields)?))
}

fn read_hands(claim: Entry) -> Result<Vec<Vec<u64>>> {
    claim.groups(3)?.into_iter().map(|hand| read_cards(hand, CARDS)).collect()
}

fn sorted(cards: &[u64]) -> Vec<u64> {
    let mut cards = cards.to_vec();
    cards.sort_unstable();
    cards
}

/// Whether the claim is given as hands, and one of them opens as the player's does in this deal.
pub(crate) fn opens_like_player(values: &[u64], fields: &Fields) -> Option<bool> {
    let hands = read_hands(fields.get(Key::Claimed)?).ok().filter(|hands| hands.len() == 2)?;
    let opening = replay(values, fields).ok()?.opening_cards();
    Some(hands.iter().any(|hand| hand.starts_with(&opening[..2])))
}

impl Rules for Blackjack {
    fn words(&self) -> usize {
        CARDS
    }

    fn draw(&self, draws: &mut Draws) {
        DECK.deal_all(draws);
    }

    fn label(&self, value: u64) -> String {
        card_name(value)
    }

    fn result(&self, values: &[u64]) -> Value {
        card_names(values).into()
    }

    fn drawing(&self, values: &[u64], fields: &Fields) -> Result<Drawing> {
        let table = replay(values, fields)?;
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
        let names =
            |actions: &[Action]| actions.iter().map(|&action| ACTIONS[action as usize]).collect();
        let [perfect_pairs, three_cards] = side_bets::settle(table.opening_cards());
        Ok(Drawing::Blackjack(BlackjackBoard {
            cards: card_names(values),
            hands: hands.collect(),
            dealer: shown(&table.dealer, false, None),
            active: table.active(),
            actions: names(&read_actions(fields)?),
            next: names(&table.open_actions()),
            perfect_pairs,
            three_cards,
        }))
    }

    fn compare(
        &self,
        values: &[u64],
        claim: Entry,
        play: Option<&Settlement>,
    ) -> Result<Comparison> {
        let hands = read_hands(claim)?;
        let claimed = hands.concat();
        let first = values.get(..claimed.len());
        let first = first.ok_or_else(|| claim.error(ErrorCode::TooMany).with_max(CARDS))?;
        let shown = match &hands[..] {
            [cards] => self.result(cards),
            hands => Value::list(hands.iter().map(|hand| self.result(hand))),
        };
        let chance = (1..=claimed.len()).map(|orders| orders as f64 / DECK_SIZE as f64).product();
        let comparison = Comparison::new(
            shown,
            sorted(&claimed) == sorted(first),
            (claimed.len(), CARDS),
            chance,
        );
        // Fewer than four cards are not a table, and need not be the first ones dealt.
        let count = |cards: &[u64], card| cards.iter().filter(|&other| other == card).count();
        let is_dealt = |card| count(&claimed, card) <= count(&values[..OPENING_CARDS], card);
        if !comparison.agrees() && claimed.iter().all(is_dealt) {
            return Ok(comparison.doubtful(HintCode::CardsLeftOut));
        }
        Ok(comparison.enough_if(play.is_none_or(|play| claimed.len() >= play.moves.len())))
    }

    fn settle(&self, values: &[u64], fields: &Fields) -> Result<Option<Settlement>> {
        let table = replay(values, fields)?;
        let bets = stakes_on(fields, PLACES)?;
        let claims_payout = fields.has(Key::Paid) || fields.has(Key::ClaimedMultiplier);
        if bets.is_none() && !fields.has(Key::Actions) && !(table.is_over() && claims_payout) {
            return Ok(None);
        }
        let (sums, mut stakes) = bets.unwrap_or_else(|| {
            let unit = Stakes { opening: Ratio::whole(1), total: Ratio::whole(1), decimals: None };
            ([1, 0, 0].map(Ratio::whole).to_vec(), unit)
        });
        if sums[0].is_zero() {
            return Err(
                Error::new(ErrorCode::MissingField, Key::Bets.path()).with_choices(&PLACES[..1])
            );
        }
        stakes.total = &stakes.total + &(&sums[0] * &table.added_stakes());
        let side_returns = side_bets::settle(table.opening_cards())
            .map(|won| Ratio::whole(won.map_or(0, |won| won.pays + 1)));
        let returns = std::iter::once(table.main_return()).chain(side_returns);
        let returned: Ratio = sums.iter().zip(returns).map(|(sum, pays)| sum * &pays).sum();

        let mut settlement = Settlement::returning(&returned / &stakes.total);
        settlement.stakes = Some(stakes);
        settlement.moves = values[..table.dealt].to_vec();
        settlement.step = Some(table.actions_taken).filter(|&taken| taken > 0);
        if table.is_impossible {
            settlement = settlement.impossible_at(table.actions_taken + 1);
        } else if !table.is_over() {
            settlement.outcome = Outcome::Unfinished;
        }
        Ok(Some(settlement.doubting(Some(Assumption::BlackjackDeal))))
    }

    fn measure(&self, _: &Fields) -> Result<Option<Measure>> {
        let mut weights = vec![0.0; 18];
        for ranks in 0..13 * 13 {
            weights[total([ranks / 13 * 4, ranks % 13 * 4]) as usize - 4] += 1.0;
        }
        let of = Box::new(|values: &[u64]| total([values[0], values[2]]));
        Ok(Some(Measure {
            words: Some(3),
            ..Measure::weighted(MeasureKind::OpeningTotal, 4, weights, of)
        }))
    }
}
