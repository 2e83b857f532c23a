//! What a report says about one row.

use rules::codes::{Assumption, PayoutDifference};
use rules::{Check, Missing, Verdict};

use super::RowPlace;
use crate::base::{Form, Hint, Key, Problem, Value, apply, code, data};
use crate::excuse::standing::{Checks, Explanation, ShownChecks};
use crate::operators::Game;
use crate::report::Difference;

/// A row's verdict.
#[apply(code)]
pub enum RowVerdict {
    /// As [`Verdict::CommitmentFailed`].
    CommitmentFailed,
    /// As [`Verdict::Mismatch`].
    Mismatch,
    /// As [`Verdict::Inconclusive`].
    Inconclusive,
    /// The row is bad input.
    Unreadable,
    /// As [`Verdict::Incomplete`].
    Incomplete,
    /// As [`Verdict::Verified`].
    Verified,
}

impl RowVerdict {
    /// Where findings with this verdict are listed, from 0 for the worst.
    pub(crate) fn rank(self) -> u8 {
        match self {
            RowVerdict::CommitmentFailed => 0,
            RowVerdict::Mismatch => 1,
            RowVerdict::Inconclusive => 2,
            RowVerdict::Unreadable => 3,
            RowVerdict::Incomplete => 4,
            RowVerdict::Verified => 5,
        }
    }
}

impl From<Verdict> for RowVerdict {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::CommitmentFailed => RowVerdict::CommitmentFailed,
            Verdict::Mismatch => RowVerdict::Mismatch,
            Verdict::Inconclusive => RowVerdict::Inconclusive,
            Verdict::Verified => RowVerdict::Verified,
            _ => RowVerdict::Incomplete,
        }
    }
}

/// A remark that some verified rows have.
#[apply(data)]
pub struct Remark {
    /// The first such row's hint.
    pub hint: Hint,
    /// Where that row is.
    pub first: RowPlace,
    /// Its game.
    pub game: Game,
    /// How many rows have a hint with this code.
    pub rows: u64,
}

/// A row that is not verified.
#[apply(data)]
pub struct Finding {
    /// Its file.
    pub file: String,
    /// The line that it starts on, from 1.
    pub line: u32,
    /// Which of its file's rows it is, from 1, if the file has several on one line.
    pub record: Option<u32>,
    /// Its `id`.
    pub id: Option<String>,
    /// The id that the casino shows the player, if its record has another than `id`.
    pub iid: Option<String>,
    /// Its time, as its file writes it.
    pub time: Option<String>,
    /// Whether it repeats a bet that an earlier row has.
    pub is_copy: bool,
    /// Its verdict.
    pub verdict: RowVerdict,
    /// Whether slips in the row account for all that differs in it.
    pub explained: bool,
    /// The check whose colour and sign to show the verdict with.
    pub tone: Check,
    /// Its game.
    pub game: Option<Game>,
    /// Its checks, if it was readable.
    pub checks: Option<Checks>,
    /// The same, as a reader should see them.
    pub shown_checks: Option<ShownChecks>,
    /// What a `verified` would still need.
    pub missing: Vec<Missing>,
    /// Likely mistakes and other remarks.
    pub hints: Vec<Hint>,
    /// The fields in which a slip would fit too, but so easily that none is named.
    pub suspects: Vec<Key>,
    /// The assumed rule that it differs under.
    pub assumption: Option<Assumption>,
    /// How many other rows of its game agreed with that rule.
    pub agreed: Option<u64>,
    /// The result that its inputs give.
    pub result: Option<Value>,
    /// The first claimed value that its inputs do not give.
    pub first_difference: Option<Difference>,
    /// The multiplier that its play comes to.
    pub multiplier: Option<String>,
    /// If its seed is not revealed: the payout check against the result shown.
    pub payout_as_shown: Option<Check>,
    /// How its payout differs.
    pub difference: Option<PayoutDifference>,
    /// How much less was paid than is due.
    pub owed: Option<String>,
    /// Its currency, in capitals; empty if none is given.
    pub currency: String,
    /// Its fields, as text.
    pub inputs: Form,
    /// Why it is unreadable, or why one of its sums was left unchecked.
    pub problem: Option<Problem>,
    /// The index in `causes` of what it shares with other rows.
    pub cause: Option<usize>,
}

impl Finding {
    pub(crate) fn explain(&mut self, explanation: Option<Explanation>) {
        if let Some(explanation) = explanation {
            (self.explained, self.tone) = (true, explanation.tone());
        }
    }
}
