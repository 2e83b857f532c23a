//! A browser's network log (HAR). It holds the player's cookies and tokens, so only the bodies of
//! replies are kept, and only casinos' bet records are read from those.

use std::borrow::Cow;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::lost_replies::LostReplies;
use super::mapping::Mapping;
use super::output::Output;
use super::row::Row;
use super::splitter::Splitter;
use super::wrappers::RecordReader;
use crate::base::{Error, ErrorCode, Key};
use crate::operators::OPERATORS;

pub(super) const MAX_ENTRY_BYTES: usize = 1 << 26;
/// How many brackets stand around an entry: the file's, the log's, and those of its list.
pub(super) const ENTRY_DEPTH: usize = 3;

/// Whether a file that starts like this is a network log.
pub(super) fn is_log(start: &str) -> bool {
    let packed: String = start.split_whitespace().collect();
    let marks = ["\"creator\":", "\"pages\":", "\"startedDateTime\":", "\"version\":\"1."];
    packed.contains("\"log\":{") && marks.iter().any(|mark| packed.contains(mark))
}

/// All that is read of one entry. Its parts stay raw, so that an odd one costs no bet.
#[derive(Deserialize)]
struct LogEntry<'a> {
    #[serde(borrow)]
    request: Option<&'a RawValue>,
    #[serde(borrow)]
    response: Option<LogResponse<'a>>,
}

#[derive(Deserialize)]
struct LogResponse<'a> {
    #[serde(borrow)]
    status: Option<&'a RawValue>,
    #[serde(borrow)]
    content: Option<LogContent<'a>>,
}

#[derive(Deserialize)]
struct LogContent<'a> {
    #[serde(borrow)]
    text: Option<&'a RawValue>,
    #[serde(borrow, rename = "mimeType")]
    mime_type: Option<&'a RawValue>,
}

impl LogResponse<'_> {
    /// Whether the server sent a body that could be a bet. A failure or a redirect has none.
    fn could_be_bet(&self) -> bool {
        let status = self.status.and_then(|status| status.get().parse::<i32>().ok());
        let kind = self.content.as_ref().and_then(|content| content.mime_type);
        status.is_none_or(|status| matches!(status, 200..=203 | 206 | 304))
            && !kind.is_some_and(|kind| kind.get().starts_with("\"image/"))
    }
}

pub(super) fn names_a_record(text: &str) -> bool {
    OPERATORS.iter().flat_map(|operator| operator.record_marks).any(|mark| text.contains(mark))
}

/// A quick test that spares most replies being parsed. JSON may write a name's letters as escapes.
fn may_hold_record(json: &str) -> bool {
    let is_letter = |code: &str| code.starts_with(['4', '5', '6', '7']);
    names_a_record(json)
        || json.contains(Key::ServerSeedHash.name())
        || json.split("\\u00").skip(1).any(is_letter)
}

/// A body's bytes. Base64 may be wrapped, unpadded or in the alphabet for addresses.
fn decoded(text: String) -> Vec<u8> {
    let digit = |character| match character {
        '-' => Some('+'),
        '_' => Some('/'),
        '=' | '\u{feff}' => None,
        other => (!other.is_whitespace()).then_some(other),
    };
    if as_json(&text).is_some() {
        return text.into_bytes();
    }
    BASE64.decode(String::from_iter(text.chars().filter_map(digit))).unwrap_or_default()
}

fn as_json(body: &str) -> Option<&str> {
    let json = body.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    json.starts_with(['{', '[']).then_some(json)
}

/// An error from serde_json may quote the entry, so only a code is passed on.
fn refuse(line: u32, code: ErrorCode, out: &mut Output) {
    out.row(Row::unreadable(line, Error::new(code, "")));
}

#[derive(Default)]
pub(super) struct LogReader {
    lost: LostReplies,
}

impl LogReader {
    /// Reads the bet records in the reply of one entry, which starts on `line`.
    pub fn read_entry(&mut self, entry: &str, line: u32, out: &mut Output) {
        let Ok(LogEntry { request, response }) = serde_json::from_str(entry) else {
            if names_a_record(entry) {
                refuse(line, ErrorCode::BadJson, out);
            }
            return;
        };
        let Some(response) = response else { return };
        let text = response.content.as_ref().and_then(|content| content.text).map(RawValue::get);
        let quoted = text.filter(|text| text.starts_with('"'));
        let offset = quoted.map_or(0, |quoted| quoted.as_ptr().addr() - entry.as_ptr().addr());
        let line = line.saturating_add(entry[..offset].matches('\n').count() as u32);
        let bytes = match quoted.map(serde_json::from_str) {
            Some(Ok(text)) => decoded(text),
            Some(Err(_)) if names_a_record(entry) => {
                return refuse(line, ErrorCode::BadEncoding, out);
            }
            _ => Vec::new(),
        };
        let body = String::from_utf8_lossy(&bytes);
        match as_json(&body) {
            Some(json) if !may_hold_record(json) => {}
            Some(_) if matches!(body, Cow::Owned(_)) => refuse(line, ErrorCode::BadEncoding, out),
            Some(json) => self.read_reply(json, request, line, out),
            None if response.could_be_bet() && self.lost.note_lost(request, line) => {
                refuse(line, ErrorCode::LostReply, out);
            }
            None => {}
        }
    }

    fn read_reply(&mut self, json: &str, request: Option<&RawValue>, line: u32, out: &mut Output) {
        let mut has_bet = false;
        let sink = &mut |row: Row| {
            has_bet = true;
            (out.sink)(Row { line, ..row });
        };
        let mut splitter = Splitter::new(RecordReader::new(Mapping::default(), true));
        splitter.read(json, true, &mut Output { outline: out.outline, sink });
        if has_bet {
            self.lost.note_bet(request);
        }
    }

    /// Counts the lost replies that only the whole log shows to be of bets.
    pub fn finish(&mut self, out: &mut Output) {
        self.lost.finish().for_each(|line| refuse(line, ErrorCode::LostReply, out));
    }
}
