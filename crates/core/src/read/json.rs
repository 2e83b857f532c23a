//! Parses one JSON record, within the limits.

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

pub(crate) fn parse(text: &str) -> Result<Value> {
    let too_deep = || Error::new(ErrorCode::TooDeep, "").with_max(MAX_DEPTH);
    match serde_json::from_str(text) {
        Ok(value) if depth(&value) > MAX_DEPTH => Err(too_deep()),
        Ok(value) => Ok(value),
        Err(error) if error.to_string().starts_with("recursion limit") => Err(too_deep()),
        Err(error) => Err(Error::new(ErrorCode::BadJson, "").with_got(&error.to_string())),
    }
}
