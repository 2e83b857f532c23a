//! Audits a whole betting history, chunk by chunk.

mod agreement;
mod anchors;
mod case;
mod causes;
mod checker;
mod debts;
mod export;
mod files;
mod findings;
mod identity;
mod ledger;
mod luck;
mod nonce_map;
mod numbering;
mod options;
mod other_rows;
mod read_ahead;
pub mod report;
mod rounds;
mod row;
mod seed_book;
mod skipped_wins;
mod tallies;
mod waiting;
mod words;

use case::CaseReader;
use checker::Checker;
pub use options::AuditOptions;
use read_ahead::FileItem;
pub use read_ahead::ReadAhead;
use report::AuditReport;

use crate::base::{Error, ErrorCode, Result};
use crate::read::file::FileReader;
use crate::read::file::mapping::Mapping;
use crate::read::file::output::Outline;

const MAX_BYTES: u64 = 1 << 30;
const MAX_ROWS: u64 = 5_000_000;

/// Checks every bet in one or more files of CSV, TSV, JSON or JSON Lines, or a browser's network log.
/// Memory grows by a few dozen bytes a row, whatever the rows hold.
///
/// ```
/// use shuffle_verifier_core::{Audit, AuditOptions};
///
/// let mut audit = Audit::new(&AuditOptions::default())?;
/// audit.start_file("bets.csv");
/// audit.push(b"Game;Server seed;Client seed;Nonce;Result\nDice;def;abc;1;43,05\n")?;
/// audit.push(b"Dice;def;abc;4;oops\n")?;
/// audit.end_file(None)?;
/// let report = audit.finish();
/// assert_eq!((report.summary.incomplete, report.summary.unreadable), (1, 1));
/// # Ok::<(), shuffle_verifier_core::Error>(())
/// ```
pub struct Audit {
    mapping: Mapping,
    checker: Checker,
    /// `None` between files, and once a file has been refused.
    reader: Option<FileReader>,
    /// In its place, while the file is a case.
    case: Option<CaseReader>,
    bytes: u64,
}

impl Audit {
    /// Starts an audit.
    ///
    /// # Errors
    /// If an anchor, or the name of a column or given value, is bad.
    pub fn new(options: &AuditOptions) -> Result<Self> {
        let mapping = Mapping::new(&options.columns, &options.given)?;
        let checker = Checker::new(options, &mapping.given)?;
        Ok(Audit { mapping, checker, reader: None, case: None, bytes: 0 })
    }

    /// Starts the next file. The one before must have been ended.
    pub fn start_file(&mut self, name: &str) {
        self.checker.tallies.files.start(name, None);
        self.reader = Some(FileReader::new(self.mapping.clone()));
    }

    /// Starts a file that came in a zip file, workbook or folder. Since the user did not pick it, it
    /// is passed over with a note if it holds nothing like a bet.
    pub fn start_member(&mut self, name: &str, container: &str) {
        self.checker.tallies.files.start(name, Some(container));
        self.reader = Some(FileReader::new(self.mapping.clone()));
    }

    /// Says that the file just started is what a saved report carries. This is not part of the
    /// interface.
    #[doc(hidden)]
    pub fn read_as_case(&mut self) {
        (self.reader, self.case) = (None, Some(CaseReader::default()));
    }

    /// Adds to [`AuditOptions::columns`] for the file that has just been started.
    ///
    /// # Errors
    /// If a column's name is bad.
    pub fn map_columns(&mut self, columns: &[(String, String)]) -> Result<()> {
        self.reader = Some(FileReader::new(self.mapping.with_columns(columns)?));
        Ok(())
    }

    /// Says that the rest of this file cannot be had, as when it cannot be unpacked. It must still
    /// be ended.
    pub fn refuse_file(&mut self, problem: Error) {
        self.close(Some(problem));
    }

    /// Says that the rest of this file was turned into UTF-8 from an encoding that was guessed. A
    /// row that differs under a client seed outside ASCII is then unreadable, not a mismatch.
    pub fn doubt_encoding(&mut self) {
        self.reader.iter_mut().for_each(|reader| reader.is_encoding_guessed = true);
    }

    /// Reads the next chunk of the file, in UTF-8. A chunk may end anywhere.
    ///
    /// # Errors
    /// Past 1 GiB or 5,000,000 rows. A bad row or file is no error: it is in the report.
    pub fn push(&mut self, chunk: &[u8]) -> Result<()> {
        self.add_bytes(chunk.len())?;
        self.read(chunk, false)
    }

    /// In place of [`Audit::push`], takes what a [`ReadAhead`] found in a chunk of the file. This is
    /// not part of the interface.
    #[doc(hidden)]
    pub fn push_found(&mut self, packed: &[u8]) -> Result<()> {
        read_ahead::unpack(packed, |found| {
            match found {
                FileItem::Bytes(count) => self.add_bytes(count)?,
                FileItem::Row(row) => self.checker.take(row),
                FileItem::End(outline, problem) => self.close_with(outline, problem),
            }
            Ok(())
        })?;
        self.check_row_count()
    }

    fn add_bytes(&mut self, count: usize) -> Result<()> {
        self.bytes += count as u64;
        let too_large = || Error::new(ErrorCode::HistoryTooLarge, "").with_max(MAX_BYTES);
        if self.bytes > MAX_BYTES { Err(too_large()) } else { Ok(()) }
    }

    fn check_row_count(&self) -> Result<()> {
        let too_many = || Error::new(ErrorCode::TooManyRows, "").with_max(MAX_ROWS);
        if self.rows() > MAX_ROWS { Err(too_many()) } else { Ok(()) }
    }

    /// Ends the file. `sha256` is that of its bytes as they were saved, for the report to name.
    ///
    /// # Errors
    /// As for [`Audit::push`], and past 10,000 files.
    pub fn end_file(&mut self, sha256: Option<&str>) -> Result<()> {
        self.read(&[], true)?;
        self.close(None);
        self.checker.tallies.files.end(sha256)
    }

    fn read(&mut self, chunk: &[u8], is_last: bool) -> Result<()> {
        let outcome = match (&mut self.reader, &mut self.case) {
            (Some(reader), _) => reader.read(chunk, is_last, &mut |row| self.checker.take(row)),
            (_, Some(case)) => case.read(chunk, is_last, &mut self.checker),
            _ => return Ok(()),
        };
        if let Err(problem) = outcome {
            self.close(Some(problem));
        }
        self.check_row_count()
    }

    fn close(&mut self, problem: Option<Error>) {
        if let Some(mut case) = self.case.take() {
            case.close_file(&mut self.checker);
            problem.into_iter().for_each(|it| {
                self.checker.tallies.files.close_in_case(Vec::new(), Some(it.into_problem()))
            });
            return;
        }
        if let Some(FileReader { outline, .. }) = self.reader.take() {
            self.close_with(outline, problem);
        }
    }

    fn close_with(&mut self, outline: Outline, problem: Option<Error>) {
        self.reader = None;
        if problem.as_ref().is_some_and(|problem| problem.code == ErrorCode::SeedsOnly) {
            self.checker.seed_book.supply(&outline.titles);
        } else {
            self.checker.seed_book.learn_titles(&outline.titles);
        }
        self.checker.tallies.files.close(outline, problem);
    }

    /// How many rows have been read.
    pub fn rows(&self) -> u64 {
        self.checker.tallies.files.rows.into()
    }

    /// After the last file, does a few milliseconds of what is left: chain walks, the rows that
    /// waited for them or for a seed, then diagnoses.
    /// Returns whether there is more.
    pub fn step(&mut self) -> bool {
        self.checker.step()
    }

    /// The CSV written since the last call, if the options ask for it: every row with its verdict.
    pub fn take_csv(&mut self) -> String {
        self.checker.tallies.csv.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Does whatever is left, and gives the report.
    pub fn finish(self) -> AuditReport {
        self.finish_with_case().0
    }

    /// The same, with the case that the options ask for. This is not part of the interface.
    #[doc(hidden)]
    pub fn finish_with_case(mut self) -> (AuditReport, Option<String>) {
        while self.step() {}
        self.checker.into_report()
    }
}
