//! Finds a bet in JSON: an operator's record, or one of our own requests.

use super::bet::read_game;
use crate::base::{Error, ErrorCode, Form, Result, Value};
use crate::fields::Fields;
use crate::operators::Operator;

/// The casinos' bet records in this JSON, whatever they are wrapped in.
pub(super) fn find(json: &Value) -> Vec<(&'static Operator, &Value)> {
    match json {
        Value::List(items) => items.iter().flat_map(find).collect(),
        Value::Object(members) => match Operator::of_record(json) {
            Some(operator) => vec![(operator, json)],
            None => members.iter().flat_map(|(_, member)| find(member)).collect(),
        },
        _ => Vec::new(),
    }
}

/// One of our own requests, without the wrappers that an API reply puts around it.
pub(super) fn unwrap(mut request: &Value) -> &Value {
    while request.get("game").is_none()
        && let Some(inner @ Value::Object(_)) =
            ["data", "bet", "node"].iter().find_map(|name| request.get(name))
    {
        request = inner;
    }
    request
}

/// The one bet in pasted JSON.
pub(super) fn read_one(json: &Value) -> Result<Form> {
    let request = match (&find(json)[..], json) {
        ([(operator, record)], _) => {
            let record = (operator.read_record)(record)?;
            let fields = Fields::of_record(&record);
            read_game(&fields)?;
            let mut form = fields.to_form();
            super::seeds::write_unrevealed(&mut form);
            return Ok(form);
        }
        ([], Value::List(requests)) if requests.len() == 1 => &requests[0],
        ([], Value::Object(_)) => json,
        _ => return Err(Error::new(ErrorCode::TooMany, "").with_max(1)),
    };
    Ok(Fields::of_json(unwrap(request))?.to_form())
}
