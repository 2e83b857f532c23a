//! CSV and TSV as people save them: finds the header, then reads the rows under it.

use std::borrow::Cow;

use super::cells::{Split, line_end, split};
use super::columns::{CSV_VERSION, Column, EXPORT_MARK, Mapping};
use super::{Row, Sink};
use crate::base::error::{Error, ErrorCode, Result, quoted};
use crate::base::key::Key;
use crate::base::numeral::{is_digits, last_mark};
use crate::base::text::{hashes_in, is_fence, starts_plainly};
use crate::read::Input;
use crate::read::json::MAX_RECORD_BYTES;

const DELIMITERS: [u8; 4] = *b",;\t|";
const MAX_LINES_ABOVE_HEADER: u32 = 100;
const MAX_COLUMNS: usize = 500;

struct Header {
    names: Vec<String>,
    columns: Vec<Option<Column>>,
    delimiter: u8,
    /// Whether the writer put spaces around its delimiters, so that they are not part of a seed.
    is_padded: bool,
    is_export: bool,
}

/// The line most like a header so far, and what is wrong with it.
struct HeaderGuess {
    likeness: (usize, usize),
    names: Vec<String>,
    error: Error,
}

pub(super) struct TableReader {
    mapping: Mapping,
    header: Option<Header>,
    guess: Option<HeaderGuess>,
    line: u32,
    lines_tried: u32,
    has_hashes: bool,
    /// Set inside a line that is too long to read.
    is_skipping: bool,
    after_return: bool,
}

impl TableReader {
    pub fn new(mapping: Mapping) -> Self {
        let (has_hashes, is_skipping, after_return) = (false, false, false);
        TableReader {
            mapping,
            header: None,
            guess: None,
            line: 1,
            lines_tried: 0,
            has_hashes,
            is_skipping,
            after_return,
        }
    }

    /// The headers, and those of them that are ignored.
    pub fn headers(&self) -> (Vec<String>, Vec<String>) {
        let Some(header) = &self.header else {
            return (self.guess.iter().flat_map(|guess| guess.names.clone()).collect(), Vec::new());
        };
        let unknown =
            header.names.iter().zip(&header.columns).filter(|(_, column)| column.is_none());
        let ignored = unknown
            .map(|(name, _)| name.clone())
            .filter(|name| !name.is_empty() && !header.is_export);
        (header.names.clone(), ignored.collect())
    }

    /// Reads the whole records in `text`, and says how much of it they were.
    pub fn read(&mut self, text: &str, is_last: bool, sink: Sink) -> Result<usize> {
        let mut rest = text;
        let mut cells = Vec::new();
        while !rest.is_empty() {
            if std::mem::take(&mut self.after_return) && rest.starts_with('\n') {
                rest = &rest[1..];
                continue;
            }
            let found_end = line_end(rest);
            let mut end = found_end.unwrap_or(rest.len());
            if end > MAX_RECORD_BYTES && !self.is_skipping {
                self.is_skipping = true;
                self.refuse(
                    Error::new(ErrorCode::RecordTooLarge, "").with_max(MAX_RECORD_BYTES),
                    sink,
                )?;
            }
            if self.is_skipping {
                self.is_skipping = found_end.is_none();
            } else if found_end.is_none() && !is_last {
                break;
            } else if let Some(header) = &self.header {
                match split(rest, end, (header.delimiter, header.names.len()), is_last, &mut cells)
                {
                    Split::Unfinished => break,
                    Split::Unclosed => {
                        self.refuse(Error::new(ErrorCode::UnclosedQuote, ""), sink)?
                    }
                    Split::Record { end: record_end, breaks } => {
                        end = record_end;
                        header.read_row(self.line, &mut cells, end == rest.len(), sink)?;
                        self.line += breaks;
                    }
                }
            } else {
                self.try_header(&rest[..end])?;
            }
            self.after_return = rest[end..].starts_with('\r');
            self.line = self.line.saturating_add(u32::from(end < rest.len()));
            rest = &rest[rest.len().min(end + 1)..];
        }
        if is_last && self.header.is_none() {
            return Err(self.lack_of_header());
        }
        Ok(text.len() - rest.len())
    }

    fn refuse(&self, error: Error, sink: Sink) -> Result<()> {
        self.header.as_ref().ok_or_else(|| error.clone())?;
        sink(&mut Row::unreadable(self.line, error));
        Ok(())
    }

    fn try_header(&mut self, line: &str) -> Result<()> {
        if line.trim().is_empty() {
            return Ok(());
        }
        let is_data = hashes_in(line).next().is_some();
        self.has_hashes |= is_data;
        let mut cells = Vec::new();
        for delimiter in DELIMITERS {
            split(line, line.len(), (delimiter, 0), true, &mut cells);
            cells.truncate(MAX_COLUMNS);
            let names: Vec<_> = cells.iter().map(|cell| quoted(cell.trim())).collect();
            match self.mapping.columns(&names) {
                Ok(columns) => {
                    let is_padded =
                        cells.iter().filter(|cell| cell.trim() != *cell).count() * 2 > cells.len();
                    let is_export = names.iter().any(|name| name == EXPORT_MARK);
                    self.header = Some(Header { names, columns, delimiter, is_padded, is_export });
                    return Ok(());
                }
                Err(error) => {
                    let known =
                        names.iter().filter(|name| self.mapping.column(name).is_some()).count();
                    let likeness = (if is_data { 0 } else { known }, names.len());
                    if self.guess.as_ref().is_none_or(|guess| likeness > guess.likeness) {
                        // If a row of data were taken for the header, that bet would be lost.
                        self.guess = Some(HeaderGuess {
                            likeness,
                            names: if is_data { Vec::new() } else { names },
                            error,
                        });
                    }
                }
            }
        }
        self.lines_tried += 1;
        if self.lines_tried > MAX_LINES_ABOVE_HEADER { Err(self.lack_of_header()) } else { Ok(()) }
    }

    fn lack_of_header(&self) -> Error {
        match &self.guess {
            Some(guess) if guess.likeness.1 > 3 || guess.likeness.1 > 1 && !self.has_hashes => {
                guess.error.clone()
            }
            _ if self.has_hashes => Error::new(ErrorCode::SeedsOnly, ""),
            _ => Error::new(ErrorCode::NoBets, ""),
        }
    }
}

impl Header {
    fn read_row(
        &self,
        line: u32,
        cells: &mut [Cow<str>],
        is_unterminated: bool,
        sink: Sink,
    ) -> Result<()> {
        if self.is_no_row(cells) {
            return Ok(());
        }
        let mut row = Row::new(line);
        if self.delimiter != b',' {
            row.error = self.settle_decimal_marks(cells).err();
        }
        for (cell, column) in cells.iter().zip(&self.columns) {
            let Some(column) = column.filter(|_| !cell.is_empty()) else { continue };
            let text = self.unwrapped(cell);
            match column {
                Column::Field(key) => row.fields.set(key, Input::Text(text)),
                Column::Id => row.labels.id = text.trim(),
                Column::Time => row.labels.time = text.trim(),
                Column::Currency => row.labels.currency = text.trim(),
                Column::ExportMark
                    if text.parse().is_ok_and(|version: u32| version > CSV_VERSION) =>
                {
                    return Err(Error::new(ErrorCode::NewerFormat, "").with_got(text));
                }
                Column::ExportMark => {}
            }
        }
        if self.is_misaligned(cells, is_unterminated) {
            let error = Error::new(ErrorCode::WrongCellCount, "").with_max(self.names.len());
            row.error = Some(error.with_got(&cells.len().to_string()));
        }
        sink(&mut row);
        Ok(())
    }

    /// A blank row, a chat's code fence, or the header again where two files were joined.
    fn is_no_row(&self, cells: &[Cow<str>]) -> bool {
        let [cell, name] = [cells[0].as_bytes(), self.names[0].as_bytes()];
        if starts_plainly(&cells[0]) && cell.first() != name.first() {
            return false;
        }
        let is_name =
            |(cell, name): (&Cow<str>, &String)| cell.trim_start_matches('\u{feff}').trim() == name;
        let is_header =
            cells.len() >= self.names.len() && cells.iter().zip(&self.names).all(is_name);
        is_header || cells.iter().all(|cell| cell.trim().is_empty() || is_fence(cell))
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

    /// Decides what the mark in a number such as `1,250` means. Spreadsheets put semicolons between
    /// cells where a comma marks decimals, so in such a file it is 1.25, unless the row's other
    /// numbers use points. A wrong guess would fail an honest payout, so a number whose mark goes
    /// against the rest of its row is refused.
    fn settle_decimal_marks(&self, cells: &mut [Cow<str>]) -> Result<()> {
        use Key::*;
        let (mut has_comma, mut has_point, mut doubtful) = (false, false, Vec::new());
        for (index, (cell, column)) in cells.iter().zip(&self.columns).enumerate() {
            let Some(Column::Field(
                key @ (Amount | Paid | ClaimedMultiplier | Edge | Target | Claimed),
            )) = *column
            else {
                continue;
            };
            match last_mark(cell) {
                Some((mark, true)) if key != Claimed => doubtful.push((index, key, mark)),
                Some((',', false)) => has_comma = true,
                Some((_, false)) => has_point = true,
                _ => {}
            }
        }
        let is_comma_usual = self.delimiter == b';' && !has_point;
        for (index, key, mark) in doubtful {
            if mark == ',' && is_comma_usual {
                cells[index] = cells[index].replace(',', ".").into();
            } else if mark == '.' && (has_comma || is_comma_usual) {
                let error = Error::new(ErrorCode::AmbiguousNumber, key.path());
                return Err(error.with_got(&cells[index]));
            }
        }
        Ok(())
    }

    /// Whether the cells may have moved or been cut, which could make an honest bet look false.
    fn is_misaligned(&self, cells: &[Cow<str>], is_unterminated: bool) -> bool {
        let width = self.names.len();
        let has_values = |cells: &[Cow<str>]| cells.iter().any(|cell| !cell.trim().is_empty());
        if cells.len() == width {
            return false;
        }
        if cells.len() < width {
            let ends_in_value = has_values(&cells[cells.len() - 1..]);
            return is_unterminated
                && ends_in_value
                && self.names[cells.len()..].iter().any(|name| !name.is_empty());
        }
        // Empty cells beyond the header are harmless, unless an unquoted `21,62` pushed them there.
        let is_split = |i: usize| {
            use Key::*;
            matches!(
                self.columns[i],
                Some(Column::Field(
                    Claimed | Target | Picks | Amount | Paid | ClaimedMultiplier | Nonce
                ))
            ) && is_digits(&cells[i])
                && is_digits(&cells[i + 1])
                && self.columns.get(i + 1) != Some(&Some(Column::Field(Claimed)))
        };
        has_values(&cells[width..]) || self.delimiter == b',' && (0..width).any(is_split)
    }
}
