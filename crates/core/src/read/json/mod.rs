//! Parses one JSON record, within the limits.

mod plain;

pub(crate) use plain::plain_string_length;

use crate::base::error::{Error, ErrorCode, Result};
use crate::base::value::Value;

pub(crate) const MAX_RECORD_BYTES: usize = 1 << 20;
pub(crate) const MAX_DEPTH: usize = 32;

fn depth(value: &Value) -> usize {
    match value {
        Value::List(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(members) => {
            1 + members.iter().map(|(_, item)| depth(item)).max().unwrap_or(0)
        }
        _ => 0,
    }
}

pub(crate) fn too_large() -> Error {
    Error::new(ErrorCode::RecordTooLarge, "").with_max(MAX_RECORD_BYTES)
}

pub(crate) fn too_deep() -> Error {
    Error::new(ErrorCode::TooDeep, "").with_max(MAX_DEPTH)
}

/// Parses into a value whose memory is reused.
pub(crate) fn parse_into(text: &str, value: &mut Value) -> Result<()> {
    if plain::parse_into(text, value).is_none() {
        *value = parse(text)?;
    }
    Ok(())
}

pub(crate) fn parse(text: &str) -> Result<Value> {
    let exact = mended(text).and_then(|text| serde_json::from_str(&text).ok());
    match exact.map_or_else(|| serde_json::from_str(text), Ok) {
        Ok(value) if depth(&value) > MAX_DEPTH => Err(too_deep()),
        Ok(value) => Ok(value),
        Err(error) if error.to_string().starts_with("recursion limit") => Err(too_deep()),
        Err(error) => Err(Error::new(ErrorCode::BadJson, "").with_got(&error.to_string())),
    }
}

fn has_trailing_zero(number: &str) -> bool {
    let digits = &number
        [..number.bytes().position(|byte| matches!(byte, b'e' | b'E')).unwrap_or(number.len())];
    digits.ends_with('0') && digits.contains('.')
}

/// The JSON without trailing commas, and with quotation marks around each number whose decimals end
/// in a zero that a float would drop, such as `0.00100000`. `None` if it has neither.
///
/// A sum's digits say how exact it is. serde_json can keep them only with a feature that would
/// change how every program that links this crate reads JSON.
fn mended(text: &str) -> Option<String> {
    let (mut changed, mut copied, mut at) = (String::new(), 0, 0);
    let bytes = text.as_bytes();
    while let Some(&byte) = bytes.get(at) {
        let start = at;
        at += 1;
        if byte == b'"' {
            while bytes.get(at).is_some_and(|&byte| byte != b'"') {
                at += if bytes[at] == b'\\' { 2 } else { 1 };
            }
            at += 1;
        } else if byte == b',' && text[at..].trim_ascii_start().starts_with(['}', ']']) {
            changed.push_str(&text[copied..start]);
            copied = at;
        } else if byte == b'-' || byte.is_ascii_digit() {
            at += bytes[at..].iter().take_while(|byte| b"0123456789.eE+-".contains(byte)).count();
            let number = &text[start..at];
            if has_trailing_zero(number) {
                changed.extend([&text[copied..start], "\"", number, "\""]);
                copied = at;
            }
        }
    }
    (copied > 0).then(|| changed + &text[copied..])
}
