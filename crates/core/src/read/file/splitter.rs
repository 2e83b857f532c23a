//! Finds the records in JSON, JSON Lines or a network log, so that one bad record costs one row and a large list is
//! never held whole.
//!
//! Each object is first taken for a record. If it turns out to be a wrapper, or is too large or too
//! broken to parse, the splitter goes back to its start and takes its members one by one.

use super::lines::{could_be_bet, has_hash};
use super::mapping::Mapping;
use super::network_log::{ENTRY_DEPTH, LogReader, MAX_ENTRY_BYTES};
use super::output::Output;
use super::wrappers::{RecordReader, is_list_name};
use crate::base::text::is_fence;
use crate::base::{Error, ErrorCode, Value};
use crate::read::json::{self, MAX_DEPTH, MAX_RECORD_BYTES, too_deep, too_large};

const MAX_NAME_BYTES: usize = 64;

#[derive(Clone, Copy, Default)]
struct TextPlace {
    /// How many line breaks stand before it.
    breaks: u32,
    column: usize,
}

impl TextPlace {
    fn line(self) -> u32 {
        self.breaks.saturating_add(1)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Object,
    /// Any other item of a list.
    Item,
    /// A line of text outside the JSON.
    Stray,
}

/// The record being read.
struct OpenRecord {
    kind: Kind,
    start: usize,
    position: TextPlace,
    depth: usize,
    /// Whether it stands where only bets belong.
    is_expected: bool,
    /// Set once it is known to be a single record, and too large. Its text is then let go.
    is_oversized: bool,
    /// Whether its first line holds more than a brace, as in JSON Lines.
    is_compact: bool,
}

/// What stands open around the records.
enum Around {
    List {
        holds_bets: bool,
    },
    /// `failure` is why it could not be parsed. It becomes a row unless something inside it does.
    Wrapper {
        line: u32,
        rows_before: u64,
        failure: Option<Error>,
    },
}

pub(super) struct Splitter {
    records: RecordReader,
    /// Set if the records are a network log's entries.
    log: Option<LogReader>,
    /// The last record. The next has the same shape, and reuses its memory.
    parsed: Value,
    record: Option<OpenRecord>,
    around: Vec<Around>,
    /// The offset in the unread text of the next byte to look at.
    at: usize,
    position: TextPlace,
    is_in_string: bool,
    is_escaped: bool,
    /// The start of the last string that stood directly in a wrapper.
    name: Vec<u8>,
    last_byte: u8,
    last_token: u8,
    has_started: bool,
    /// Whether an earlier record ended on the line that it began on.
    after_one_line: bool,
}

/// How many bytes of a string's inside come before its closing mark, a line break or the text's end.
fn string_length(inside: &[u8]) -> usize {
    let mut at = 0;
    loop {
        at += inside[at..]
            .iter()
            .take_while(|byte| !matches!(byte, b'"' | b'\\' | b'\n' | b'\r'))
            .count();
        match inside[at..] {
            [b'\\', escaped, ..] if !matches!(escaped, b'\n' | b'\r') => at += 2,
            _ => return at,
        }
    }
}

/// A text in pieces: what stands before each string, and that string with its marks.
fn strings(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (between, rest) = text.split_at(text.find('"').unwrap_or(text.len()));
        let length = rest.as_bytes().get(1..).map_or(0, |inside| string_length(inside) + 2);
        let string;
        (string, text) = rest.split_at(length.min(rest.len()));
        (between.len() + string.len() > 0).then_some((between, string))
    })
}

/// The names of an object's own members, as far as its text can be read.
fn own_names(object: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    strings(object).filter_map(move |(between, string)| {
        depth += between.matches(['{', '[']).count() as i32;
        depth -= between.matches(['}', ']']).count() as i32;
        (depth == 1 && !between.trim_end().ends_with(':')).then(|| string.trim_matches('"'))
    })
}

/// People leave a comma before a closing bracket, and JSON allows none.
pub(in crate::read) fn without_trailing_commas(text: &str) -> String {
    let mut mended = String::with_capacity(text.len());
    for (between, string) in strings(text) {
        for (index, part) in between.split(',').enumerate() {
            let keeps_comma = index > 0 && !part.trim_ascii_start().starts_with(['}', ']']);
            mended.extend([if keeps_comma { "," } else { "" }, part]);
        }
        mended.push_str(string);
    }
    mended
}

/// How many bytes come before a bracket, a line break, or a string that has no end.
fn plain_length(text: &[u8]) -> usize {
    let mut at = 0;
    loop {
        at += match text.get(at) {
            None | Some(b'{' | b'}' | b'[' | b']' | b'\n' | b'\r') => return at,
            Some(b'"') => match string_length(&text[at + 1..]) {
                length if text.get(at + 1 + length) == Some(&b'"') => length + 2,
                _ => return at,
            },
            Some(_) => 1,
        };
    }
}

impl Splitter {
    pub(super) fn new(records: RecordReader) -> Self {
        Splitter {
            records,
            log: None,
            parsed: Value::Null,
            record: None,
            around: Vec::new(),
            at: 0,
            position: TextPlace::default(),
            is_in_string: false,
            is_escaped: false,
            name: Vec::new(),
            last_byte: 0,
            last_token: 0,
            has_started: false,
            after_one_line: false,
        }
    }

    pub fn of_log() -> Self {
        Splitter {
            log: Some(LogReader::default()),
            ..Splitter::new(RecordReader::new(Mapping::default(), true))
        }
    }

    fn max_bytes(&self) -> usize {
        if self.log.is_some() { MAX_ENTRY_BYTES } else { MAX_RECORD_BYTES }
    }

    /// Reads the whole records in `text`, and says how much of it is no longer needed.
    pub fn read(&mut self, text: &str, is_last: bool, out: &mut Output) -> usize {
        loop {
            self.pass_plain_bytes(text.as_bytes());
            match text.as_bytes().get(self.at) {
                Some(&byte) => self.step(text, byte, out),
                None if is_last && self.record.is_some() => _ = self.finish(text, out),
                None => break,
            }
        }
        if let Some(log) = self.log.as_mut().filter(|_| is_last) {
            log.finish(out);
        }
        out.outline.is_cut_off |= is_last && !self.around.is_empty();
        out.outline.has_nothing_like_bets |=
            is_last && self.log.is_some() && !out.outline.is_cut_off;
        let kept = self.record.as_mut().filter(|record| !record.is_oversized);
        let used = kept.map_or(text.len(), |record| std::mem::take(&mut record.start));
        self.at -= used;
        used
    }

    /// Moves past the bytes of an open object that decide nothing, which are nearly all of them.
    /// It has the same effect as a `step` for each.
    fn pass_plain_bytes(&mut self, text: &[u8]) {
        let max_bytes = self.max_bytes();
        let is_plain = |it: &&mut OpenRecord| it.kind == Kind::Object && !it.is_oversized;
        let Some(record) = self.record.as_mut().filter(is_plain) else { return };
        if self.is_in_string {
            return;
        }
        let rest = &text[self.at..text.len().min(record.start + max_bytes).max(self.at)];
        let passed = &rest[..plain_length(rest)];
        if let Some(&token) = passed.trim_ascii_end().last() {
            self.last_token = token;
            record.is_compact |= record.position.breaks == self.position.breaks;
        }
        self.last_byte = passed.last().copied().unwrap_or(self.last_byte);
        self.position.column = self.position.column.saturating_add(passed.len());
        self.at += passed.len();
    }

    /// Looks at one byte and moves past it, or else goes back into a wrapper.
    fn step(&mut self, text: &str, byte: u8, out: &mut Output) {
        let max_bytes = self.max_bytes();
        if let Some(record) = self.record.as_mut().filter(|record| !record.is_oversized)
            && self.at - record.start > max_bytes
        {
            let start = &text[record.start..text.floor_char_boundary(self.at)];
            record.is_oversized = self.log.is_some()
                || !Self::may_wrap(&mut self.records, &self.around, record, start);
            if let Some(record) = self.record.take_if(|record| !record.is_oversized) {
                return self.enter(&record, Some(too_large(self.max_bytes())));
            }
        }
        let is_break = matches!(byte, b'\n' | b'\r');
        if self.is_ended_by(byte) && self.finish(text, out) {
            return;
        }
        let start = self.at;
        self.at += 1;
        if is_break {
            // No JSON string holds a line break, so a cut one ends here.
            (self.is_in_string, self.is_escaped, self.position.column) = (false, false, 0);
            let is_new = (self.last_byte, byte) != (b'\r', b'\n');
            self.position.breaks = self.position.breaks.saturating_add(is_new.into());
        } else {
            if self.take(text, start, byte, out) {
                return;
            }
            self.position.column = self.position.column.saturating_add(1);
        }
        self.last_byte = byte;
    }

    /// Whether the open record ends just before this byte, although nothing has closed it.
    fn is_ended_by(&self, byte: u8) -> bool {
        let Some(record) = &self.record else { return false };
        match byte {
            b'\n' | b'\r' => record.kind == Kind::Stray,
            _ if self.is_in_string || record.kind == Kind::Stray => false,
            // A bad item of a list ends at the next comma, since the line may hold more bets.
            b',' | b']' | b'}' => record.depth == 0,
            b'{' => {
                let could_be_value = matches!(self.last_token, b'[' | b',' | b':');
                self.position.breaks > record.position.breaks
                    && (self.position.column == record.position.column || self.position.column == 0)
                    && (record.is_compact || self.after_one_line || !could_be_value)
            }
            _ => false,
        }
    }

    /// Takes the byte at `start`, and says whether that led back into a wrapper.
    fn take(&mut self, text: &str, start: usize, byte: u8, out: &mut Output) -> bool {
        if self.is_in_string {
            self.is_in_string = byte != b'"' || self.is_escaped;
            self.is_escaped = byte == b'\\' && !self.is_escaped;
            if self.is_in_string && self.record.is_none() && self.name.len() < MAX_NAME_BYTES {
                self.name.push(byte);
            }
            return false;
        }
        if byte.is_ascii_whitespace() {
            return false;
        }
        let last_token = std::mem::replace(&mut self.last_token, byte);
        let Some(record) = &mut self.record else {
            self.take_between_records(text, start, last_token, out);
            return false;
        };
        record.is_compact |= record.position.breaks == self.position.breaks;
        match byte {
            _ if record.kind == Kind::Stray => {}
            b'"' => self.is_in_string = true,
            b'{' | b'[' => record.depth += 1,
            b'}' | b']' => {
                record.depth -= 1;
                return record.depth == 0 && self.finish(text, out);
            }
            _ => {}
        }
        false
    }

    fn take_between_records(&mut self, text: &str, start: usize, last_token: u8, out: &mut Output) {
        let byte = text.as_bytes()[start];
        if byte == b'{' && last_token != b':' {
            self.leave_broken_wrappers(out);
        }
        let is_in_wrapper = matches!(self.around.last(), Some(Around::Wrapper { .. }));
        let is_expected = !self.records.takes_only_records
            && matches!(self.around.last(), None | Some(Around::List { holds_bets: true }));
        let kind = match byte {
            b'{' if self.log.is_some() && self.around.len() < ENTRY_DEPTH => {
                let line = self.position.line();
                return self.around.push(Around::Wrapper { line, rows_before: 0, failure: None });
            }
            b'{' => Kind::Object,
            b'[' if self.around.len() < MAX_DEPTH => {
                let is_named = is_in_wrapper && is_list_name(&String::from_utf8_lossy(&self.name));
                return self.around.push(Around::List { holds_bets: is_expected || is_named });
            }
            b'[' => Kind::Item,
            b']' | b'}' if !self.around.is_empty() => return self.leave(out),
            b'"' if is_in_wrapper => {
                self.is_in_string = true;
                return self.name.clear();
            }
            _ if is_in_wrapper || byte == b',' => return,
            _ if !text.is_char_boundary(start) || text[start..].starts_with('\u{feff}') => return,
            _ if self.around.is_empty() => Kind::Stray,
            _ => Kind::Item,
        };
        self.has_started |= kind == Kind::Object;
        self.is_in_string = kind == Kind::Item && byte == b'"';
        self.record = Some(OpenRecord {
            kind,
            start,
            position: self.position,
            depth: usize::from(matches!(byte, b'{' | b'[')),
            is_expected,
            is_oversized: false,
            is_compact: false,
        });
    }

    /// Reads the open record, which ends here, and says whether that led back into a wrapper.
    fn finish(&mut self, text: &str, out: &mut Output) -> bool {
        let Some(record) = self.record.take() else { return false };
        let (line, is_stray) = (record.position.line(), record.kind == Kind::Stray);
        self.is_in_string = false;
        self.after_one_line |= record.position.breaks == self.position.breaks && !is_stray;
        if record.kind != Kind::Object && !record.is_expected && self.around.len() < MAX_DEPTH {
            return false;
        }
        if record.is_oversized {
            self.records.refuse(line, too_large(self.max_bytes()), out);
            return false;
        }
        let text = &text[record.start..self.at];
        if let Some(log) = &mut self.log {
            log.read_entry(text, line, out);
            return false;
        }
        let is_title = || !self.has_started && !has_hash(text) && !could_be_bet(text, usize::MAX);
        if is_stray && (is_fence(text) || is_title()) {
            return false;
        }
        let failure = match json::parse_into(text, &mut self.parsed) {
            Ok(()) if !self.records.take(line, &self.parsed, record.is_expected, out) => {
                return false;
            }
            Ok(()) if record.kind == Kind::Object && self.around.len() < MAX_DEPTH => None,
            Err(error) if Self::may_wrap(&mut self.records, &self.around, &record, text) => {
                Some(error)
            }
            outcome => {
                self.records.refuse(line, outcome.err().unwrap_or_else(too_deep), out);
                return false;
            }
        };
        self.enter(&record, failure);
        true
    }

    /// Whether a record that cannot be parsed may be a wrapper, with sound bets inside it.
    fn may_wrap(
        records: &mut RecordReader,
        around: &[Around],
        record: &OpenRecord,
        text: &str,
    ) -> bool {
        record.kind == Kind::Object
            && around.len() < MAX_DEPTH
            && !records.is_broken_bet(own_names(text))
    }

    /// Goes back to just after a wrapper's opening brace.
    fn enter(&mut self, record: &OpenRecord, failure: Option<Error>) {
        let (line, rows_before) = (record.position.line(), self.records.rows);
        self.around.push(Around::Wrapper { line, rows_before, failure });
        self.at = record.start + 1;
        self.position = TextPlace { column: record.position.column + 1, ..record.position };
        (self.is_in_string, self.is_escaped) = (false, false);
        (self.last_byte, self.last_token) = (b'{', b'{');
    }

    fn leave(&mut self, out: &mut Output) {
        if let Some(Around::Wrapper { line, rows_before, failure: Some(error) }) = self.around.pop()
            && rows_before == self.records.rows
            && !self.records.takes_only_records
        {
            self.records.refuse(line, error, out);
        }
    }

    /// An object has begun where a wrapper has no place for one, so that wrapper was cut off.
    fn leave_broken_wrappers(&mut self, out: &mut Output) {
        let mut outermost = None;
        while let Some(&Around::Wrapper { line, .. }) = self.around.last() {
            outermost = Some(line);
            self.around.pop();
        }
        if let Some(line) = outermost {
            self.records.refuse(line, Error::new(ErrorCode::CutOff, ""), out);
        }
    }
}
