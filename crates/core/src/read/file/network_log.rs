//! A browser's network log (HAR). It holds the player's cookies and tokens, so only the bodies of
//! replies are kept, and only casinos' bet records are read from those.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use memchr::memchr2;

use super::mapping::Mapping;
use super::output::Output;
use super::row::Row;
use super::splitter::Splitter;
use super::wrappers::RecordReader;
use crate::base::error::{Error, ErrorCode};
use crate::operators::OPERATORS;
use crate::read::json::MAX_DEPTH;

const MAX_BODY_BYTES: usize = 1 << 26;
const MAX_NAME_BYTES: usize = 16;
/// The members that lead to a reply's body. The empty name stands for an item of a list.
const BODY_PATH: [&str; 6] = ["log", "entries", "", "response", "content", "text"];
/// How JSON starts, as it is and in base64.
const JSON_STARTS: [&str; 8] = ["{", "[", "ey", "ew", "W3", "Ww", " ", "\\"];

/// Whether a file that starts like this is a network log.
pub(super) fn is_log(start: &str) -> bool {
    let packed: String = start.split_whitespace().collect();
    let marks = ["\"creator\":", "\"pages\":", "\"startedDateTime\":", "\"version\":\"1."];
    packed.contains("\"log\":{") && marks.iter().any(|mark| packed.contains(mark))
}

/// What the open string is.
enum Text {
    Name,
    Body { line: u32 },
    Other,
}

#[derive(Default)]
pub(super) struct LogReader {
    /// The name of the present member in each open object. Open lists have an empty one.
    path: Vec<String>,
    /// How many objects and lists are open below those in `path`.
    hidden_depth: usize,
    string: Option<Text>,
    /// As much of the open string as is needed, with its escapes.
    kept: String,
    is_escaped: bool,
    is_after_colon: bool,
    breaks: u32,
}

impl LogReader {
    pub fn read(&mut self, text: &str, is_last: bool, out: &mut Output) {
        let mut at = 0;
        while let Some(&byte) = text.as_bytes().get(at) {
            if self.string.is_some() {
                at += self.read_string(&text[at..], out);
            } else {
                self.take(byte);
                at += 1;
            }
        }
        if is_last {
            out.outline.is_cut_off |= !self.path.is_empty();
            out.outline.has_nothing_like_bets = !out.outline.is_cut_off;
        }
    }

    fn take(&mut self, byte: u8) {
        match byte {
            b'\n' => self.breaks = self.breaks.saturating_add(1),
            b'{' | b'[' if self.path.len() < MAX_DEPTH => self.path.push(String::new()),
            b'{' | b'[' => self.hidden_depth += 1,
            b'}' | b']' if self.hidden_depth > 0 => self.hidden_depth -= 1,
            b'}' | b']' => _ = self.path.pop(),
            b'"' => {
                self.kept.clear();
                self.string = Some(match self.is_after_colon {
                    true if self.path == BODY_PATH => Text::Body { line: self.breaks + 1 },
                    true => Text::Other,
                    false => Text::Name,
                });
            }
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            self.is_after_colon = byte == b':';
        }
    }

    /// Reads on in the open string, and says how many bytes that took.
    fn read_string(&mut self, text: &str, out: &mut Output) -> usize {
        let (length, is_closed) = if std::mem::take(&mut self.is_escaped) {
            (text.ceil_char_boundary(1), false)
        } else if let Some(at) = memchr2(b'"', b'\\', text.as_bytes()) {
            self.is_escaped = text.as_bytes()[at] == b'\\';
            (at + usize::from(self.is_escaped), !self.is_escaped)
        } else {
            (text.len(), false)
        };
        let room = match self.string {
            Some(Text::Name) => MAX_NAME_BYTES,
            Some(Text::Body { .. }) if self.kept.len() < 2 || self.may_be_json() => MAX_BODY_BYTES,
            _ => 0,
        };
        if self.kept.len() <= room {
            self.kept.push_str(&text[..length]);
        }
        match self.string.take_if(|_| is_closed) {
            Some(Text::Name) => self.path.last_mut().into_iter().for_each(|name| {
                name.clone_from(&self.kept);
            }),
            Some(Text::Body { line }) if self.may_be_json() => self.read_body(line, out),
            _ => {}
        }
        length + usize::from(is_closed)
    }

    fn may_be_json(&self) -> bool {
        JSON_STARTS.iter().any(|start| self.kept.starts_with(start))
    }

    fn read_body(&self, line: u32, out: &mut Output) {
        if self.kept.len() > MAX_BODY_BYTES {
            let error = Error::new(ErrorCode::RecordTooLarge, "").with_max(MAX_BODY_BYTES);
            return out.row(Row::unreadable(line, error));
        }
        let unescaped = serde_json::from_str::<String>(&format!("\"{}\"", self.kept));
        let text = unescaped.as_deref().unwrap_or(&self.kept);
        let decoded = BASE64.decode(text).ok().and_then(|bytes| String::from_utf8(bytes).ok());
        let body = decoded.as_deref().unwrap_or(text);
        let mut marks = OPERATORS.iter().flat_map(|operator| operator.record_marks);
        if !body.trim_start().starts_with(['{', '[']) || !marks.any(|mark| body.contains(mark)) {
            return;
        }
        if unescaped.is_err() {
            return out.row(Row::unreadable(line, Error::new(ErrorCode::BadEncoding, "")));
        }
        let sink = &mut |row: Row| (out.sink)(Row { line, ..row });
        let mut splitter = Splitter::new(RecordReader::new(Mapping::default(), true));
        splitter.read(body, true, &mut Output { outline: out.outline, sink });
    }
}
