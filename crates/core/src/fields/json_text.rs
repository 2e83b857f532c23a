//! A field's JSON value as text that reads back to the same bet.

use crate::base::{Key, Value, numeral};

/// The members of a Baccarat claim, in the order that its text has them.
pub(crate) const TABLE_MEMBERS: [&str; 3] = ["player", "banker", "winner"];
/// The names that a stake's place has.
const PLACE_MEMBERS: [&str; 2] = ["on", "numbers"];

pub(super) fn text_of_json(key: Key, value: &Value) -> String {
    let special = match key {
        Key::Claimed => text_of_one_bounce(value).or_else(|| text_of_table(value)),
        Key::Bets => Some(text_of_bets(value)),
        _ => None,
    };
    special.unwrap_or_else(|| value.to_string())
}

/// A path of one bounce as text. Without the comma after it, it would read back as a slot.
fn text_of_one_bounce(claim: &Value) -> Option<String> {
    let Value::List(path) = claim else { return None };
    let [only] = &path[..] else { return None };
    matches!(numeral::whole(&only.to_string()), Ok(0 | 1)).then(|| format!("{only},"))
}

/// A JSON claim as text, whichever of its members it has and in whatever order.
fn text_of_table(claim: &Value) -> Option<String> {
    let member = |name| (name, claim.get(name).cloned().unwrap_or(Value::Null));
    matches!(claim, Value::Object(_)).then(|| Value::object(TABLE_MEMBERS.map(member)).to_string())
}

/// JSON bets as text, with each place before its stake whatever the order of their members.
fn text_of_bets(bets: &Value) -> String {
    let in_order = |bet: &Value| {
        let place = PLACE_MEMBERS.iter().find_map(|name| bet.get(name));
        let ordered = |(place, stake): (&Value, &Value)| {
            Value::object([("on", place.clone()), ("stake", stake.clone())])
        };
        place.zip(bet.get("stake")).map_or_else(|| bet.clone(), ordered)
    };
    let bets = if let Value::List(bets) = bets { bets } else { std::slice::from_ref(bets) };
    Value::list(bets.iter().map(in_order)).to_string()
}
