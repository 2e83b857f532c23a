//! What a report says about cheats that show in no single bet.

use super::PairId;
use crate::base::{Form, apply, code, data};

/// What a [`Concern`] is. Codes may be added.
#[apply(code)]
pub enum ConcernCode {
    /// Of the `among` nonces that are missing between like bets, `count` would have won that bet.
    SkippedWins,
    /// The casino's own records have `count` client seeds with the hash of this pair.
    ClientSeedChanged,
    /// Of the `among` differences that change a payout, `count` cost the player. No slip and no
    /// file's form then excuses a single row.
    OneSided,
}

/// A sign of cheating that proves nothing by itself, since the player may have filtered the files.
#[apply(data)]
pub struct Concern {
    /// What it is.
    pub code: ConcernCode,
    /// The seed pair, unless it is about the whole history.
    pub pair: Option<PairId>,
    /// How many cases point to it.
    pub count: u64,
    /// How many were looked at.
    pub among: u64,
    /// The chance of so many or more, if nothing was chosen.
    pub chance: Option<f64>,
    /// The fields of one such case: the first missing win, or a bet with the second client seed.
    pub inputs: Option<Form>,
}
