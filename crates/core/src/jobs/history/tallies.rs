//! Passes each judged row to everything that counts rows.

use super::debts::{Debt, Debts};
use super::files::Files;
use super::findings::{Findings, Kept};
use super::ledger::Ledger;
use super::luck::Luck;
use super::report::{AuditReport, RowVerdict};
use super::row::{CheckedRow, RowHead};
use super::seed_book::SeedBook;
use super::{AuditOptions, causes, export};
use crate::base::error::Error;
use crate::read::Fields;

pub(super) struct Tallies {
    pub files: Files,
    pub csv: Option<String>,
    findings: Findings,
    ledger: Ledger,
    luck: Luck,
    debts: Debts,
}

impl Tallies {
    pub fn new(options: &AuditOptions) -> Self {
        let (files, ledger, luck, debts) = Default::default();
        let (csv, findings) =
            (options.csv.then(export::header), Findings::new(options.max_findings));
        Tallies { files, csv, findings, ledger, luck, debts }
    }

    pub fn count(&mut self, row: &CheckedRow) {
        self.files.count_readable(row.head.place);
        let booking = self.ledger.enter(row, &self.files);
        let debt = Debt::of(row).filter(|_| !booking.is_duplicate);
        debt.iter().for_each(|debt| self.debts.add(debt));
        if !booking.is_duplicate {
            self.luck.add(row);
        }
        self.findings.count_rules(row.bet, row.judgement);
        self.findings.add(row.judgement.verdict().into(), row.judgement.payout_as_shown(), || {
            Kept::of_bet(row, booking.pair, debt)
        });
        if let Some(csv) = &mut self.csv {
            export::write_bet(csv, self.files.name_of(row.head.place), row);
        }
    }

    pub fn refuse(&mut self, head: RowHead, fields: &Fields, error: Error) {
        if let Some(csv) = &mut self.csv {
            export::write_unreadable(csv, self.files.name_of(head.place), head, fields, &error);
        }
        self.luck.add_unreadable(head, fields);
        self.findings.add(RowVerdict::Unreadable, None, || Kept::of_error(head, fields, error));
    }

    pub fn step(&mut self) -> bool {
        self.ledger.step() || self.findings.step() || self.luck.step()
    }

    pub fn report(mut self, seeds: &SeedBook, report: &mut AuditReport) {
        let causes = self.ledger.report(&self.files, seeds, report);
        let debts = self.findings.report(&self.files, &causes, report);
        causes::share_with_findings(&mut report.causes, &mut report.findings);
        for (_, debt) in report.findings.iter().zip(debts).filter(|(row, _)| row.explained) {
            debt.iter().for_each(|debt| self.debts.cancel(debt));
        }
        report.owed = self.debts.into_report();
        self.luck.report(report);
        report.files = self.files.into_reports();
    }
}
