//! Plays a hand of Blackjack from the stream's cards and the player's actions.

use crate::choice;
use crate::codes::Choice;
use crate::exact::Ratio;
use crate::mechanics::cards::{ACE, DealOrder, ace_low_rank, rank};

choice! {
    Action {
        Hit "hit",
        Stand "stand",
        Double "double",
        Split "split",
        Insure "insure",
        Decline "decline",
    }
}
use Action::*;

/// Where the dealer's second card is in the stream, in either order of dealing.
pub(super) const HOLE_CARD: usize = 3;

impl Action {
    /// Whether there are any cards with which this action could follow the `earlier` ones.
    pub fn can_ever_follow(self, earlier: &[Action]) -> bool {
        let count =
            |wanted: &[Action]| earlier.iter().filter(|action| wanted.contains(action)).count();
        let hands = 1 + count(&[Split]);
        count(&[Stand, Double]) < hands
            && match self {
                Insure | Decline => earlier.is_empty(),
                Split => count(&[Insure, Decline]) == earlier.len(),
                Double => hands == 2 || count(&[Hit]) == 0,
                Hit | Stand => true,
            }
    }
}

fn points(card: u64) -> u64 {
    ace_low_rank(card).min(10)
}

/// The best total, with an ace as 11 where that does not bust.
pub fn total(cards: impl IntoIterator<Item = u64>) -> u64 {
    let add = |(hard, has_ace), card| (hard + points(card), has_ace || rank(card) == ACE);
    let (hard, has_ace) = cards.into_iter().fold((0, false), add);
    if has_ace && hard <= 11 { hard + 10 } else { hard }
}

pub struct Hand {
    /// Where its cards are in the stream.
    pub draws: Vec<usize>,
    pub doubled: bool,
    is_done: bool,
}

impl Hand {
    fn new(draws: [usize; 2]) -> Self {
        Hand { draws: draws.to_vec(), doubled: false, is_done: false }
    }
}

pub struct Table<'a> {
    cards: &'a [u64],
    pub hands: Vec<Hand>,
    pub dealer: Vec<usize>,
    /// How many of the stream's cards are on the table.
    pub dealt: usize,
    pub actions_taken: usize,
    /// Whether the replay stopped at an action that these cards do not allow.
    pub is_impossible: bool,
    opening: [usize; 3],
    insured: bool,
    stands_on_21: bool,
}

impl<'a> Table<'a> {
    /// Sites differ on whether 21 stands by itself, so a list of actions may follow either habit.
    pub fn replay(cards: &'a [u64], order: DealOrder, actions: &[Action]) -> Self {
        let [automatic, explicit] =
            [true, false].map(|stands| Table::play(cards, order, actions, stands));
        if automatic.is_impossible && !explicit.is_impossible { explicit } else { automatic }
    }

    fn play(cards: &'a [u64], order: DealOrder, actions: &[Action], stands_on_21: bool) -> Self {
        let [player, dealer] = order.first_draws();
        let mut table = Table {
            cards,
            hands: vec![Hand::new(player)],
            dealer: dealer.to_vec(),
            dealt: 4,
            actions_taken: 0,
            is_impossible: false,
            opening: [player[0], player[1], dealer[0]],
            insured: false,
            stands_on_21,
        };
        table.hands[0].is_done = table.is_natural(&player) || table.is_natural(&dealer);
        for &action in actions {
            table.is_impossible = !table.open_actions().contains(&action);
            if table.is_impossible {
                break;
            }
            table.take(action);
        }
        if table.is_over() && !table.is_bust() && !table.is_natural(&table.hands[0].draws) {
            while table.total(&table.dealer) < 17 && table.dealt < cards.len() {
                let draw = table.next_draw();
                table.dealer.push(draw);
            }
        }
        table
    }

    fn next_draw(&mut self) -> usize {
        self.dealt += 1;
        self.dealt - 1
    }

    fn take(&mut self, action: Action) {
        self.actions_taken += 1;
        self.insured |= action == Insure;
        let Some(active) = self.active() else { return };
        match action {
            Insure | Decline => {}
            Stand => self.hands[active].is_done = true,
            Hit | Double => {
                let draw = self.next_draw();
                let hand = &mut self.hands[active];
                hand.draws.push(draw);
                (hand.doubled, hand.is_done) = (action == Double, action == Double);
            }
            Split => {
                let is_aces = rank(self.cards[self.opening[0]]) == ACE;
                let split = |i: usize| Hand {
                    is_done: is_aces,
                    ..Hand::new([self.opening[i], self.next_draw()])
                };
                self.hands = [0, 1].map(split).into();
            }
        }
        let highest_open = if self.stands_on_21 { 20 } else { 21 };
        for index in 0..self.hands.len() {
            self.hands[index].is_done |= self.total(&self.hands[index].draws) > highest_open;
        }
    }

    /// Insurance that is offered and not mentioned counts as declined.
    pub fn open_actions(&self) -> Vec<Action> {
        let [first, second, up_card] = self.opening_cards();
        let hand = self
            .active()
            .map(|active| &self.hands[active])
            .filter(|_| self.dealt < self.cards.len());
        let is_opening = hand.is_some_and(|hand| hand.draws.len() == 2);
        let is_open = |action: &Action| match action {
            Hit | Stand => hand.is_some(),
            Double => is_opening,
            Split => is_opening && self.hands.len() == 1 && points(first) == points(second),
            Insure | Decline => self.actions_taken == 0 && rank(up_card) == ACE,
        };
        Action::ALL.iter().copied().filter(is_open).collect()
    }

    pub fn active(&self) -> Option<usize> {
        self.hands.iter().position(|hand| !hand.is_done)
    }

    pub fn is_over(&self) -> bool {
        self.active().is_none()
    }

    /// Whether every hand of the player's is over 21.
    pub fn is_bust(&self) -> bool {
        self.hands.iter().all(|hand| self.total(&hand.draws) > 21)
    }

    pub fn cards_at(&self, draws: impl Iterator<Item = usize>) -> Vec<u64> {
        draws.map(|draw| self.cards[draw]).collect()
    }

    /// The player's first two cards and the dealer's up card.
    pub fn opening_cards(&self) -> [u64; 3] {
        self.opening.map(|draw| self.cards[draw])
    }

    pub fn total(&self, draws: &[usize]) -> u64 {
        total(draws.iter().map(|&draw| self.cards[draw]))
    }

    /// Whether this is a blackjack: 21 with the two cards first dealt, and so not after a split.
    fn is_natural(&self, draws: &[usize]) -> bool {
        draws.iter().all(|&draw| draw < 4) && self.total(draws) == 21
    }

    /// What a finished hand returns for each unit staked on it.
    pub fn pays(&self, hand: &Hand) -> Ratio {
        let strength = |draws: &[usize]| match self.total(draws) {
            _ if self.is_natural(draws) => 22,
            22.. => 0,
            total => total,
        };
        let (player, dealer) = (strength(&hand.draws), strength(&self.dealer));
        let halves = match player {
            _ if player == 0 || player < dealer => 0,
            _ if player == dealer => 2,
            22 => 5,
            _ => 4,
        };
        Ratio::new(halves, 2)
    }

    /// What doubles, a split and insurance add to the stake, in main bets.
    pub fn added_stakes(&self) -> Ratio {
        let bets: u64 = self.hands.iter().map(|hand| 1 + u64::from(hand.doubled)).sum();
        Ratio::new(2 * (bets - 1) + u64::from(self.insured), 2)
    }

    /// What the hands and insurance return, in main bets.
    pub fn main_return(&self) -> Ratio {
        let insurance = Ratio::new(3 * u64::from(self.insured && self.is_natural(&self.dealer)), 2);
        let hand_return =
            |hand: &Hand| &self.pays(hand) * &Ratio::whole(1 + u64::from(hand.doubled));
        self.hands.iter().map(hand_return).chain([insurance]).sum()
    }
}
