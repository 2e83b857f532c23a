//! Finds the records in JSON or JSON Lines without parsing it, so that one bad record costs one row
//! and a large array is never held whole.

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::text::is_fence;
use crate::operators::OPERATORS;
use crate::read::games::stakes::opens_stake;
use crate::read::json::MAX_RECORD_BYTES;

/// Whether API replies or exports keep their list of bets in a member of this name.
pub(super) fn is_wrapper_name(name: &str) -> bool {
    let usual =
        ["bets", "data", "nodes", "edges", "items", "results", "rows", "records", "history"];
    usual.contains(&name) || OPERATORS.iter().any(|operator| operator.list_names.contains(&name))
}

/// How many bytes are kept on either side of the one being read, so that where a chunk ends changes
/// nothing. Enough for a wrapper's name behind, and for an indented first member ahead.
const CONTEXT: usize = 128;

/// The record being read.
#[derive(Default)]
struct OpenRecord {
    start: usize,
    line: u32,
    column: usize,
    depth: usize,
    /// How many of the open objects are wrappers, from the outside in.
    wrappers: usize,
    /// A line of stray text, not JSON.
    is_stray: bool,
    is_oversized: bool,
    /// Whether a member called `game` has shown it to be a bet, not a wrapper.
    has_game: bool,
    /// Whether its first line holds more than a brace, as in JSON Lines.
    is_compact: bool,
}

pub(super) struct Splitter {
    record: Option<OpenRecord>,
    /// How far the unread text has been looked through.
    scanned: usize,
    line: u32,
    column: usize,
    /// Where the open string starts.
    string: Option<usize>,
    is_escaped: bool,
    after_wrapper_name: bool,
    last_byte: u8,
    last_token: u8,
    /// How many wrappers and arrays stand open around the records.
    around: usize,
    /// How many of those are wrappers, whose other members are not bets.
    wrappers_around: usize,
    has_started: bool,
    /// Whether an earlier record ended on the line that it began on.
    after_one_line: bool,
}

type Found<'f> = &'f mut dyn FnMut(u32, Result<&str>);

/// Whether the list that opens here could hold bets. A bet's own lists may be named like
/// wrappers, but they hold numbers or stakes.
fn could_hold_bets(text: &str, at: usize) -> bool {
    let ahead = text.as_bytes()[at + 1..].iter().take(CONTEXT - 1);
    let ahead: Vec<u8> = ahead.copied().filter(|byte| !byte.is_ascii_whitespace()).collect();
    matches!(ahead.first(), None | Some(b'{' | b'n')) && !opens_stake(&ahead)
}

impl Splitter {
    pub fn new() -> Self {
        Splitter {
            record: None,
            scanned: 0,
            line: 1,
            column: 0,
            string: None,
            is_escaped: false,
            after_wrapper_name: false,
            last_byte: 0,
            last_token: 0,
            around: 0,
            wrappers_around: 0,
            has_started: false,
            after_one_line: false,
        }
    }

    /// Reads the whole records in `text`, and says how much of it is no longer needed.
    pub fn read(&mut self, text: &str, is_last: bool, found: Found) -> usize {
        let end = if is_last { text.len() } else { text.len().saturating_sub(CONTEXT) };
        for (at, byte) in text.bytes().enumerate().take(end).skip(self.scanned) {
            if matches!(byte, b'\n' | b'\r') {
                self.end_line(text, at, byte, found);
            } else {
                self.take(text, at, byte, found);
                self.column = self.column.saturating_add(1);
            }
            self.last_byte = byte;
        }
        if is_last {
            self.finish(text, text.len(), found);
        }
        let mut used = text.floor_char_boundary(end.saturating_sub(CONTEXT));
        if let Some(record) = &mut self.record {
            record.is_oversized |= end - record.start > MAX_RECORD_BYTES;
            used = if record.is_oversized { used } else { used.min(record.start) };
            record.start = record.start.saturating_sub(used);
        }
        self.string = self.string.map(|start| start.saturating_sub(used));
        self.scanned = end - used;
        used
    }

    fn finish(&mut self, text: &str, end: usize, found: Found) {
        self.string = None;
        let Some(record) = self.record.take() else { return };
        self.after_one_line |= record.line == self.line && !record.is_stray;
        if record.is_oversized || end - record.start > MAX_RECORD_BYTES {
            found(
                record.line,
                Err(Error::new(ErrorCode::RecordTooLarge, "").with_max(MAX_RECORD_BYTES)),
            );
        } else if !record.is_stray || self.has_started && !is_fence(&text[record.start..end]) {
            found(record.line, Ok(&text[record.start..end]));
        }
    }

    fn end_line(&mut self, text: &str, at: usize, byte: u8, found: Found) {
        // No JSON string holds a line break, so a cut one ends here.
        (self.string, self.is_escaped, self.column) = (None, false, 0);
        if self.record.as_ref().is_some_and(|record| record.is_stray) {
            self.finish(text, at, found);
        }
        self.line = self.line.saturating_add(u32::from((self.last_byte, byte) != (b'\r', b'\n')));
    }

    fn take(&mut self, text: &str, at: usize, byte: u8, found: Found) {
        if let Some(start) = self.string {
            if byte == b'"' && !self.is_escaped {
                self.string = None;
                let name = text.get(start..at).unwrap_or_default();
                self.after_wrapper_name = is_wrapper_name(name);
                self.record.iter_mut().for_each(|record| record.has_game |= name == "game");
            }
            self.is_escaped = byte == b'\\' && !self.is_escaped;
            return;
        }
        if byte.is_ascii_whitespace() || self.record.as_ref().is_some_and(|record| record.is_stray)
        {
            return;
        }
        if byte == b'{' && self.starts_next_record() {
            self.finish(text, at, found);
        }
        if self.record.is_some() {
            self.take_in_record(text, at, byte, found);
        } else {
            self.take_between_records(text, at, byte);
        }
        self.last_token = byte;
    }

    /// Whether a brace here opens the next record, although this one has not been closed.
    fn starts_next_record(&self) -> bool {
        self.record.as_ref().is_some_and(|record| {
            let could_be_value = matches!(self.last_token, b'[' | b',' | b':');
            self.line > record.line
                && (self.column == record.column || self.column == 0)
                && (record.is_compact || self.after_one_line || !could_be_value)
        })
    }

    fn take_between_records(&mut self, text: &str, at: usize, byte: u8) {
        // If a file was cut off inside a wrapper, the lines after the cut are read as new bets.
        if byte == b'{' && self.column == 0 && self.around <= self.wrappers_around {
            (self.around, self.wrappers_around) = (0, 0);
        }
        let is_in_wrapper = self.around > 0 && self.around <= self.wrappers_around;
        let record =
            OpenRecord { start: at, line: self.line, column: self.column, ..OpenRecord::default() };
        match byte {
            b'"' if is_in_wrapper => self.string = Some(at + 1),
            // A wrapper's other members are passed over, but for another list of bets.
            b'[' if is_in_wrapper && self.after_wrapper_name && could_hold_bets(text, at) => {
                self.around += 1
            }
            b'{' | b'[' if is_in_wrapper => {
                (self.around, self.wrappers_around) = (self.around + 1, self.around + 1)
            }
            b'[' => self.around += 1,
            b']' | b'}' if self.around > 0 => {
                self.around -= 1;
                self.wrappers_around = self.wrappers_around.min(self.around);
            }
            _ if is_in_wrapper || byte == b',' => {}
            b'{' => {
                self.record = Some(OpenRecord { depth: 1, wrappers: 1, ..record });
                self.has_started = true;
            }
            _ if !text.is_char_boundary(at) || text[at..].starts_with('\u{feff}') => {}
            _ if self.around > 0 => {
                // A bad item of an array ends at the next comma, since the line may hold more bets.
                self.record = Some(record);
                self.string = (byte == b'"').then_some(at + 1);
            }
            _ => self.record = Some(OpenRecord { is_stray: true, ..record }),
        }
    }

    fn take_in_record(&mut self, text: &str, at: usize, byte: u8, found: Found) {
        let Some(record) = &mut self.record else { return };
        record.is_compact |= record.line == self.line;
        let opens_wrapped = self.after_wrapper_name
            && self.last_token == b':'
            && record.wrappers == record.depth
            && !record.has_game;
        match byte {
            b'"' => self.string = Some(at + 1),
            b'[' if opens_wrapped && record.depth > 0 && could_hold_bets(text, at) => {
                self.wrappers_around = self.around + record.depth;
                self.around = self.wrappers_around + 1;
                self.record = None;
            }
            b'{' | b'[' => {
                record.wrappers += usize::from(opens_wrapped && byte == b'{');
                record.depth += 1;
            }
            b',' | b']' | b'}' if record.depth == 0 => {
                self.finish(text, at, found);
                self.take_between_records(text, at, byte);
            }
            b'}' | b']' => {
                record.depth -= 1;
                record.wrappers = record.wrappers.min(record.depth);
                if record.depth == 0 {
                    self.finish(text, at + 1, found);
                }
            }
            _ => {}
        }
    }
}
