//! What a report says about its input, so that anyone can make it again.

use crate::base::{Form, Problem, apply, data};
use crate::read::file::output::{ColumnHeader, FileNote};

/// One input file.
#[apply(data)]
#[derive(Default)]
pub struct FileReport {
    /// Its name.
    pub name: String,
    /// The name of the zip file, workbook or folder that it came in.
    pub container: Option<String>,
    /// SHA-256 of its bytes. For a sheet, it is that of the workbook.
    pub sha256: Option<String>,
    /// The rows read from it.
    pub rows: u64,
    /// Those that were readable.
    pub readable: u64,
    /// A table's headers, or our best guess at them.
    pub header: Vec<String>,
    /// The columns or members that were not used.
    pub ignored: Vec<String>,
    /// Those of them that look like a result or a payout, which the rows beside them lack.
    pub left_over: Vec<ColumnHeader>,
    /// The user's mappings that it has the headers for.
    pub mapped: Vec<ColumnHeader>,
    /// What it holds that is not a bet, up to 100 things.
    pub notes: Vec<FileNote>,
    /// Why it could not be read, or not to its end.
    pub problem: Option<Problem>,
}

/// A value that the user gave for every row that lacks its own.
#[apply(data)]
pub struct GivenValue {
    /// The column.
    pub column: String,
    /// The value.
    pub value: String,
}

/// A known hash of a chain, as the user gave it.
#[apply(data)]
pub struct GivenAnchor {
    /// Its `chain`, `anchorHash`, and any `anchorRound` and `blockHash`.
    pub fields: Form,
    /// Whether the user vouched for it.
    pub trusted: bool,
}

/// All that the user added to the files.
#[apply(data)]
#[derive(Default)]
pub struct Supplied {
    /// The server seeds that have the hash of some row.
    pub seeds: Vec<String>,
    /// The server seeds that have the hash of no row. A seed that was swapped looks like this.
    pub unmatched_seeds: Vec<String>,
    /// The mappings for all files. Each file lists those that it used.
    pub columns: Vec<ColumnHeader>,
    /// The values for every row.
    pub given: Vec<GivenValue>,
    /// The anchors.
    pub anchors: Vec<GivenAnchor>,
    /// A note for whoever reads the report.
    pub note: Option<String>,
}
