//! How sure we are of a rule.

use crate::base::macros::{apply, code};

/// Where a rule comes from.
#[apply(code)]
pub enum Basis {
    /// The operator states it.
    Published,
    /// The operator does not state it, and no real bet settles it. A difference is inconclusive.
    Assumed,
}

impl Basis {
    pub(crate) fn of(assumption: Option<Assumption>) -> Self {
        if assumption.is_some() { Basis::Assumed } else { Basis::Published }
    }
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
}
