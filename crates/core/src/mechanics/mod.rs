//! How each kind of game draws a result, compares it with a claim and settles a play.
//!
//! A mechanic takes its numbers, decks and pay tables as parameters, so that it serves any
//! operator. It is given typed values only, and never reads text.

pub(crate) mod baccarat;
pub(crate) mod blackjack;
pub(crate) mod blitz;
pub(crate) mod cards;
pub(crate) mod chicken;
pub(crate) mod coinflip;
pub(crate) mod comparison;
pub(crate) mod crash;
pub(crate) mod dice;
pub(crate) mod difficulty;
pub(crate) mod drawing;
pub(crate) mod floor_is_lava;
pub(crate) mod hilo;
pub(crate) mod keno;
pub(crate) mod limbo;
pub(crate) mod marks;
pub(crate) mod measure;
pub(crate) mod mines;
pub(crate) mod pay_table;
pub(crate) mod plinko;
mod prelude;
pub(crate) mod roulette;
pub(crate) mod settlement;
pub(crate) mod stakes;
pub(crate) mod tower;
pub(crate) mod wager;
pub(crate) mod wheel;

use std::panic::{RefUnwindSafe, UnwindSafe};

use comparison::Comparison;
use difficulty::ByDifficulty;
use drawing::Drawing;
use settlement::Settlement;

use crate::base::hint::HintCode;
use crate::base::key::Key;
use crate::base::value::Value;
use crate::stream::draws::{DrawStep, Draws};

/// A mechanic with the parameters that an operator gives it, before a bet chooses its settings.
pub(crate) enum Rules {
    Baccarat(baccarat::Baccarat),
    Blackjack(blackjack::Blackjack),
    Blitz(blitz::BlitzRules),
    Chicken(ByDifficulty<chicken::Chicken>),
    Coinflip(coinflip::CoinflipRules),
    Crash(crash::CrashRules),
    Dice(dice::Dice),
    FloorIsLava(ByDifficulty<floor_is_lava::Lava>),
    Hilo(hilo::HiloRules),
    Keno(keno::Keno),
    Limbo(limbo::Limbo),
    Mines(mines::MinesRules),
    Plinko(plinko::PlinkoRules),
    Roulette(roulette::Roulette),
    Tower(ByDifficulty<tower::Tower>),
    Wheel(wheel::WheelRules),
}

impl Rules {
    /// Whether a bet wins one multiplier or nothing, at odds that follow from that multiplier.
    pub fn has_one_prize(&self) -> bool {
        matches!(self, Rules::Crash(_) | Rules::Dice(_) | Rules::Limbo(_))
    }
}

/// Plain data. An audit holds bets, and has to be free to move between threads and to be used
/// inside `catch_unwind`.
pub(crate) trait Plain: Send + Sync + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + UnwindSafe + RefUnwindSafe> Plain for T {}

/// Turns the words of a bet into its result. `values` always means what `draw` pushed.
pub(crate) trait Generator: Plain {
    /// The most words that a bet uses.
    fn words(&self) -> usize;

    fn draw(&self, draws: &mut Draws);

    fn result(&self, values: &[u64]) -> Value;

    /// A drawn value as the working names it.
    fn label(&self, value: u64) -> String {
        value.to_string()
    }

    /// The left side of one draw's formula, with its numbers filled in.
    fn formula(&self, step: DrawStep, word: u32) -> String {
        format!("floor({} × {})", float_of(word), step.n)
    }

    /// For a board with several levels, the level (from 1) and the tile that a value stands for.
    fn level_and_tile(&self, _value: u64) -> Option<[u64; 2]> {
        None
    }

    /// Anything odd about this result.
    fn remark(&self, _values: &[u64]) -> Option<HintCode> {
        None
    }

    /// The values that these words give.
    fn values(&self, words: &[u32]) -> Vec<u64> {
        let mut values = vec![0; words.len()];
        let mut draws = Draws::new(words, &mut values);
        self.draw(&mut draws);
        let drawn = draws.values().len();
        values.truncate(drawn);
        values
    }
}

/// A game with its settings chosen.
pub(crate) trait Mechanic: Generator + Clone + 'static {
    /// What the player did. It also has a value for a bet that does not say.
    type Play: Clone + Plain;
    /// The result that the casino showed, or a part of it.
    type Claim: Clone + Plain;

    fn drawing(&self, values: &[u64], play: &Self::Play) -> Drawing;

    fn compare(&self, values: &[u64], claim: &Self::Claim, play: &Self::Play) -> Comparison;

    /// Replays what the player did. `None` if the bet does not say.
    fn settle(&self, values: &[u64], play: &Self::Play) -> Option<Settlement>;

    /// Values that would give this claim, so that a play can be settled before the seed is known.
    /// What the claim leaves open may be filled with anything.
    fn values_shown(&self, claim: &Self::Claim, play: &Self::Play) -> Option<Vec<u64>>;

    /// Another reading of the rules, or of this play, that the operator may be using. A difference
    /// that it explains is inconclusive, and gets the hint.
    fn rival(&self, _play: &Self::Play) -> Option<(HintCode, Self, Self::Play)> {
        None
    }

    /// The field by which this play replaces one of the operator's rules.
    fn overridden(&self, _play: &Self::Play) -> Option<Key> {
        None
    }
}

/// The questions that a game's rules answer. An operator may leave any of them unpublished.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RulePart {
    /// What do these seeds give?
    Result,
    /// Did this play win?
    Winner,
    /// How much does the win pay?
    Amount,
}

/// A word as a fraction of 2^32, which is how operators print their formulas.
pub(crate) fn float_of(word: u32) -> f64 {
    f64::from(word) / 2f64.powi(32)
}

/// The first values of a result, filled up to `length` with the first of them.
fn padded(start: &[u64], length: usize) -> Option<Vec<u64>> {
    let mut values = start.to_vec();
    values.resize(length, *start.first()?);
    Some(values)
}
