//! Splits delimited text into records.
//!
//! The `csv` crate lets one stray quotation mark swallow every row after it. Here it costs one row.

use std::borrow::Cow;

use memchr::{memchr, memchr_iter, memchr2, memchr3};

use super::lines::{could_be_bet, has_hash};
use crate::read::json::MAX_RECORD_BYTES;

pub(super) enum Split {
    /// The record goes on beyond the text.
    Unfinished,
    /// A record that ends at this offset, after so many line breaks inside its cells.
    Record { end: usize, breaks: u32 },
    /// A quotation mark opens a cell that is never closed.
    Unclosed,
}

pub(super) fn line_end(text: &str) -> Option<usize> {
    memchr2(b'\n', b'\r', text.as_bytes())
}

fn count_breaks(text: &str) -> u32 {
    (text.matches(['\n', '\r']).count() - text.matches("\r\n").count()) as u32
}

/// Reads the record at the start of `text`, whose first line ends at `first_end`. `width` is how
/// many cells a row has.
pub(super) fn split<'a>(
    text: &'a str,
    first_end: usize,
    (delimiter, width): (u8, usize),
    is_last: bool,
    cells: &mut Vec<Cow<'a, str>>,
) -> Split {
    cells.clear();
    let line = &text[..first_end];
    if memchr(b'"', line.as_bytes()).is_none() {
        split_unquoted(line, delimiter, cells);
        return Split::Record { end: first_end, breaks: 0 };
    }

    let cell_end = |from: usize| {
        memchr3(delimiter, b'\n', b'\r', &text.as_bytes()[from..])
            .map_or(text.len(), |at| from + at)
    };
    let (mut start, mut breaks) = (0, 0);
    loop {
        let mut end = cell_end(start);
        let mut cell = Cow::Borrowed(&text[start..end]);
        if let Some(inside) = text[start..].trim_start_matches(' ').strip_prefix('"') {
            let Some(close) = closing_quote(inside).filter(|&close| close <= MAX_RECORD_BYTES)
            else {
                let may_close = !is_last && inside.len() <= MAX_RECORD_BYTES;
                return if may_close { Split::Unfinished } else { Split::Unclosed };
            };
            let (quoted, after) = (&inside[..close], text.len() - inside.len() + close + 1);
            let is_closed = text[after..cell_end(after)].trim().is_empty();
            let inner_breaks = count_breaks(quoted);
            if inner_breaks > 0 && (!is_closed || holds_a_row(quoted, delimiter, width)) {
                return Split::Unclosed;
            }
            // Text after the closing mark means that the marks are part of the value.
            if is_closed {
                (cell, end) = (quoted.replace("\"\"", "\"").into(), cell_end(after));
                breaks += inner_breaks;
            }
        }
        cells.push(cell);
        match text.as_bytes().get(end) {
            Some(&byte) if byte == delimiter => start = end + 1,
            None if !is_last && end <= MAX_RECORD_BYTES => return Split::Unfinished,
            _ => return Split::Record { end, breaks },
        }
    }
}

/// Whether a cell of several lines is rather a row between two stray quotation marks.
fn holds_a_row(cell: &str, delimiter: u8, width: usize) -> bool {
    memchr_iter(delimiter, cell.as_bytes()).count() + 1 >= width
        || has_hash(cell)
        || cell.split(['\n', '\r']).any(|line| could_be_bet(line, width))
}

fn split_unquoted<'a>(line: &'a str, delimiter: u8, cells: &mut Vec<Cow<'a, str>>) {
    let mut start = 0;
    for end in memchr_iter(delimiter, line.as_bytes()).chain([line.len()]) {
        cells.push(Cow::Borrowed(&line[start..end]));
        start = end + 1;
    }
}

fn closing_quote(inside: &str) -> Option<usize> {
    let mut quotes = memchr_iter(b'"', inside.as_bytes());
    loop {
        let at = quotes.next()?;
        if inside.as_bytes().get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        quotes.next();
    }
}
