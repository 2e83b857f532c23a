//! What an audit takes beside its files.

use super::anchors::Anchor;
use super::report::{ColumnHeader, GivenValue, Supplied};

use crate::read::Request;

/// Options of an [`Audit`](super::Audit). Start from the default and set what is needed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AuditOptions {
    /// Any text that contains revealed server seeds. They are joined to bets by their hash.
    pub seeds: String,
    /// For each chain that needs one: `chain`, `anchor`, and perhaps `blockHash` and `trustAnchor`.
    pub anchors: Vec<Request>,
    /// Pairs of one of our column names and a file's header for it, or a path into its JSON. Each
    /// applies only to the files that have it.
    pub columns: Vec<(String, String)>,
    /// Pairs of one of our column names and its value, for every row that lacks its own.
    pub given: Vec<(String, String)>,
    /// A note for the report to carry.
    pub note: Option<String>,
    /// How many findings to list; 10,000 by default. The counts are always complete.
    pub max_findings: usize,
    /// Whether to write every row as CSV, for [`Audit::take_csv`](super::Audit::take_csv).
    pub csv: bool,
    /// Whether to keep the rows, for a saved report to carry. This is not part of the interface.
    #[doc(hidden)]
    pub case: bool,
}

impl Default for AuditOptions {
    fn default() -> Self {
        let (seeds, anchors, columns, given, note) = Default::default();
        AuditOptions {
            seeds,
            anchors,
            columns,
            given,
            note,
            max_findings: 10_000,
            csv: false,
            case: false,
        }
    }
}

impl AuditOptions {
    /// These options as the report repeats them, but for the seeds.
    pub(super) fn supplied(&self, anchors: &[Anchor]) -> Supplied {
        let [columns, given] = [&self.columns, &self.given].map(|pairs| pairs.iter().cloned());
        Supplied {
            columns: columns.map(|(column, header)| ColumnHeader { column, header }).collect(),
            given: given.map(|(column, value)| GivenValue { column, value }).collect(),
            anchors: anchors.iter().map(Anchor::as_given).collect(),
            note: self.note.clone(),
            ..Supplied::default()
        }
    }
}
