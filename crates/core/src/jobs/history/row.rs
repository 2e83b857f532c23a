//! A row of a history, on its way through the audit.

use crate::base::error::quoted;
use crate::excuse::Ruling;
use crate::excuse::file_form::DoubtfulSums;
use crate::fields::Fields;
use crate::operators::walk_report::WalkReport;
use crate::read::bet::StatedBet;
use crate::read::file::row::{Caveats, Labels, RowLabel};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    /// How many rows of all files came before it.
    pub row: u32,
    pub line: u32,
}

/// All that is known of a row beside its fields.
#[derive(Clone, Copy)]
pub(super) struct RowHead<'a> {
    pub place: Place,
    pub labels: Labels<'a>,
    pub caveats: Caveats,
}

impl RowHead<'_> {
    pub fn currency(&self) -> String {
        quoted(self.labels[RowLabel::Currency]).to_ascii_uppercase()
    }
}

pub(super) struct CheckedRow<'a> {
    pub head: RowHead<'a>,
    /// The text that the bet was read from, for findings and the export to repeat.
    pub fields: &'a Fields<'a>,
    pub doubtful_sums: &'a DoubtfulSums,
    /// In capitals, and empty if the row names none.
    pub currency: &'a str,
    pub bet: &'a StatedBet,
    pub walk: Option<&'a WalkReport>,
    pub ruling: &'a Ruling,
}
