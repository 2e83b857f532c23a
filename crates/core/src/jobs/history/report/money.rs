//! What a report says about money: luck, and what is owed.

use crate::base::{apply, code, data};
use crate::operators::Game;

/// How a chance was found.
#[apply(code)]
pub enum LuckMethod {
    /// By summing the exact distribution.
    Exact,
    /// By an upper bound. Only reports of release 0.2 and before have this.
    Bound,
    /// By summing a distribution whose odds or sums are rounded.
    Rounded,
    /// By replaying the bets, to within a few percent of the chance.
    Sampled,
}

/// A return, in a word. Codes may be added.
#[apply(code)]
pub enum LuckRating {
    /// Its chance is 1 in 20 or more.
    Ordinary,
    /// Its chance is less.
    Unlucky,
    /// Its chance is less than 1 in 1,000.
    VeryUnlucky,
}

/// The profit after some number of bets, for a chart.
#[apply(data)]
pub struct LuckPoint {
    /// The bets so far, in the order of play.
    pub bets: u64,
    /// The profit.
    pub profit: f64,
    /// The profit that the odds would give on average.
    pub expected: f64,
}

/// The return on one game in one currency.
#[apply(data)]
pub struct LuckGroup {
    /// The game.
    pub game: Game,
    /// The currency, in capitals; empty if none is given.
    pub currency: String,
    /// How many bets.
    pub bets: u64,
    /// How many of them won.
    pub wins: u64,
    /// The sum staked.
    pub staked: String,
    /// The sum paid. For a file that has no payouts at all, it is what the rules pay.
    pub returned: String,
    /// The sum that the bets would return on average; `None` where there is no `chance`.
    pub expected: Option<String>,
    /// Whether some bets had no known edge, and so count at fair odds.
    pub fair: bool,
    /// The chance of results that return this little or less, if each is paid by the rules.
    pub chance: Option<f64>,
    /// How that was found.
    pub method: Option<LuckMethod>,
    /// What the chance means.
    pub rating: Option<LuckRating>,
    /// How many rows of this game and currency lack a stake, a payout or their odds.
    pub uncounted: u64,
    /// Whether no chance is given because those rows could tilt it.
    pub could_tilt: bool,
    /// The course of the profit.
    pub points: Vec<LuckPoint>,
}

/// The return in one currency, over all its games.
#[apply(data)]
pub struct CurrencyLuck {
    /// The currency, in capitals; empty if none is given.
    pub currency: String,
    /// How many bets.
    pub bets: u64,
    /// The sum staked.
    pub staked: String,
    /// The sum paid, less the sum staked. A loss has a minus sign.
    pub profit: String,
    /// The chance of results that return this little or less, if each is paid by the rules.
    pub chance: Option<f64>,
    /// How that was found.
    pub method: Option<LuckMethod>,
    /// What the chance means.
    pub rating: Option<LuckRating>,
    /// The games whose odds are not known. They are in the sums, and not in the chance.
    pub left_out: Vec<Game>,
    /// The course of the profit.
    pub points: Vec<LuckPoint>,
}

/// What was paid short in one currency. Rows that a slip explains are left out.
#[apply(data)]
pub struct Owed {
    /// The currency, in capitals; empty if none is given.
    pub currency: String,
    /// Whether the sum rests on an assumed rule, a rounded figure or a missing commitment.
    pub in_doubt: bool,
    /// How many bets.
    pub bets: u64,
    /// The sum.
    pub sum: String,
    /// For how many of the bets it assumes a cash-out where the player was shown a loss.
    pub if_stopped: u64,
}
