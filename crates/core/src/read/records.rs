//! Finds a bet in JSON: an operator's record, or one of our own requests.

use super::Fields;
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::form::Form;
use crate::base::value::Value;
use crate::operators::Operator;

/// The record inside the wrappers that an API reply puts around it.
pub(crate) fn unwrap(mut record: &Value) -> &Value {
    let wrapped = |outer: &'_ Value| outer.get("game").is_none();
    while let Some(inner @ Value::Object(_)) =
        ["data", "bet", "node"].iter().find_map(|name| record.get(name)).filter(|_| wrapped(record))
    {
        record = inner;
    }
    record
}

/// The one bet in pasted JSON.
pub(super) fn read_one(json: &Value) -> Result<Form> {
    let record = match json {
        Value::List(records) if records.len() == 1 => unwrap(&records[0]),
        Value::List(_) => return Err(Error::new(ErrorCode::TooMany, "").with_max(1)),
        other => unwrap(other),
    };
    if let Some(operator) = Operator::of_record(record) {
        return Ok(Fields::of_record(&(operator.read_record)(record)?).to_form());
    }
    Ok(Fields::of_json(record)?.to_form())
}
