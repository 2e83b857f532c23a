//! A row of a history, once it has been checked.

use crate::check::Judgement;
use crate::read::Fields;
use crate::read::bet::Bet;
use crate::read::file::Labels;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    /// The file's number, from 0.
    pub file: u32,
    pub line: u32,
}

pub(super) struct CheckedRow<'a> {
    pub place: Place,
    pub labels: Labels<'a>,
    /// The text that the bet was read from, for findings and the export to repeat.
    pub fields: &'a Fields<'a>,
    pub bet: &'a Bet,
    pub judgement: &'a Judgement,
}
