//! Audits a whole betting history, chunk by chunk.

mod causes;
mod checker;
mod export;
mod findings;
mod ledger;
mod luck;
mod options;
pub mod report;
mod rising_map;
mod row;
mod words;

use checker::Checker;
pub use options::AuditOptions;
use report::{AuditReport, FileReport};

use crate::base::error::{Error, ErrorCode, Result};
use crate::read::file::FileReader;
use crate::read::file::columns::Mapping;

const MAX_BYTES: u64 = 1 << 30;
const MAX_ROWS: u64 = 5_000_000;

/// Checks every bet in one or more files of CSV, TSV, JSON or JSON Lines. Memory grows by a few
/// dozen bytes a row, whatever the rows hold.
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
    files: Vec<FileReport>,
    /// `None` between files, and once a file has been refused.
    reader: Option<FileReader>,
    bytes: u64,
}

impl Audit {
    /// Starts an audit.
    ///
    /// # Errors
    /// If an anchor or a column's name is bad.
    pub fn new(options: &AuditOptions) -> Result<Self> {
        let (mapping, checker) = (Mapping::new(&options.columns)?, Checker::new(options)?);
        Ok(Audit { mapping, checker, files: Vec::new(), reader: None, bytes: 0 })
    }

    /// Starts the next file. The one before must have been ended.
    pub fn start_file(&mut self, name: &str) {
        self.checker.file_names.push(name.to_owned());
        self.checker.is_encoding_guessed = false;
        self.files.push(FileReport::new(name));
        self.reader = Some(FileReader::new(self.mapping.clone()));
    }

    /// Says that the rest of this file was turned into UTF-8 from an encoding that was guessed. A
    /// row that differs under a client seed outside ASCII is then unreadable, not a mismatch.
    pub fn doubt_encoding(&mut self) {
        self.checker.is_encoding_guessed = true;
    }

    /// Reads the next chunk of the file, in UTF-8. A chunk may end anywhere.
    ///
    /// # Errors
    /// Past 1 GiB or 5,000,000 rows. A bad row or file is no error: it is in the report.
    pub fn push(&mut self, chunk: &[u8]) -> Result<()> {
        self.bytes += chunk.len() as u64;
        if self.bytes > MAX_BYTES {
            return Err(Error::new(ErrorCode::HistoryTooLarge, "").with_max(MAX_BYTES));
        }
        self.read(chunk, false)
    }

    /// Ends the file. `sha256` is that of its bytes as they were saved, for the report to name.
    ///
    /// # Errors
    /// As for [`Audit::push`].
    pub fn end_file(&mut self, sha256: Option<&str>) -> Result<()> {
        self.read(&[], true)?;
        self.reader = None;
        if let Some(file) = self.files.last_mut() {
            file.sha256 = sha256.map(str::to_owned);
            if file.rows == 0 && file.problem.is_none() {
                file.problem = Some(Error::new(ErrorCode::NoBets, "").into_problem());
            }
        }
        Ok(())
    }

    fn read(&mut self, chunk: &[u8], is_last: bool) -> Result<()> {
        let index = self.files.len().saturating_sub(1);
        let Some((reader, file)) = self.reader.as_mut().zip(self.files.last_mut()) else {
            return Ok(());
        };
        let outcome = reader.read(chunk, is_last, &mut |row| {
            file.rows += 1;
            file.readable += u64::from(self.checker.take(index as u32, row));
        });
        (file.header, file.ignored) = (reader.header.clone(), reader.ignored.clone());
        if let Err(error) = outcome {
            (file.problem, self.reader) = (Some(error.into_problem()), None);
        }
        if self.rows() > MAX_ROWS {
            return Err(Error::new(ErrorCode::TooManyRows, "").with_max(MAX_ROWS));
        }
        Ok(())
    }

    /// How many rows have been read.
    pub fn rows(&self) -> u64 {
        self.files.iter().map(|file| file.rows).sum()
    }

    /// After the last file, does a few milliseconds of what is left: chain walks, then diagnoses.
    /// Returns whether there is more.
    pub fn step(&mut self) -> bool {
        self.checker.step()
    }

    /// The CSV written since the last call, if the options ask for it: every row with its verdict.
    pub fn take_csv(&mut self) -> String {
        self.checker.csv.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Does whatever is left, and gives the report.
    pub fn finish(mut self) -> AuditReport {
        while self.step() {}
        self.checker.into_report(self.files)
    }
}
