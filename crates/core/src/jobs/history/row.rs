//! A row of a history, on its way through the audit.

use crate::base::error::{Error, quoted};
use crate::base::form::Form;
use crate::check::Judgement;
use crate::read::Fields;
use crate::read::bet::Bet;
use crate::read::file::row::{Caveats, Labels, RowLabel};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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

/// The sums of a row that cannot be trusted. They are set aside, and the rest of it is checked.
#[derive(Default)]
pub(super) struct BadSums {
    pub texts: Form,
    /// What is wrong with the first.
    pub problem: Option<Error>,
}

pub(super) struct CheckedRow<'a> {
    pub head: RowHead<'a>,
    /// The text that the bet was read from, for findings and the export to repeat.
    pub fields: &'a Fields<'a>,
    pub bad_sums: &'a BadSums,
    /// In capitals, and empty if the row names none.
    pub currency: &'a str,
    pub bet: &'a Bet,
    pub judgement: &'a Judgement,
}
