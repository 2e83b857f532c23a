//! The stakes of a Roulette record.

use rules::mechanics::roulette::OutsideBet;
use rules::mechanics::roulette::OutsideBet::*;
use rules::stake::ROULETTE_RULES;

use super::{list, member};
use crate::base::{Result, Value};
use crate::operators::record_values::word;

const GROUPS: [&str; 5] = ["numbers", "colors", "ranges", "rows", "parities"];
/// The places that real bets have been made on, beside single numbers.
const CONFIRMED: [(&str, OutsideBet); 3] =
    [("colorred", Red), ("colorblack", Black), ("range1936", High)];

/// A place as its numbers. An unconfirmed one keeps its name, so that the doubt goes with the bet
/// into links and exports.
fn place(name: &str) -> Option<Value> {
    let outside = CONFIRMED.iter().find(|(known, _)| *known == name).map(|(_, bet)| bet.numbers());
    let single = || Some(vec![name.strip_prefix("number")?.parse::<u64>().ok()?]);
    let unconfirmed = || ROULETTE_RULES.unconfirmed(name).map(|_| name.to_owned().into());
    outside.or_else(single).map(Value::from).or_else(unconfirmed)
}

/// The stakes, or null if one is on a place that nobody has named.
pub(super) fn bets(state: &Value) -> Result<Value> {
    let mut stakes = Vec::new();
    for group in GROUPS {
        stakes.extend(list(state, group)?);
    }
    let as_bet = |stake: &Value| {
        let numbers = place(&word(&member(stake, "value")))?;
        Some(Value::object([("numbers", numbers), ("stake", member(stake, "amount"))]))
    };
    Ok(stakes.into_iter().map(as_bet).collect::<Option<_>>().map_or(Value::Null, Value::List))
}
