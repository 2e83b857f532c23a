//! Counts the verdicts, and keeps the worst rows to diagnose and list.

use std::collections::BTreeMap;

use rules::codes::Assumption;
use rules::{Check, Missing};

use super::debts::Debt;
use super::files::Files;
use super::ledger::Ledger;
use super::report::{AuditReport, CheckCounts, Finding, Remark, RowVerdict, RuleRecord, Summary};
use super::row::{CheckedRow, Place, RowHead};
use crate::base::error::quoted;
use crate::base::{Error, ErrorCode, Form, HintCode, Key};
use crate::excuse::sides::Sides;
use crate::excuse::slips::{Diagnoser, Diagnosis};
use crate::excuse::{Ruling, overrides, rule_on, slips};
use crate::fields::{Fields, MAX_SEED_BYTES};
use crate::operators::Game;
use crate::operators::walk_report::WalkReport;
use crate::read::bet::{Seeding, StatedBet};
use crate::read::file::row::RowLabel;
use crate::read::seeds::SeedReader;
use crate::report::Difference;

/// How much an audit may search for slips, and how much one step may. A bet of a few words counts 8.
const DIAGNOSIS_BUDGET: usize = 16_000;
const WORK_IN_STEP: usize = 1_000;
/// Judging a finding again, with no search, is this many times less work.
const JUDGEMENTS_IN_SEARCH: usize = 8;

pub(super) struct Kept {
    place: Place,
    pair: Option<u32>,
    debt: Option<Debt>,
    walk: Option<Box<WalkReport>>,
    /// Whether its round was found by its number. Its inputs have the hash, and no longer show that.
    is_by_number: bool,
    /// The side that its false result falls on.
    sides: Sides,
    diagnosis: Diagnosis,
    finding: Finding,
}

impl Kept {
    fn new(head: RowHead, verdict: RowVerdict, inputs: Form) -> Self {
        let place = head.place;
        let finding = Finding {
            file: String::new(),
            line: place.line,
            record: None,
            iid: head.labels.get(RowLabel::ShownId).map(quoted),
            time: head.labels.get(RowLabel::Time).map(quoted),
            is_copy: false,
            id: head.labels.get(RowLabel::Id).map(quoted),
            verdict,
            game: inputs.get(Key::Game).and_then(Game::from_name),
            explained: false,
            tone: Check::Inconclusive,
            checks: None,
            shown_checks: None,
            missing: Vec::new(),
            hints: Vec::new(),
            suspects: Vec::new(),
            assumption: None,
            agreed: None,
            result: None,
            first_difference: None,
            multiplier: None,
            payout_as_shown: None,
            difference: None,
            owed: None,
            currency: head.currency(),
            inputs,
            problem: None,
            cause: None,
        };
        Kept {
            place,
            pair: None,
            debt: None,
            walk: None,
            is_by_number: false,
            sides: Sides::default(),
            diagnosis: Diagnosis::default(),
            finding,
        }
    }

    pub fn of_bet(row: &CheckedRow, pair: Option<u32>, debt: Option<Debt>) -> Self {
        let &CheckedRow { head, fields, doubtful_sums, currency, bet, walk, ruling } = row;
        let mut kept = Kept::new(head, ruling.verdict().into(), bet.inputs(fields));
        (kept.pair, kept.debt, kept.walk) = (pair, debt, walk.cloned().map(Box::new));
        kept.sides = if ruling.claim_differs() { Sides::of(bet, ruling) } else { Sides::default() };
        kept.is_by_number = matches!(&bet.seeding, Seeding::Round(round) if round.is_by_number);
        let finding = &mut kept.finding;
        currency.clone_into(&mut finding.currency);
        finding.problem = doubtful_sums.problem.clone().map(Error::into_problem);
        let payment = ruling.payment.as_ref();
        finding.payout_as_shown = ruling.payout_as_shown();
        finding.tone = ruling.tone();
        finding.checks = Some(ruling.checks());
        finding.shown_checks = Some(ruling.shown_checks(bet));
        finding.missing = ruling.missing().collect();
        finding.hints = ruling.hints().to_vec();
        finding.result = (!ruling.is_unrevealed()).then(|| bet.wager.result(&ruling.values));
        let first = ruling.comparison.as_ref().and_then(|claim| claim.differences.first());
        finding.first_difference = first.map(|first| Difference::new(first, &*bet.wager));
        finding.multiplier = payment.map(|payment| payment.price.multiplier.decimal_text());
        finding.difference = payment.and_then(|payment| payment.difference());
        finding.owed = payment.and_then(|payment| Some(payment.owed()?.decimal_text()));
        finding.assumption = rules_tested(bet, ruling)
            .find(|&(_, check)| check == Check::Inconclusive)
            .map(|(rule, _)| rule);
        kept
    }

    pub fn marked_as_copy(mut self, is_copy: bool) -> Self {
        self.finding.is_copy = is_copy;
        self
    }

    pub fn of_error(head: RowHead, fields: &Fields, error: Error) -> Self {
        // An unreadable field may be a megabyte long.
        let mut inputs = Form::default();
        for (key, text) in fields.to_form().iter() {
            inputs.set(
                key,
                if text.len() > 4 * MAX_SEED_BYTES { quoted(text) } else { text.to_owned() },
            );
        }
        let mut kept = Kept::new(head, RowVerdict::Unreadable, inputs);
        kept.finding.problem = Some(error.into_problem());
        kept
    }

    pub fn without_hash(head: RowHead, fields: &Fields) -> Self {
        let round = fields.get(Key::Round).map(|round| round.to_text()).unwrap_or_default();
        let error = Error::new(ErrorCode::NeedsRoundHash, Key::Round.path()).with_got(&round);
        let mut kept = Kept::of_error(head, fields, error);
        (kept.finding.verdict, kept.finding.tone) = (RowVerdict::Incomplete, Check::Unchecked);
        kept.finding.missing.push(Missing::GameHash);
        kept
    }

    /// Adds the hints that need a search, and says how many words the bet has.
    fn diagnose(
        &mut self,
        seeds: &mut SeedReader,
        diagnoser: &mut Diagnoser,
        ledger: &Ledger,
    ) -> usize {
        let fields = Fields::of_form(&self.finding.inputs);
        let Some(checks) = self.finding.checks else {
            if let Some(problem) = self.finding.problem.as_mut().filter(|it| it.hints.is_empty()) {
                problem.hints = slips::corrections_for(problem, &fields);
            }
            return 0;
        };
        if !checks.differ() && !self.finding.missing.contains(&Missing::WholeClaim) {
            return 0;
        }
        let Ok(mut bet) = StatedBet::read(&fields, seeds) else { return 0 };
        if let Seeding::Round(round) = &mut bet.seeding {
            round.is_by_number = self.is_by_number;
        }
        bet.caveats.is_client_seed_proved = self.pair.is_some_and(|pair| ledger.is_proved(pair));
        let Ok(ruling) = rule_on(&fields, &bet, &bet.words(), self.walk.as_deref()) else {
            return 0;
        };
        self.diagnosis = diagnoser.diagnose(&fields, &bet, &ruling);
        bet.wager.words()
    }
}

/// Each assumed rule that a bet rests on, and the check that tested it.
fn rules_tested(bet: &StatedBet, ruling: &Ruling) -> impl Iterator<Item = (Assumption, Check)> {
    let (of_result, checks) = (bet.game.spec().assumed.result, ruling.checks());
    let rests_on = ruling.comparison.as_ref().map(|claim| claim.rests_on);
    let of_claim = rests_on.and_then(|part| bet.game.spec().assumed.behind(part));
    let tested = move |rule| match Some(rule) {
        rule if rule == of_result => checks.result,
        rule if rule == bet.game.spec().assumed.chain => checks.commitment,
        rule if rule == of_claim
            && (checks.payout == Check::Unchecked || checks.result.differs()) =>
        {
            checks.result
        }
        _ => checks.payout,
    };
    ruling.assumptions(bet).map(move |rule| (rule, tested(rule)))
}

pub(super) struct Findings {
    most: usize,
    summary: Summary,
    payouts_as_shown: CheckCounts,
    /// At most `most` rows for each rank, so that many mild findings crowd out no worse one.
    kept: BTreeMap<(u8, u8), Vec<Kept>>,
    /// The findings to list, once all rows are in.
    listed: Option<Vec<Kept>>,
    diagnosed: usize,
    seeds: SeedReader,
    diagnoser: Diagnoser,
    /// How many rows agreed with each assumed rule, and how many differed.
    rules: BTreeMap<(Game, Assumption), (u64, u64)>,
    overridden: u64,
    remarks: BTreeMap<HintCode, Remark>,
}

impl Findings {
    pub fn new(most: usize) -> Self {
        let (summary, payouts_as_shown, kept, rules) = Default::default();
        Findings {
            most,
            summary,
            payouts_as_shown,
            kept,
            listed: None,
            diagnosed: 0,
            seeds: SeedReader::default(),
            diagnoser: Diagnoser::with_budget(DIAGNOSIS_BUDGET),
            rules,
            overridden: 0,
            remarks: BTreeMap::new(),
        }
    }

    pub fn add(
        &mut self,
        verdict: RowVerdict,
        as_shown: Option<Check>,
        keep: impl FnOnce() -> Kept,
    ) {
        self.summary.add(verdict);
        as_shown.into_iter().for_each(|check| self.payouts_as_shown.add(check));
        if verdict != RowVerdict::Verified {
            // Of the rows without a seed, those paid wrongly as shown come first, and the rest last.
            let rank = (verdict.rank(), as_shown.map_or(1, |it| if it.differs() { 0 } else { 2 }));
            let kept = self.kept.entry(rank).or_default();
            kept.extend((kept.len() < self.most).then(keep));
        }
    }

    pub fn count_rules(&mut self, bet: &StatedBet, ruling: &Ruling) {
        self.overridden += u64::from(!overrides(bet).is_empty());
        for (rule, check) in rules_tested(bet, ruling) {
            let (agreed, differed) = self.rules.entry((bet.game, rule)).or_default();
            if ruling.checks().commitment != Check::Fail {
                *agreed += u64::from(check == Check::Pass);
                *differed += u64::from(check.differs());
            }
        }
    }

    /// The sides of the false results that slips explain one by one, in the pairs that `counts`.
    pub fn sides_of_slips(&self, counts: impl Fn(u32) -> bool) -> Sides {
        let explained =
            self.listed.iter().flatten().filter(|it| it.diagnosis.explanation.is_some());
        explained.filter(|kept| kept.pair.is_some_and(&counts)).map(|kept| kept.sides).sum()
    }

    pub fn withdraw_slips(&mut self) {
        let listed = self.listed.iter_mut().flatten();
        listed
            .filter(|kept| kept.finding.checks.is_some_and(|it| it.commitment != Check::Fail))
            .for_each(|kept| kept.diagnosis = Diagnosis::default());
    }

    /// Keeps the hints of a verified row, which is no finding.
    pub fn add_remarks(&mut self, row: &CheckedRow, files: &Files) {
        for hint in row.ruling.hints() {
            let (first, game) = (|| files.locate(row.head.place), row.bet.game);
            let new = || Remark { hint: hint.clone(), first: first(), game, rows: 0 };
            self.remarks.entry(hint.code).or_insert_with(new).rows += 1;
        }
    }

    pub fn step(&mut self, ledger: &Ledger) -> bool {
        let listed = self.listed.get_or_insert_with(|| {
            self.kept.values_mut().for_each(|rows| rows.sort_unstable_by_key(|kept| kept.place));
            std::mem::take(&mut self.kept).into_values().flatten().take(self.most).collect()
        });
        let mut work = 0;
        while let Some(kept) = listed.get_mut(self.diagnosed).filter(|_| work < WORK_IN_STEP) {
            let before = self.diagnoser.work;
            let words = kept.diagnose(&mut self.seeds, &mut self.diagnoser, ledger);
            work += self.diagnoser.work - before + (words / JUDGEMENTS_IN_SEARCH).max(4);
            self.diagnosed += 1;
        }
        work > 0
    }

    /// `causes` gives the index of each seed pair's shared cause. Gives each finding's debt.
    pub fn report(
        self,
        files: &Files,
        causes: &BTreeMap<u32, usize>,
        report: &mut AuditReport,
    ) -> Vec<Option<Debt>> {
        report.summary = self.summary;
        report.remarks = self.remarks.into_values().collect();
        report.counts.payout_as_shown = self.payouts_as_shown;
        report.counts.overridden = self.overridden;
        let record = |(&(game, assumption), &(agreed, differed))| RuleRecord {
            game,
            assumption,
            agreed,
            differed,
        };
        report.assumptions = self.rules.iter().map(record).collect();
        let mut debts = Vec::new();
        for Kept { place, pair, debt, diagnosis, mut finding, .. } in
            self.listed.unwrap_or_default()
        {
            finding.hints = diagnosis.hints_with(&finding.hints);
            finding.explain(diagnosis.explanation);
            finding.suspects = diagnosis.suspects;
            let place = files.locate(place);
            (finding.file, finding.record) = (place.file, place.record);
            finding.agreed = finding
                .game
                .zip(finding.assumption)
                .and_then(|rule| Some(self.rules.get(&rule)?.0));
            let differs = finding
                .checks
                .is_some_and(|checks| checks.commitment == Check::Fail || checks.result.differs());
            finding.cause = pair.and_then(|pair| causes.get(&pair).copied()).filter(|_| differs);
            report.findings.push(finding);
            debts.push(debt);
        }
        debts
    }
}
