//! A browser's network log (HAR). It holds the player's cookies and tokens, so only the bodies of
//! replies are kept, and only casinos' bet records are read from those.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::mapping::Mapping;
use super::output::Output;
use super::row::Row;
use super::splitter::Splitter;
use super::wrappers::RecordReader;
use crate::base::{Error, ErrorCode};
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

/// All that is read of one entry.
#[derive(Deserialize)]
struct LogEntry<'a> {
    #[serde(borrow)]
    response: Option<LogResponse<'a>>,
}

#[derive(Deserialize)]
struct LogResponse<'a> {
    #[serde(borrow)]
    content: Option<LogContent<'a>>,
}

#[derive(Deserialize)]
struct LogContent<'a> {
    #[serde(borrow)]
    text: Option<&'a RawValue>,
}

fn names_a_record(text: &str) -> bool {
    OPERATORS.iter().flat_map(|operator| operator.record_marks).any(|mark| text.contains(mark))
}

/// Reads the bet records in the reply of one entry, which starts on `line`.
pub(super) fn read_entry(entry: &str, line: u32, out: &mut Output) {
    // An error from serde_json may quote the entry, so none is passed on.
    let mut refuse = |line, code| {
        if names_a_record(entry) {
            out.row(Row::unreadable(line, Error::new(code, "")));
        }
    };
    let Ok(LogEntry { response }) = serde_json::from_str(entry) else {
        return refuse(line, ErrorCode::BadJson);
    };
    let body = response.and_then(|response| response.content?.text).map(RawValue::get);
    let Some(quoted) = body.filter(|body| body.starts_with('"')) else { return };
    let before = &entry[..quoted.as_ptr().addr() - entry.as_ptr().addr()];
    let line = line.saturating_add(before.matches('\n').count() as u32);
    let Ok(text) = serde_json::from_str::<String>(quoted) else {
        return refuse(line, ErrorCode::BadEncoding);
    };
    let decoded = BASE64.decode(&text).ok().and_then(|bytes| String::from_utf8(bytes).ok());
    let body = decoded.unwrap_or(text);
    if body.trim_start().starts_with(['{', '[']) && names_a_record(&body) {
        let sink = &mut |row: Row| (out.sink)(Row { line, ..row });
        let mut splitter = Splitter::new(RecordReader::new(Mapping::default(), true));
        splitter.read(&body, true, &mut Output { outline: out.outline, sink });
    }
}
