//! The report of an [`Audit`](crate::Audit). Lists stop at 10,000 entries; counts are complete.

use crate::base::basis::Assumption;
use crate::base::error::Problem;
use crate::base::form::Form;
use crate::base::hint::Hint;
use crate::base::macros::{apply, code, data};
use crate::base::value::Value;
use crate::check::{Check, Checks, Missing, PayoutDifference, ShownChecks, Verdict, exit};
use crate::mechanics::comparison::Difference;
use crate::operators::Game;

const FORMAT_VERSION: u32 = 1;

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
    pub(super) fn rank(self) -> u8 {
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
            Verdict::Incomplete => RowVerdict::Incomplete,
            Verdict::Verified => RowVerdict::Verified,
        }
    }
}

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
    /// Rows with a stake that `luck` leaves out, as they are not settled or do not agree.
    pub left_out_of_luck: u64,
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

impl CheckCounts {
    pub(super) fn add(&mut self, check: Check) {
        *match check {
            Check::Pass => &mut self.pass,
            Check::Fail => &mut self.fail,
            Check::Inconclusive => &mut self.inconclusive,
            Check::Unchecked => &mut self.unchecked,
        } += 1;
    }
}

/// One input file.
#[apply(data)]
pub struct FileReport {
    /// Its name.
    pub name: String,
    /// SHA-256 of its bytes.
    pub sha256: Option<String>,
    /// The rows read from it.
    pub rows: u64,
    /// Those that were readable.
    pub readable: u64,
    /// A table's headers, or our best guess at them.
    pub header: Vec<String>,
    /// The columns or members that were not used.
    pub ignored: Vec<String>,
    /// Why it could not be read.
    pub problem: Option<Problem>,
}

impl FileReport {
    pub(super) fn new(name: &str) -> Self {
        let (header, ignored) = (Vec::new(), Vec::new());
        FileReport {
            name: name.to_owned(),
            sha256: None,
            rows: 0,
            readable: 0,
            header,
            ignored,
            problem: None,
        }
    }
}

/// A row that is not verified.
#[apply(data)]
pub struct Finding {
    /// Its file.
    pub file: String,
    /// The line that it starts on, from 1.
    pub line: u32,
    /// Its `id`.
    pub id: Option<String>,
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
    /// Its fields, as text.
    pub inputs: Form,
    /// Why it is unreadable.
    pub problem: Option<Problem>,
    /// The index in `causes` of what it shares with other rows.
    pub cause: Option<usize>,
}

impl Finding {
    pub(super) fn explain_if(&mut self, is_explained: bool) {
        self.explained |= is_explained;
        self.tone = self.tone.unless_explained(is_explained);
    }
}

/// A seed pair.
#[apply(data)]
pub struct PairId {
    /// Its commitment.
    pub server_seed_hash: String,
    /// Its client seed.
    pub client_seed: String,
}

/// Nonces between a pair's lowest and highest that no readable row has. The file may be partial.
#[apply(data)]
pub struct Gap {
    /// The first.
    pub from: u64,
    /// The last.
    pub to: u64,
    /// The pair.
    pub pair: PairId,
}

/// Where a row is.
#[apply(data)]
pub struct RowPlace {
    /// Its file.
    pub file: String,
    /// Its line.
    pub line: u32,
}

/// One nonce used by different bets.
#[apply(data)]
pub struct Repeat {
    /// The nonce.
    pub nonce: u64,
    /// The pair.
    pub pair: PairId,
    /// The bets, up to 20.
    pub rows: Vec<RowPlace>,
}

/// One commitment used with several client seeds.
#[apply(data)]
pub struct SharedCommitment {
    /// The commitment.
    pub server_seed_hash: String,
    /// The client seeds, up to 20.
    pub client_seeds: Vec<String>,
    /// How many they are.
    pub count: u64,
}

/// A pair with rows that lack the server seed.
#[apply(data)]
pub struct Unrevealed {
    /// The pair.
    pub pair: PairId,
    /// How many rows.
    pub rows: u64,
    /// The seed, if other rows reveal it. Give it in `seeds` to check these too.
    pub server_seed: Option<String>,
}

/// What many rows of a pair have in common. Codes may be added.
#[apply(code)]
pub enum CauseCode {
    /// Their server seed is not the one committed to.
    WrongSeedPair,
    /// They agree once `offset` is added to their nonces.
    NonceOffset,
    /// They agree under `clientSeed`, which is theirs without stray or mistyped characters.
    StrayCharacters,
    /// The whole pair differs, which points at a damaged client seed.
    WholePair,
    /// Their server seed or its hash was copied wrongly. Each row's hint has the correction.
    MiscopiedSeed,
}

/// One cause behind many findings.
#[apply(data)]
pub struct Cause {
    /// What it is.
    pub code: CauseCode,
    /// The pair.
    pub pair: PairId,
    /// How many rows differ.
    pub rows: u64,
    /// What to add to each nonce.
    pub offset: Option<i64>,
    /// The client seed that fits.
    pub client_seed: Option<String>,
    /// On how many of the rows the correction was tried. It fitted them all.
    pub tested: usize,
    /// The chance that it did so by coincidence.
    pub chance: Option<f64>,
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

/// How a chance was found.
#[apply(code)]
pub enum LuckMethod {
    /// By summing the exact distribution.
    Exact,
    /// By an upper bound: the true chance is no greater.
    Bound,
}

/// The profit after some number of bets, for a chart.
#[apply(data)]
pub struct LuckPoint {
    /// The bets so far, in the files' order.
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
    /// The sum that the rules return.
    pub returned: String,
    /// The sum that they would return on average; `None` for a game in which skill counts.
    pub expected: Option<String>,
    /// Whether some bets had no known edge, and so count at fair odds.
    pub fair: bool,
    /// The chance of a return this low or lower.
    pub chance: Option<f64>,
    /// How that was found.
    pub method: Option<LuckMethod>,
    /// The course of the profit.
    pub points: Vec<LuckPoint>,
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
    /// The other totals.
    pub counts: Counts,
    /// The input.
    pub files: Vec<FileReport>,
    /// Causes that many findings share.
    pub causes: Vec<Cause>,
    /// The rows not verified, worst first.
    pub findings: Vec<Finding>,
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
    /// The return against the expected return.
    pub luck: Vec<LuckGroup>,
}

impl AuditReport {
    pub(super) fn new(files: Vec<FileReport>) -> Self {
        AuditReport {
            format_version: FORMAT_VERSION,
            version: crate::VERSION,
            explained: false,
            tone: Check::Unchecked,
            exit_status: exit::NOT_VERIFIED,
            summary: Summary::default(),
            counts: Counts::default(),
            files,
            causes: Vec::new(),
            findings: Vec::new(),
            gaps: Vec::new(),
            repeats: Vec::new(),
            shared_commitments: Vec::new(),
            unrevealed: Vec::new(),
            assumptions: Vec::new(),
            luck: Vec::new(),
        }
    }

    /// Sets the tone and the exit status, once all else is filled in.
    pub(super) fn conclude(&mut self) {
        let Summary { total, verified, mismatch, commitment_failed, .. } = self.summary;
        let is_unread = |file: &FileReport| file.readable == 0 || file.problem.is_some();
        (self.tone, self.exit_status) = if mismatch + commitment_failed + self.counts.repeats > 0 {
            (Check::Fail, exit::DIFFERS)
        } else if self.files.iter().any(is_unread) {
            (Check::Inconclusive, exit::BAD_INPUT)
        } else if verified < total {
            (Check::Inconclusive, exit::NOT_VERIFIED)
        } else {
            (Check::Pass, exit::VERIFIED)
        };
        let differing = mismatch + commitment_failed + self.summary.inconclusive;
        let is_counted = |finding: &&Finding| finding.verdict != RowVerdict::Incomplete;
        let explained = self.findings.iter().filter(is_counted).filter(|row| row.explained).count();
        self.explained = differing > 0 && explained as u64 == differing && self.counts.repeats == 0;
        self.tone = self.tone.unless_explained(self.explained);
    }
}
