//! A table's header, and the rows under it.

use std::borrow::Cow;

use rules::codes::Choice;
use rules::exact::SHOWN_DECIMALS;

use super::cells::{Split, split};
use super::columns::{
    COPY, CSV_VERSION, Column, EXPORT_MARK, EXPORT_NOTES, FROM_CASINO, NEEDS_PAID, Naming, unit_in,
};
use super::conventions::NumberConventions;
use super::lines::{DELIMITERS, has_digit, has_hash};
use super::mapping::{Mapping, tidy_header};
use super::output::{Outline, Output};
use super::row::{Misfit, Row, RowLabel};
use crate::base::error::quoted;
use crate::base::numeral::{is_digits, plain_decimal, whole};
use crate::base::quantity::quantity;
use crate::base::text::{HASH_DIGITS, fold, is_among, starts_plainly};
use crate::base::{Error, ErrorCode, Key, Result};
use crate::fields::Input;
use crate::fields::money::Source;

const MAX_COLUMNS: usize = 500;
const TOTALS: &str = "total totals sum subtotal grandtotal average 合计 总计 小计 总和 汇总 平均";

#[derive(Clone)]
pub(super) struct Header {
    pub names: Vec<String>,
    columns: Vec<Option<Column>>,
    pub delimiter: u8,
    /// Whether the writer put spaces around its delimiters, so that they are not part of a seed.
    is_padded: bool,
    is_export: bool,
    has_payouts: bool,
    /// The sum of the nonces so far, in a table whose rows have no game or server seed. Nothing else
    /// tells its totals from a bet.
    nonce_total: Option<u64>,
    conventions: NumberConventions,
}

/// A line that is no header that we can use, read in the way that makes it most like one.
pub(super) struct NearHeader {
    /// How many of its names we know, and how many it has.
    pub likeness: (usize, usize),
    pub names: Vec<String>,
    pub error: Error,
}

/// What a line is, if it is taken for a header.
pub(super) enum Heading {
    /// A header that ends at this offset, after so many line breaks inside its cells.
    Found {
        header: Header,
        end: usize,
        breaks: u32,
    },
    Near(NearHeader),
}

/// Takes back what our own export says about a row's origin.
fn read_notes(row: &mut Row, notes: &str) {
    // An export has a column for payouts even if its files had none.
    row.caveats.has_payouts = Some(is_among(NEEDS_PAID, notes));
    row.caveats.is_copy = is_among(COPY, notes);
    // A record's sums are exported with all their decimals. A spreadsheet drops some, and may round.
    let is_intact = |key| {
        row.fields
            .text(key)
            .is_none_or(|sum| plain_decimal(sum).is_some_and(|it| it.decimals >= SHOWN_DECIMALS))
    };
    if is_among(FROM_CASINO, notes) {
        let is_exact = is_intact(Key::Amount) && is_intact(Key::Paid);
        let source = if is_exact { Source::Casino } else { Source::CasinoRounded };
        row.fields.set(Key::Source, Input::Text(source.name()));
    }
}

impl Header {
    /// Tries each delimiter on the record at the start of `text`, whose first line ends at `first_end`.
    pub fn find(text: &str, first_end: usize, mapping: &Mapping) -> Option<Heading> {
        let (mut cells, mut nearest) = (Vec::new(), None::<NearHeader>);
        for delimiter in DELIMITERS {
            let shape = (delimiter, MAX_COLUMNS);
            let Split::Record { end, breaks } = split(text, first_end, shape, true, &mut cells)
            else {
                continue;
            };
            cells.truncate(MAX_COLUMNS);
            let names: Vec<_> = cells.iter().map(|cell| quoted(&tidy_header(cell))).collect();
            match mapping.columns(&names) {
                Ok(namings) => {
                    let header = Header::new(names, &namings, delimiter, &cells);
                    return Some(Heading::Found { header, end, breaks });
                }
                Err(error) => {
                    let filled = names.iter().filter(|name| !name.is_empty()).count();
                    let likeness = (mapping.count_known(&names), filled);
                    if nearest.as_ref().is_none_or(|nearest| likeness > nearest.likeness) {
                        nearest = Some(NearHeader { likeness, names, error });
                    }
                }
            }
        }
        nearest.map(Heading::Near)
    }

    fn new(
        names: Vec<String>,
        namings: &[Option<Naming>],
        delimiter: u8,
        cells: &[Cow<str>],
    ) -> Self {
        let of = |key| namings.iter().flatten().find(|it| it.column == Column::Field(key));
        let conventions = NumberConventions {
            delimiter: Some(delimiter),
            stake_unit: of(Key::Amount).and_then(|naming| naming.unit.clone()),
            paid_unit: of(Key::Paid).and_then(|naming| naming.unit.clone()),
            is_paid_guessed: of(Key::Paid).is_some_and(|naming| naming.is_guess),
            ..NumberConventions::default()
        };
        Header {
            columns: namings.iter().map(|naming| Some(naming.as_ref()?.column)).collect(),
            delimiter,
            is_padded: cells.iter().filter(|cell| cell.trim() != *cell).count() * 2 > cells.len(),
            is_export: names.iter().any(|name| name == EXPORT_MARK),
            has_payouts: of(Key::Paid).is_some(),
            nonce_total: [Key::Game, Key::ServerSeed, Key::ServerSeedHash]
                .into_iter()
                .all(|key| of(key).is_none())
                .then_some(0),
            conventions,
            names,
        }
    }

    /// Tells the outline which of its columns are mapped, and which are not used.
    pub fn describe(&self, mapping: &Mapping, outline: &mut Outline) {
        let has = |name: &str| self.names.iter().any(|own| own == name).then_some(());
        for (column, name, ()) in mapping.found(has) {
            outline.record_mapping(column, name);
        }
        for (name, column) in self.names.iter().zip(&self.columns) {
            if column.is_none() && !self.is_export {
                outline.ignore(name, |key| self.columns.contains(&Some(Column::Field(key))));
            }
        }
    }

    fn known_cells<'c>(&self, cells: &'c [Cow<str>]) -> impl Iterator<Item = (Column, &'c str)> {
        let known = self.columns.iter().zip(cells).map(|(column, cell)| (*column, cell.trim()));
        known
            .filter_map(|(column, cell)| Some((column?, cell)))
            .filter(|(_, cell)| !cell.is_empty())
    }

    /// A quick test that nearly every bet passes, and that spares it all the others.
    pub fn is_plainly_bet(&self, cells: &[Cow<str>]) -> bool {
        let cell = |key| {
            let index = self.columns.iter().position(|column| *column == Some(Column::Field(key)));
            index.and_then(|index| cells.get(index)).map_or("", |cell| cell.trim())
        };
        let has_result = || !cell(Key::Claimed).is_empty() || !cell(Key::ClientSeed).is_empty();
        let has_seed =
            cell(Key::ServerSeedHash).len().max(cell(Key::ServerSeed).len()) == HASH_DIGITS;
        is_digits(cell(Key::Nonce)) && has_result() && (has_seed || !self.is_totals(cells))
            || has_hash(cell(Key::GameHash))
    }

    /// Whether the row only adds up the others. With a title such as "Total" it may do so under any
    /// column, and without one only under the sums.
    pub fn is_totals(&self, cells: &[Cow<str>]) -> bool {
        use Column::{Field, Label as Of};
        let first = cells.iter().map(|cell| cell.trim()).find(|cell| !cell.is_empty());
        let title = first.filter(|cell| !is_digits(cell) && is_among(&fold(cell), TOTALS));
        // A formula gives a number, or an error such as #DIV/0!.
        let is_figure =
            |cell: &str| cell.starts_with('#') || quantity(cell).is_ok() || fold(cell).is_empty();
        let has_result = self.known_cells(cells).any(|(column, _)| column == Field(Key::Claimed));
        let fits = |(column, cell): (Column, &str)| match column {
            Field(Key::Amount | Key::Paid) | Of(RowLabel::Currency) => true,
            Field(Key::Nonce) if has_result && self.nonce_total.is_some() => {
                title.is_some() && whole(cell).ok() == self.nonce_total
            }
            Field(_) => title.is_some_and(|title| title == cell || is_figure(cell)),
            _ => title.is_some(),
        };
        let has_sums = || cells.len() == self.names.len() && self.known_cells(cells).count() > 0;
        (title.is_some() || has_sums())
            && self.known_cells(cells).all(fits)
            && !cells.iter().any(|cell| has_hash(cell))
    }

    /// Takes the units from the row under the header, and says whether it is a row of units.
    pub fn take_units(&mut self, cells: &[Cow<str>]) -> bool {
        // Every bet has a digit: in its nonce, or in its round's hash.
        if cells.len() < 2 || cells.iter().any(|cell| has_digit(cell)) {
            return false;
        }
        let unit = |key| {
            let cell = self.known_cells(cells).find(|(column, _)| *column == Column::Field(key));
            cell.and_then(|(_, cell)| unit_in(cell))
        };
        let (stake, paid) = (unit(Key::Amount), unit(Key::Paid));
        self.conventions.stake_unit = stake.or(self.conventions.stake_unit.take());
        self.conventions.paid_unit = paid.or(self.conventions.paid_unit.take());
        true
    }

    /// `row` has its line and what is known of its place. An error is about the whole file.
    pub fn read_row<'a>(
        &mut self,
        mut row: Row<'a>,
        cells: &'a [Cow<str>],
        is_unterminated: bool,
        out: &mut Output,
    ) -> Result<()> {
        for (cell, column) in cells.iter().zip(&self.columns) {
            let Some(column) = column.filter(|_| !cell.is_empty()) else { continue };
            let text = self.unwrapped(cell);
            match column {
                Column::Field(key) => row.fields.set(key, Input::Text(text)),
                Column::Label(label) => row.labels[label] = text.trim(),
                Column::ExportMark
                    if text.parse().is_ok_and(|version: u32| version > CSV_VERSION) =>
                {
                    return Err(Error::new(ErrorCode::NewerFormat, "").with_got(text));
                }
                Column::ExportMark => {}
            }
        }
        if let Some(total) = &mut self.nonce_total {
            *total = total.saturating_add(
                row.fields.text(Key::Nonce).and_then(|it| whole(it).ok()).unwrap_or(0),
            );
        }
        row.caveats.has_payouts = Some(self.has_payouts);
        if self.is_export {
            let notes = self.names.iter().zip(cells).find(|(name, _)| *name == EXPORT_NOTES);
            read_notes(&mut row, notes.map_or("", |(_, cell)| cell));
        }
        self.check_shape(&mut row, cells, is_unterminated);
        self.conventions.apply(row, out);
        Ok(())
    }

    /// A cell without what was put around it to keep it text.
    fn unwrapped<'a>(&self, cell: &'a str) -> &'a str {
        let cell = if self.is_padded { cell.trim() } else { cell };
        if starts_plainly(cell) {
            return cell;
        }
        let inner = if self.is_export {
            cell.strip_prefix('\'')
        } else {
            cell.strip_prefix("=\"").and_then(|c| c.strip_suffix('"'))
        };
        inner.unwrap_or(cell)
    }

    /// Notes whether the cells may have moved or been cut.
    fn check_shape(&self, row: &mut Row, cells: &[Cow<str>], is_unterminated: bool) {
        let (count, width) = (cells.len(), self.names.len());
        if is_unterminated {
            row.caveats.last_in_file = self.columns.get(count - 1).and_then(|last| (*last)?.key());
        }
        if count == width {
            return;
        }
        let is_short = self.names.iter().skip(count).any(|name| !name.is_empty());
        let has_more = cells.iter().skip(width).any(|cell| !cell.trim().is_empty());
        // Empty cells beyond the header are harmless, unless an unquoted `21,62` pushed them there.
        let may_be_split = |i: usize| {
            self.columns[i].and_then(Column::key).is_some_and(|key| !key.is_verbatim())
                && is_digits(&cells[i])
                && is_digits(&cells[i + 1])
                && self.columns.get(i + 1) != Some(&Some(Column::Field(Key::Claimed)))
        };
        let misfit = Misfit::CellCount { cells: count.min(9_999) as u16, width: width as u16 };
        if has_more || is_short && is_unterminated {
            row.error = Some(misfit.error());
        } else if is_short
            || count > width && self.delimiter == b',' && (0..width).any(may_be_split)
        {
            row.caveats.misfit.get_or_insert(misfit);
        }
    }
}
