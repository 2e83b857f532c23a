//! Blackjack: the claim is the cards on the table, and the play the actions and any side bets.

use rules::codes::Outcome;
use rules::mechanics::blackjack::*;
use rules::mechanics::cards::DealOrder;
use rules::mechanics::stakes::Staked;
use rules::settlement::Settlement;
use rules::spec::RulePart;

use super::cards::{DealtCard, card_name, card_names, dealt, read_cards};
use super::prelude::*;
use super::slips::hands_reordered;
use super::stakes::read_bets;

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

/// A winning side bet.
#[apply(data)]
pub struct SideBet {
    /// The hand that wins it, such as `coloured_pair` or `straight_flush`.
    pub hand: &'static str,
    /// What it pays, to 1.
    pub pays: u64,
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

fn read_deal_order(rules: &BlackjackRules, fields: &Fields) -> Result<DealOrder> {
    Ok(fields.optional(Key::DealOrder, Entry::choice)?.unwrap_or(rules.order))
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
    let is_free = bets.iter().all(|bet| bet.sum.is_zero());
    let is_main = |bet: &Staked<Spot>| bet.on == Spot::Main && (!bet.sum.is_zero() || is_free);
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

impl Notation for BlackjackRules {
    fn fields(&self) -> Vec<Field> {
        vec![
            Field::list(Key::Claimed),
            Field::words(Key::Actions, Action::NAMES),
            Field::words(Key::Bets, Spot::NAMES),
            Field::choice(Key::DealOrder, DealOrder::NAMES).or(self.order.name()),
        ]
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        Ok(Arc::new(Blackjack {
            rules: BlackjackRules { order: read_deal_order(self, fields)?, ..*self },
            actions: fields.optional(Key::Actions, read_actions)?.unwrap_or_default(),
            bets: read_stakes(fields)?,
            claims_payout: fields.has(Key::Paid) || fields.has(Key::ClaimedMultiplier),
            claim: fields.optional(Key::Claimed, read_hands)?,
        }))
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

impl Shown for Blackjack {
    fn name(&self, value: u64) -> Value {
        card_name(value).into()
    }

    fn claimed(&self) -> Option<Value> {
        Some(match &self.claim.as_ref()?[..] {
            [all] => self.names(all),
            hands => Value::list(hands.iter().map(|hand| self.names(hand))),
        })
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        let table = self.replay(values);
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
        let [perfect_pairs, three_cards] = side_bets(table.opening_cards())
            .map(|won| won.map(|(hand, pays)| SideBet { hand, pays }));
        Drawing::Blackjack(BlackjackBoard {
            cards: card_names(values),
            hands: hands.collect(),
            dealer: shown(&table.dealer, false, None),
            active: table.active(),
            actions: names_of(&self.actions),
            next: names_of(&table.open_actions()),
            perfect_pairs,
            three_cards,
        })
    }

    /// The total of the player's first two cards.
    fn measure(&self, _: &Fields) -> Result<Measure> {
        let mut weights = vec![0.0; 18];
        for ranks in 0..13 * 13 {
            weights[total([ranks / 13 * 4, ranks % 13 * 4]) as usize - 4] += 1.0;
        }
        let second = self.rules.order.first_draws()[0][1];
        let of = Box::new(move |values: &[u64]| total([values[0], values[second]]));
        let totals = Measure::weighted(MeasureKind::OpeningTotal, 4, weights, of);
        Ok(Measure { words: Some(3), rests_on: RulePart::Winner, ..totals })
    }
}
