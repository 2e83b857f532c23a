//! Passes each judged row to everything that counts rows.

use std::collections::BTreeMap;

use rules::{Check, Missing};

use super::debts::{Debt, Debts};
use super::files::Files;
use super::findings::{Findings, Kept};
use super::ledger::Ledger;
use super::luck::Luck;
use super::other_rows::OtherRows;
use super::report::{
    AuditReport, BetCounts, Concern, ConcernCode, MAX_LISTED, RowVerdict, Skipped,
};
use super::row::{CheckedRow, RowHead};
use super::seed_book::SeedBook;
use super::{AuditOptions, causes, export};
use crate::base::error::quoted;
use crate::base::{Error, Key};
use crate::excuse::Ruling;
use crate::excuse::sides::Sides;
use crate::fields::Fields;
use crate::operators::Game;
use crate::read::seeds::StatedPair;

pub(super) struct Tallies {
    pub files: Files,
    pub csv: Option<String>,
    findings: Findings,
    bets: BetCounts,
    pub ledger: Ledger,
    pub other_rows: OtherRows,
    /// The sides of the differences that are not a seed pair's false results.
    sides: Sides,
    luck: Luck,
    debts: Debts,
    pub left_out_of_case: u64,
    /// How many bets each game that we do not check has.
    skipped: BTreeMap<String, u64>,
}

impl Tallies {
    pub fn new(options: &AuditOptions) -> Self {
        let (files, bets, ledger, other_rows, sides, luck, debts, skipped) = Default::default();
        let (csv, findings) =
            (options.csv.then(export::header), Findings::new(options.max_findings));
        Tallies {
            files,
            csv,
            findings,
            bets,
            ledger,
            other_rows,
            sides,
            luck,
            debts,
            skipped,
            left_out_of_case: 0,
        }
    }

    pub fn count(&mut self, row: &CheckedRow) {
        self.files.count_readable(row.head.place);
        let booking = self.ledger.enter(row, &self.files);
        let debt = Debt::of(row).filter(|_| !booking.is_duplicate);
        debt.iter().for_each(|debt| self.debts.add(debt));
        if !booking.is_duplicate {
            self.count_bet(row.ruling);
            self.luck.add(row);
            if booking.pair.is_none() || !row.ruling.claim_differs() {
                self.sides.add(Sides::of(row.bet, row.ruling));
            }
        }
        let verdict = row.ruling.verdict().into();
        if verdict == RowVerdict::Verified {
            self.findings.add_remarks(row, &self.files);
        }
        self.findings.count_rules(row.bet, row.ruling);
        self.findings.add(verdict, row.ruling.payout_as_shown(), || {
            Kept::of_bet(row, booking.pair, debt).marked_as_copy(booking.is_duplicate)
        });
        if let Some(csv) = &mut self.csv {
            export::write_bet(csv, self.files.name_of(row.head.place), row, booking.is_duplicate);
        }
    }

    fn count_bet(&mut self, ruling: &Ruling) {
        let (verdict, checks, bets) = (ruling.verdict().into(), ruling.checks(), &mut self.bets);
        bets.verdicts.add(verdict);
        ruling.payout_as_shown().into_iter().for_each(|check| bets.payout_as_shown.add(check));
        if verdict == RowVerdict::Verified {
            bets.verified_payouts += u64::from(checks.payout == Check::Pass);
        } else if verdict == RowVerdict::Incomplete {
            bets.agreeing_results += u64::from(checks.result == Check::Pass);
            ruling.missing().take(1).for_each(|lack| bets.add_need(lack));
        }
    }

    pub fn refuse(&mut self, head: RowHead, fields: &Fields, error: Error) {
        if let Some(csv) = &mut self.csv {
            export::write_unreadable(csv, self.files.name_of(head.place), head, fields, &error);
        }
        self.luck.add_unreadable(head, fields);
        self.bets.verdicts.add(RowVerdict::Unreadable);
        self.findings.add(RowVerdict::Unreadable, None, || Kept::of_error(head, fields, error));
    }

    /// Counts a bet on a round whose number is known, and whose hash is not.
    pub fn count_without_hash(&mut self, head: RowHead, game: Game, fields: &Fields) {
        self.files.count_readable(head.place);
        let is_copy = self.ledger.enter_without_hash(head);
        if !is_copy {
            self.bets.verdicts.add(RowVerdict::Incomplete);
            self.bets.add_need(Missing::GameHash);
            self.luck.add_without_result(head, game, fields);
        }
        self.findings.add(RowVerdict::Incomplete, None, || {
            Kept::without_hash(head, fields).marked_as_copy(is_copy)
        });
        if let Some(csv) = &mut self.csv {
            let found = [&RowVerdict::Incomplete.to_string(), "needs_game_hash"];
            export::write_unjudged(csv, self.files.name_of(head.place), head, found, fields);
        }
    }

    /// Counts a bet in a game that we do not check. `slot` is its pair and nonce, if it has them.
    pub fn skip(&mut self, head: RowHead, fields: &Fields, slot: Option<(&StatedPair, u64)>) {
        self.files.count_readable(head.place);
        if let Some((pair, nonce)) = slot {
            self.ledger.reserve(head, pair, nonce);
        }
        let game = quoted(fields.text(Key::Game).unwrap_or_default());
        let has_room = self.skipped.len() < MAX_LISTED || self.skipped.contains_key(&game);
        *self.skipped.entry(if has_room { game } else { "…".to_owned() }).or_default() += 1;
        if let Some(csv) = &mut self.csv {
            export::write_unjudged(
                csv,
                self.files.name_of(head.place),
                head,
                ["skipped", ""],
                fields,
            );
        }
    }

    fn sides(&self) -> Sides {
        [self.sides, self.other_rows.sides, self.ledger.sides_in_proved_pairs()].into_iter().sum()
    }

    /// Once every row has been seen, decides whether a file's form still excuses single rows.
    pub fn weigh_sides(&mut self) {
        if self.other_rows.is_one_sided.is_none() {
            let is_one_sided = self.sides().chance_if_one_sided().is_some();
            self.other_rows.is_one_sided = Some(is_one_sided);
            // Without their excuses, those rows are counted like any other.
            if is_one_sided {
                self.other_rows.sides = Sides::default();
            }
        }
    }

    /// The same for slips, once they have been searched for.
    fn one_sided(&mut self) -> Option<Concern> {
        let mut sides = self.sides();
        sides.add(self.findings.sides_of_slips(|pair| self.ledger.is_unaccounted_for(pair)));
        let chance = Some(sides.chance_if_one_sided()?);
        self.findings.withdraw_slips();
        self.ledger.drop_partial_corrections();
        let (count, among) = (sides.costs.into(), (sides.costs + sides.favours).into());
        Some(Concern {
            code: ConcernCode::OneSided,
            pair: None,
            count,
            among,
            chance,
            inputs: None,
        })
    }

    pub fn step(&mut self) -> bool {
        self.ledger.step() || self.findings.step(&self.ledger) || self.luck.step()
    }

    pub fn report(mut self, seeds: &SeedBook, report: &mut AuditReport) {
        let one_sided = self.one_sided();
        let causes = self.ledger.report(&self.files, seeds, report);
        report.concerns.extend(one_sided);
        let debts = self.findings.report(&self.files, &causes, report);
        causes::share_with_findings(&mut report.causes, &mut report.findings);
        for (_, debt) in report.findings.iter().zip(debts).filter(|(row, _)| row.explained) {
            debt.iter().for_each(|debt| self.debts.cancel(debt));
        }
        report.counts.skipped = self.skipped.values().sum();
        report.skipped =
            self.skipped.into_iter().map(|(game, bets)| Skipped { game, bets }).collect();
        report.bets = self.bets;
        report.counts.left_out_of_case = self.left_out_of_case;
        report.owed = self.debts.into_report();
        self.luck.report(report);
        report.files = self.files.into_reports();
    }
}
