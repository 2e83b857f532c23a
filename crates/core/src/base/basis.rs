//! How sure we are of a rule.

use crate::base::macros::{apply, code};

/// Where a rule comes from.
#[apply(code)]
pub enum Basis {
    /// The operator states it.
    Published,
    /// The operator does not state it, and no real bet settles it. A difference is inconclusive.
    Assumed,
    /// The operator does not state it, and results or payouts recorded at the operator confirm it.
    Confirmed,
}

/// A rule that the operator has not published. Codes may be added.
#[apply(code)]
pub enum Assumption {
    /// Floor is Lava's permutation is drawn like Shuffle's other draws without replacement.
    LavaPermutation,
    /// Crash's multiplier follows Stake's formula.
    CrashFormula,
    /// Slide's multiplier follows Stake's formula.
    SlideFormula,
    /// A result exactly on the target loses at Dice and wins at Limbo.
    TieOnTarget,
    /// Crash and Slide pay the target when the result reaches it.
    PaysTarget,
    /// A win pays `(1 − edge) / chance`.
    PayoutFormula,
    /// The pay tables are Stake's.
    PayTable,
    /// Roulette and Baccarat pay the standard odds.
    StandardOdds,
    /// How Hilo's guesses treat aces, kings and equal ranks.
    HiloGuesses,
    /// The order in which Blackjack deals.
    BlackjackDeal,
    /// The order in which Baccarat deals, and its rules for third cards.
    BaccaratDeal,
    /// A Limbo result that floating point leaves just short of the target still wins.
    LimboFloat,
    /// This entry of the pay table is right, though no recorded bet has reached it.
    PayTableEntry,
    /// The round is salted with the block hash that the operator's recorded bets name.
    BlockHash,
    /// The operator has only this chain, and numbers its rounds by their steps along it.
    ChainNumbering,
}
