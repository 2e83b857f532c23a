//! What reading a file gives: its rows, and an outline of everything else in it.

use serde::{Deserialize, Serialize};

use super::columns::{Column, column_name, suggested_by};
use super::row::Row;
use crate::base::error::quoted;
use crate::base::{Key, apply, code, data};

const MAX_IGNORED_NAMES: usize = 500;
const MAX_NOTES: usize = 100;
const MAX_SEED_LIST_BYTES: usize = 1 << 24;

/// What a [`FileNote`] says. Codes may be added.
#[apply(code)]
#[derive(Deserialize)]
pub enum FileNoteCode {
    /// A row of totals was passed over.
    TotalsRow,
    /// A row of units was passed over.
    UnitsRow,
    /// Another header holds for the rows under it.
    LaterHeader,
    /// The file holds no bets, and was used as revealed seeds.
    Seeds,
    /// The file came in a zip file, workbook or folder, and holds nothing like a bet.
    PassedOver,
}

/// Something in a file that is not a bet.
#[apply(data)]
#[derive(Deserialize)]
pub struct FileNote {
    /// What it is.
    pub code: FileNoteCode,
    /// Its line, unless it is the whole file.
    pub line: Option<u32>,
}

/// A file's header, and one of our columns.
#[apply(data)]
#[derive(Deserialize)]
pub struct ColumnHeader {
    /// Our name for the column, such as `result`.
    pub column: String,
    /// The file's header, or a path into its JSON.
    pub header: String,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Outline {
    /// The first header of a table, or our best guess at it.
    pub header: Vec<String>,
    /// The columns or JSON members that mean nothing to us.
    pub ignored: Vec<String>,
    /// The user's mappings that this file has the headers for.
    pub mapped: Vec<ColumnHeader>,
    pub notes: Vec<FileNote>,
    /// The lines above the header that are no bets. They may hold seeds.
    pub titles: String,
    /// Whether its JSON has seed pairs that are no bets. They are among the titles.
    pub has_seed_pairs: bool,
    pub is_cut_off: bool,
    /// For a file that gave no rows: whether all of it was seen, and no line could be a bet.
    pub has_nothing_like_bets: bool,
    /// The unused columns that look like a field for which their table or record has no column.
    pub left_over: Vec<ColumnHeader>,
}

impl Outline {
    /// `has(key)` says whether another column is read as that field.
    pub(super) fn ignore(&mut self, name: &str, has: impl Fn(Key) -> bool) {
        let name = quoted(name);
        if name.is_empty()
            || self.ignored.len() >= MAX_IGNORED_NAMES
            || self.ignored.contains(&name)
        {
            return;
        }
        if let Some(key) = suggested_by(&name).filter(|&key| !has(key)) {
            self.left_over.push(ColumnHeader { column: column_name(key), header: name.clone() });
        }
        self.ignored.push(name);
    }

    pub(super) fn add_seed_pair(&mut self, lines: &str) {
        self.has_seed_pairs = true;
        if self.titles.len() < MAX_SEED_LIST_BYTES {
            self.titles.push_str(lines);
        }
    }

    pub(super) fn record_mapping(&mut self, column: Column, header: &str) {
        if self.mapped.iter().all(|known| known.header != header) {
            self.mapped.push(ColumnHeader { column: column.name(), header: header.to_owned() });
        }
    }

    pub(super) fn note(&mut self, code: FileNoteCode, line: u32) {
        if self.notes.len() < MAX_NOTES {
            self.notes.push(FileNote { code, line: Some(line) });
        }
    }
}

pub(super) struct Output<'a> {
    pub outline: &'a mut Outline,
    pub sink: &'a mut dyn FnMut(Row),
}

impl Output<'_> {
    pub fn row(&mut self, row: Row) {
        (self.sink)(row);
    }
}
