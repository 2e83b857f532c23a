//! Finds a bet in JSON: an operator's record, or one of our own requests.

use super::bet::read_game;
use crate::base::error::quoted;
use crate::base::text::fold;
use crate::base::{Error, ErrorCode, Form, Key, Result, Role, Value};
use crate::fields::Fields;
use crate::fields::names::find_folded_key;
use crate::operators::{Operator, RecordFields};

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

/// A casino's record as our fields. A bot keeps the seeds under names of its own choosing, so those
/// that the casino's own names do not give are looked for under any name that we know.
pub(super) fn read(operator: &Operator, record: &Value) -> Result<RecordFields> {
    const NEEDED: [Key; 3] = [Key::ServerSeedHash, Key::ClientSeed, Key::Nonce];
    let mut fields = (operator.read_record)(record)?;
    let lacks = |fields: &RecordFields, key| fields.contains(&(key, Value::Null));
    // A query may leave out the sums. But a casino that is asked for them, and gives only the play,
    // may be hiding an unpaid win.
    let is_played = |(key, value): &(Key, Value)| key.role() == Role::Play && !value.is_blank();
    let is_withheld = |(name, value): &(String, Value)| name == "payout" && *value == Value::Null;
    if lacks(&fields, Key::Amount)
        && lacks(&fields, Key::Paid)
        && fields.iter().any(is_played)
        && record.members().iter().any(is_withheld)
    {
        return Err(Error::new(ErrorCode::BadRecord, Key::Paid.path()));
    }
    if !NEEDED.iter().any(|&key| lacks(&fields, key)) {
        return Ok(fields);
    }
    for (name, value) in record.members() {
        let key = find_folded_key(&fold(name)).filter(|key| key.role() == Role::Seed);
        let open = fields.iter_mut().find(|(own, held)| Some(*own) == key && *held == Value::Null);
        if let (Some((_, held)), Value::Text(_) | Value::Number(_)) = (open, value) {
            held.clone_from(value);
        }
    }
    match NEEDED.iter().all(|&key| lacks(&fields, key))
        && read_game(&Fields::of_record(&fields)).is_ok()
    {
        true => Err(Error::new(ErrorCode::RecordLacksSeeds, "")),
        false => Ok(fields),
    }
}

/// The id that the player sees. A reply has it on the object around the bet, somewhere in `json`.
pub(super) fn shown_id<'a>(json: &'a Value, record: &'a Value) -> Option<&'a Value> {
    let items = if let Value::List(items) = json { &items[..] } else { &[] };
    let mut parts = json.members().iter().map(|(_, member)| member).chain(items);
    let is_record = |value: &Value| std::ptr::eq(value, record);
    let is_near = is_record(json) || json.get("bet").is_some_and(is_record);
    json.get("iid").filter(|_| is_near).or_else(|| parts.find_map(|part| shown_id(part, record)))
}

/// A reply has only the time at which the bet ended.
pub(super) fn time_of(record: &Value) -> Option<&Value> {
    record.get("createdAt").or_else(|| record.get("updatedAt"))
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
            let labels = [
                (Key::BetId, shown_id(json, record).or_else(|| record.get("id"))),
                (Key::Time, time_of(record)),
                (Key::Currency, record.get("currency")),
            ];
            let record = read(operator, record)?;
            let fields = Fields::of_record(&record);
            read_game(&fields)?;
            let mut form = fields.to_form();
            for (key, value) in labels {
                if let Some(value @ (Value::Text(_) | Value::Number(_))) = value {
                    form.set(key, quoted(&value.to_text()));
                }
            }
            super::seeds::write_unrevealed(&mut form);
            return Ok(form);
        }
        ([], Value::List(requests)) if requests.len() == 1 => &requests[0],
        ([], Value::Object(_)) => json,
        _ => return Err(Error::new(ErrorCode::TooMany, "").with_max(1)),
    };
    Ok(Fields::of_json(unwrap(request))?.to_form())
}
