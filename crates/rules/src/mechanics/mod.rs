//! How each kind of game draws a result, compares it with a claim and settles a play.
//!
//! Each file has one [`Wager`](crate::wager::Wager). It takes its sizes, decks and pay tables as
//! parameters, so that it serves any operator.

pub mod baccarat;
pub mod blackjack;
pub mod blitz;
pub mod cards;
pub mod chicken;
pub mod coinflip;
pub mod crash;
pub mod darts;
pub mod diamonds;
pub mod dice;
pub mod drill;
pub mod floor_is_lava;
pub mod hilo;
pub mod keno;
pub mod limbo;
pub mod marks;
pub mod mines;
pub mod pay_table;
pub mod picks;
pub mod plinko;
pub mod prime_dice;
pub mod roulette;
pub mod slots;
pub mod snakes;
pub mod stakes;
pub mod throws;
pub mod tower;
pub mod video_poker;
pub mod weights;
pub mod wheel;
pub mod zoo;

// What nearly every mechanic uses, through `use super::*`.
use std::convert::identity;

use crate::choice;
use crate::codes::{Operation, Outcome, ResultPart};
use crate::exact::{Ratio, choose};
use crate::settlement::{Case, Settlement};
use crate::spec::RulePart;
use crate::stream::{DrawStep, Draws};
use crate::wager::{Comparison, Discrepancy, Wager};

/// A mechanic with the parameters that an operator gives it, before a bet chooses its settings.
pub enum Rules {
    Baccarat(baccarat::BaccaratRules),
    Blackjack(blackjack::BlackjackRules),
    Blitz(blitz::BlitzRules),
    Chicken(ByDifficulty<chicken::Road>),
    Coinflip(coinflip::CoinflipRules),
    Crash(crash::CrashRules),
    Darts(ByDifficulty<darts::Dartboard>),
    Diamonds(diamonds::DiamondsRules),
    Dice,
    Drill(drill::DrillRules),
    FloorIsLava(ByDifficulty<floor_is_lava::Floor>),
    Hilo(cards::Deck),
    Keno(keno::KenoRules),
    Limbo(limbo::LimboRules),
    Mines(mines::MinesRules),
    Picks(picks::PickRules),
    Plinko(plinko::PlinkoRules),
    PrimeDice,
    Reels(slots::reels::ReelRules),
    Roulette(roulette::RouletteRules),
    Samurai(slots::samurai::SamuraiRules),
    Snakes(ByDifficulty<snakes::SnakeBoards>),
    Throws,
    Tower(ByDifficulty<tower::Storeys>),
    /// Towers of which the player chooses one by its number of keys, from 1.
    TowerByKeys(&'static [tower::Storeys]),
    VideoPoker(video_poker::PokerRules),
    Wheel(wheel::WheelRules),
    Zoo(zoo::ZooRules),
}

choice! {
    Difficulty {
        Easy "easy",
        Medium "medium",
        Hard "hard",
        Expert "expert",
        Master "master",
        Toxic "toxic",
    }
}

/// The difficulties that a game offers, each with its board.
pub struct ByDifficulty<Board: 'static>(pub &'static [(Difficulty, Board)]);

/// The chance of surviving just 0, 1, 2 and more steps, where `chances[i]` is that of surviving
/// step `i` once it is reached.
pub fn chances_by_steps(chances: &[(u64, u64)]) -> Vec<f64> {
    let mut alive = 1.0;
    let mut weights = Vec::new();
    for &(favourable, possible) in chances {
        let survivors = alive * favourable as f64 / possible as f64;
        weights.push(alive - survivors);
        alive = survivors;
    }
    weights.push(alive);
    weights
}

/// A multiplier that is counted in hundredths.
pub fn times(hundredths: u64) -> Ratio {
    Ratio::new(hundredths, 100)
}

/// The first values of a result, filled up to `length` with the first of them.
fn padded(start: &[u64], length: usize) -> Option<Vec<u64>> {
    let mut values = start.to_vec();
    values.resize(length, *start.first()?);
    Some(values)
}
