//! The report of an [`Audit`](crate::Audit). Lists stop at 10,000 entries; counts are complete.

mod concerns;
mod files;
mod money;
mod pairs;
mod rows;

pub use concerns::{Concern, ConcernCode};
pub use files::{FileReport, GivenAnchor, GivenValue, Supplied};
pub use money::{CurrencyLuck, LuckGroup, LuckMethod, LuckPoint, LuckRating, Owed};
pub use pairs::{
    Cause, CauseCode, Gap, PairId, PairReport, Repeat, RowPlace, SharedCommitment, Unrevealed,
};
pub use rows::{Finding, Remark, RowVerdict};
use rules::codes::Assumption;
use rules::{Check, Missing};

use crate::base::{ErrorCode, apply, data, exit};
use crate::operators::Game;
pub use crate::read::file::output::{ColumnHeader, FileNote, FileNoteCode};

const FORMAT_VERSION: u32 = 1;
pub(super) const MAX_LISTED: usize = 10_000;

/// How many rows had each verdict. They add up to `total`.
#[apply(data)]
#[derive(Default)]
pub struct Summary {
    /// All rows read, duplicates included.
    pub total: u64,
    /// Rows verified.
    pub verified: u64,
    /// Rows that the committed seed does not give.
    pub mismatch: u64,
    /// Rows whose commitment fails.
    pub commitment_failed: u64,
    /// Rows that differ under an assumed rule.
    pub inconclusive: u64,
    /// Rows that lack something.
    pub incomplete: u64,
    /// Rows that are bad input.
    pub unreadable: u64,
}

impl Summary {
    pub(super) fn add(&mut self, verdict: RowVerdict) {
        self.total += 1;
        *match verdict {
            RowVerdict::CommitmentFailed => &mut self.commitment_failed,
            RowVerdict::Mismatch => &mut self.mismatch,
            RowVerdict::Inconclusive => &mut self.inconclusive,
            RowVerdict::Unreadable => &mut self.unreadable,
            RowVerdict::Incomplete => &mut self.incomplete,
            RowVerdict::Verified => &mut self.verified,
        } += 1;
    }
}

/// The other totals.
#[apply(data)]
#[derive(Default)]
pub struct Counts {
    /// Seed pairs.
    pub pairs: u64,
    /// Rows that repeat a bet already read.
    pub duplicates: u64,
    /// Runs of missing nonces.
    pub gaps: u64,
    /// Nonces used by more than one bet.
    pub repeats: u64,
    /// Rows checked with an edge, formula, deal order, anchor or block hash of their own.
    pub overridden: u64,
    /// Rows with a stake that `luck` leaves out: it is 0, or what they paid is not known.
    pub left_out_of_luck: u64,
    /// Rows of the first audit that a large saved report does not carry.
    pub left_out_of_case: u64,
    /// Bets in games that we do not check. They are not in `summary`.
    pub skipped: u64,
    /// The rows whose seed is not revealed, by how their payout fits the result shown.
    pub payout_as_shown: CheckCounts,
}

/// How many rows had each outcome of one check.
#[apply(data)]
#[derive(Default)]
pub struct CheckCounts {
    /// Those that agree.
    pub pass: u64,
    /// Those that differ.
    pub fail: u64,
    /// Those that differ in a way that proves nothing.
    pub inconclusive: u64,
    /// Those that have too little to check.
    pub unchecked: u64,
}

impl BetCounts {
    pub(super) fn add_need(&mut self, missing: Missing) {
        match self.needs.iter_mut().find(|need| need.missing == missing) {
            Some(need) => need.bets += 1,
            None => self.needs.push(Need { missing, bets: 1 }),
        }
    }
}

impl CheckCounts {
    pub(super) fn add(&mut self, check: Check) {
        *match check {
            Check::Pass => &mut self.pass,
            Check::Fail => &mut self.fail,
            Check::Inconclusive => &mut self.inconclusive,
            _ => &mut self.unchecked,
        } += 1;
    }
}

/// The bets, counted. Rows that repeat a bet count once.
#[apply(data)]
#[derive(Default)]
pub struct BetCounts {
    /// How many have each verdict. Each unreadable row counts as one.
    pub verdicts: Summary,
    /// How many of the verified ones had their payout checked.
    pub verified_payouts: u64,
    /// How many are incomplete, and have the result that their seeds give.
    pub agreeing_results: u64,
    /// Those whose seed is not revealed, by how their payout fits the result shown.
    pub payout_as_shown: CheckCounts,
    /// The incomplete ones, by the first thing that they lack.
    pub needs: Vec<Need>,
}

/// What some bets wait for.
#[apply(data)]
pub struct Need {
    /// The thing.
    pub missing: Missing,
    /// How many bets.
    pub bets: u64,
}

/// A game that we do not check.
#[apply(data)]
pub struct Skipped {
    /// Its casino's id and its name, such as `stake/diamonds`.
    pub game: String,
    /// How many bets it has.
    pub bets: u64,
}

/// An assumed rule that the audit used.
#[apply(data)]
pub struct RuleRecord {
    /// The game.
    pub game: Game,
    /// The rule.
    pub assumption: Assumption,
    /// The rows that agreed with it.
    pub agreed: u64,
    /// The rows that differed.
    pub differed: u64,
}

/// What an audit found. The same input gives the same report.
#[apply(data)]
pub struct AuditReport {
    /// The version of this format.
    pub format_version: u32,
    /// The verifier's version.
    pub version: &'static str,
    /// Whether some rows differ, and all of them are among the findings and explained by slips.
    pub explained: bool,
    /// The check whose colour and sign to show the whole audit with.
    pub tone: Check,
    /// What the command exits with: 0 all verified; 1 a mismatch, a failed commitment or a nonce
    /// used twice; 2 a file with no readable bet; 3 otherwise.
    pub exit_status: u8,
    /// The verdicts, counted.
    pub summary: Summary,
    /// The same for bets, without their copies.
    pub bets: BetCounts,
    /// The other totals.
    pub counts: Counts,
    /// The input.
    pub files: Vec<FileReport>,
    /// What the user added to it.
    pub supplied: Supplied,
    /// The seed pairs.
    pub pairs: Vec<PairReport>,
    /// The games that were not checked.
    pub skipped: Vec<Skipped>,
    /// What was paid short.
    pub owed: Vec<Owed>,
    /// Signs of cheating that no single row shows. They make the exit status at least 3.
    pub concerns: Vec<Concern>,
    /// Causes that many findings share.
    pub causes: Vec<Cause>,
    /// The rows not verified, worst first.
    pub findings: Vec<Finding>,
    /// What a bet would be told alone, for the verified rows, which are no findings.
    pub remarks: Vec<Remark>,
    /// Missing nonces.
    pub gaps: Vec<Gap>,
    /// Nonces used twice.
    pub repeats: Vec<Repeat>,
    /// Commitments used with several client seeds.
    pub shared_commitments: Vec<SharedCommitment>,
    /// Pairs whose seed is not yet revealed.
    pub unrevealed: Vec<Unrevealed>,
    /// The assumed rules that were used.
    pub assumptions: Vec<RuleRecord>,
    /// The return against the expected return, for each currency.
    pub luck_by_currency: Vec<CurrencyLuck>,
    /// The same for each game in it.
    pub luck: Vec<LuckGroup>,
    /// The columns that would let `luck` count more rows.
    pub luck_needs: Vec<String>,
}

impl AuditReport {
    pub(super) fn new(supplied: Supplied) -> Self {
        AuditReport {
            format_version: FORMAT_VERSION,
            version: crate::VERSION,
            explained: false,
            tone: Check::Unchecked,
            exit_status: exit::NOT_VERIFIED,
            summary: Summary::default(),
            bets: BetCounts::default(),
            counts: Counts::default(),
            files: Vec::new(),
            supplied,
            pairs: Vec::new(),
            skipped: Vec::new(),
            owed: Vec::new(),
            concerns: Vec::new(),
            remarks: Vec::new(),
            causes: Vec::new(),
            findings: Vec::new(),
            gaps: Vec::new(),
            repeats: Vec::new(),
            shared_commitments: Vec::new(),
            unrevealed: Vec::new(),
            assumptions: Vec::new(),
            luck_by_currency: Vec::new(),
            luck: Vec::new(),
            luck_needs: Vec::new(),
        }
    }

    /// Sets the tone and the exit status, once all else is filled in.
    pub(super) fn conclude(&mut self) {
        let Summary { total, verified, mismatch, commitment_failed, .. } = self.summary;
        let problem = |file: &FileReport| file.problem.as_ref().map(|problem| problem.code);
        let is_cut_off = |file: &FileReport| problem(file) == Some(ErrorCode::CutOff);
        let is_unread = |file: &FileReport| match problem(file) {
            None => file.readable == 0 && file.rows > 0,
            Some(ErrorCode::CutOff) => file.readable == 0,
            Some(_) => true,
        };
        (self.tone, self.exit_status) = if mismatch + commitment_failed + self.counts.repeats > 0 {
            (Check::Fail, exit::DIFFERS)
        } else if self.files.iter().any(is_unread) {
            (Check::Inconclusive, exit::BAD_INPUT)
        } else if verified < total + self.counts.skipped
            || self.files.iter().any(is_cut_off)
            || !self.concerns.is_empty()
            || self.counts.left_out_of_case > 0
        {
            (Check::Inconclusive, exit::NOT_VERIFIED)
        } else {
            (Check::Pass, exit::VERIFIED)
        };
        let differing = mismatch + commitment_failed + self.summary.inconclusive;
        let is_counted = |finding: &&Finding| finding.verdict != RowVerdict::Incomplete;
        let explained = self.findings.iter().filter(is_counted).filter(|row| row.explained).count();
        let is_all = self.counts.repeats == 0 && self.concerns.is_empty();
        self.explained = differing > 0 && explained as u64 == differing && is_all;
        self.tone = if self.explained { Check::Inconclusive } else { self.tone };
    }
}
