//! CSV and TSV as people save them: tells each line's kind, and keeps track of the header in force.

use std::borrow::Cow;

use super::cells::{Split, line_end, split};
use super::header::{Header, Heading, NearHeader};
use super::lines::{has_digit, has_hash};
use super::mapping::Mapping;
use super::output::{FileNoteCode, Output};
use super::preamble::Preamble;
use super::row::{Misfit, Row};
use crate::base::text::is_fence;
use crate::base::{Error, ErrorCode, Result};
use crate::read::json::{MAX_RECORD_BYTES, too_large};

/// How far a header with line breaks in its cells may reach past its first line.
const MAX_HEADER_BYTES: usize = 4_096;

#[derive(Default)]
pub(super) struct TableReader {
    mapping: Mapping,
    header: Option<Header>,
    preamble: Preamble,
    /// How many line breaks have been passed.
    breaks: u32,
    /// Whether the rows stand under no header that we can read, and only borrow the one in force.
    lacks_header: bool,
    follows_header: bool,
    /// Set inside a line that is too long to read.
    is_skipping: bool,
    after_return: bool,
}

/// The text from the start of a line on.
#[derive(Clone, Copy)]
struct Ahead<'a> {
    text: &'a str,
    line_end: usize,
    is_last: bool,
}

impl<'a> Ahead<'a> {
    fn line(self) -> &'a str {
        &self.text[..self.line_end]
    }

    /// As much as a header that starts here could cover. `None` until all of that has come.
    fn header_room(self) -> Option<&'a str> {
        let has_open_quote = self.line().matches('"').count() % 2 == 1;
        let end = self.line_end + if has_open_quote { MAX_HEADER_BYTES } else { 0 };
        (self.is_last || end <= self.text.len())
            .then(|| &self.text[..self.text.floor_char_boundary(end)])
    }
}

impl TableReader {
    pub fn new(mapping: Mapping) -> Self {
        TableReader { mapping, ..TableReader::default() }
    }

    fn line(&self) -> u32 {
        self.breaks.saturating_add(1)
    }

    /// Reads the whole records in `text`, and says how much of it they were.
    pub fn read(&mut self, text: &str, is_last: bool, out: &mut Output) -> Result<usize> {
        let (mut rest, mut cells) = (text, Vec::new());
        while !rest.is_empty() {
            if std::mem::take(&mut self.after_return) && rest.starts_with('\n') {
                rest = &rest[1..];
                continue;
            }
            let found_end = line_end(rest);
            let mut end = found_end.unwrap_or(rest.len());
            if end > MAX_RECORD_BYTES && !self.is_skipping {
                self.is_skipping = true;
                self.header.as_ref().ok_or_else(|| too_large(MAX_RECORD_BYTES))?;
                out.row(Row::unreadable(self.line(), too_large(MAX_RECORD_BYTES)));
            }
            if self.is_skipping {
                self.is_skipping = found_end.is_none();
            } else if found_end.is_none() && !is_last {
                break;
            } else {
                let ahead = Ahead { text: rest, line_end: end, is_last };
                let Some(record_end) = self.read_record(ahead, &mut cells, out)? else { break };
                end = record_end;
            }
            self.after_return = rest[end..].starts_with('\r');
            self.breaks = self.breaks.saturating_add(u32::from(end < rest.len()));
            rest = &rest[rest.len().min(end + 1)..];
        }
        if is_last && self.header.is_none() {
            return Err(self.preamble.give_up(true, &self.mapping, out.outline));
        }
        Ok(text.len() - rest.len())
    }

    /// Reads one record, and gives its end. `None` if more text is needed first.
    fn read_record<'a>(
        &mut self,
        ahead: Ahead<'a>,
        cells: &mut Vec<Cow<'a, str>>,
        out: &mut Output,
    ) -> Result<Option<usize>> {
        let Some(header) = &self.header else { return self.read_above_header(ahead, out) };
        let shape = (header.delimiter, header.names.len());
        let (end, breaks) = match split(ahead.text, ahead.line_end, shape, ahead.is_last, cells) {
            Split::Unfinished => return Ok(None),
            Split::Unclosed => {
                out.row(Row::unreadable(self.line(), Error::new(ErrorCode::UnclosedQuote, "")));
                return Ok(Some(ahead.line_end));
            }
            Split::Record { end, breaks } => (end, breaks),
        };
        let is_blank = || cells.iter().all(|cell| cell.trim().is_empty() || is_fence(cell));
        if header.is_plainly_bet(cells) {
            self.read_row(cells, end == ahead.text.len(), out)?;
        } else if !is_blank() {
            let Some(room) = ahead.header_room() else { return Ok(None) };
            match self.try_heading(room, ahead) {
                Some(Heading::Found { header, end, breaks }) => {
                    if self.header.as_ref().is_some_and(|last| last.names != header.names) {
                        out.outline.note(FileNoteCode::LaterHeader, self.line());
                    }
                    self.start_under(header, breaks, out);
                    return Ok(Some(end));
                }
                Some(Heading::Near(near)) if self.is_unknown_header(&near, ahead.line()) => {
                    self.refuse_header(&near, out);
                }
                _ if self.passes_over(cells, out) => {}
                _ => self.read_row(cells, end == ahead.text.len(), out)?,
            }
        }
        self.breaks += breaks;
        Ok(Some(end))
    }

    fn try_heading(&self, room: &str, ahead: Ahead) -> Option<Heading> {
        let line = ahead.line();
        // Under a header, a line with a digit is taken for another only if it has a name that we know.
        let is_junk = || {
            self.header.is_some()
                && has_digit(line)
                && !line.contains('"')
                && !self.mapping.may_know_any(line)
        };
        let could_be_header = !has_hash(line) && line.contains(char::is_alphabetic) && !is_junk();
        could_be_header.then(|| Header::find(room, ahead.line_end, &self.mapping)).flatten()
    }

    fn read_above_header(&mut self, ahead: Ahead, out: &mut Output) -> Result<Option<usize>> {
        if ahead.line().trim().is_empty() {
            return Ok(Some(ahead.line_end));
        }
        let Some(room) = ahead.header_room() else { return Ok(None) };
        let near = match self.try_heading(room, ahead) {
            Some(Heading::Found { header, end, breaks }) => {
                out.outline.header.clone_from(&header.names);
                let above = self.preamble.take_rows(header.names.len(), out.outline);
                self.read_rows_above(&header, &above, out)?;
                self.start_under(header, breaks, out);
                return Ok(Some(end));
            }
            Some(Heading::Near(near)) => Some(near),
            None => None,
        };
        if !self.preamble.hold(self.line(), ahead.line(), near) {
            return Err(self.preamble.give_up(false, &self.mapping, out.outline));
        }
        Ok(Some(ahead.line_end))
    }

    /// Reads the lines that stood above the first header, as if they stood under it.
    fn read_rows_above(
        &self,
        header: &Header,
        lines: &[(u32, String)],
        out: &mut Output,
    ) -> Result<()> {
        let (mapping, header) = (self.mapping.clone(), Some(header.clone()));
        let mut reader = TableReader { header, lacks_header: true, ..TableReader::new(mapping) };
        for (number, line) in lines {
            reader.breaks = number - 1;
            reader.read(&format!("{line}\n"), true, out)?;
        }
        Ok(())
    }

    fn start_under(&mut self, header: Header, breaks: u32, out: &mut Output) {
        header.describe(&self.mapping, out.outline);
        (self.header, self.lacks_header, self.follows_header) = (Some(header), false, true);
        self.breaks += breaks;
    }

    fn is_unknown_header(&self, near: &NearHeader, line: &str) -> bool {
        let (known, filled) = near.likeness;
        let width = self.header.as_ref().map_or(0, |header| header.names.len());
        let is_all_words = !has_digit(line) && filled > 1 && 2 * filled > width;
        known > 1 || is_all_words && !self.follows_header
    }

    /// The header counts as an unreadable row, since a column of its own may be going unread.
    fn refuse_header(&mut self, near: &NearHeader, out: &mut Output) {
        let header = self.header.as_ref().map_or(&[][..], |header| &header.names);
        for name in near.names.iter().filter(|name| !header.contains(name)) {
            out.outline.ignore(name, |_| true);
        }
        let error = Error::new(ErrorCode::UnknownHeader, "").with_listed(&near.error.choices);
        out.row(Row::unreadable(self.line(), error));
        self.lacks_header = true;
    }

    /// Whether this is a row of units or of totals, which is noted and not checked.
    fn passes_over(&mut self, cells: &[Cow<str>], out: &mut Output) -> bool {
        let (line, follows_header) = (self.line(), std::mem::take(&mut self.follows_header));
        let Some(header) = &mut self.header else { return false };
        let code = if follows_header && header.take_units(cells) {
            FileNoteCode::UnitsRow
        } else if header.is_totals(cells) {
            FileNoteCode::TotalsRow
        } else {
            return false;
        };
        out.outline.note(code, line);
        true
    }

    fn read_row(
        &mut self,
        cells: &[Cow<str>],
        is_unterminated: bool,
        out: &mut Output,
    ) -> Result<()> {
        self.follows_header = false;
        let mut row = Row::new(self.line());
        row.caveats.misfit = self.lacks_header.then_some(Misfit::NoHeaderAbove);
        self.header
            .as_mut()
            .map_or(Ok(()), |header| header.read_row(row, cells, is_unterminated, out))
    }
}
