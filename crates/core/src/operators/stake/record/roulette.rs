//! The stakes of a Roulette record.

use rules::mechanics::roulette::OutsideBet;
use rules::mechanics::roulette::OutsideBet::*;

use super::{list, member};
use crate::base::{Result, Value};
use crate::operators::record_values::{whole, word};

const GROUPS: [&str; 5] = ["numbers", "colors", "ranges", "rows", "parities"];
/// The places that real bets have been made on, beside single numbers.
const CONFIRMED: [(&str, OutsideBet); 3] =
    [("colorred", Red), ("colorblack", Black), ("range1936", High)];
/// The places that only third parties name.
const UNCONFIRMED: [(&str, OutsideBet); 7] = [
    ("range0118", Low),
    ("range0112", Dozen1),
    ("range1324", Dozen2),
    ("range2536", Dozen3),
    ("parityeven", Even),
    ("parityodd", Odd),
    ("row2", Column2),
];
/// They disagree on which row holds 1, 4, 7 and so on.
const ROW_READINGS: [[(&str, OutsideBet); 2]; 2] =
    [[("row1", Column1), ("row3", Column3)], [("row1", Column3), ("row3", Column1)]];

fn numbers_of(place: &str, names: &[(&str, OutsideBet)]) -> Option<Vec<u64>> {
    let single = || Some(vec![place.strip_prefix("number")?.parse().ok()?]);
    names.iter().find(|(name, _)| *name == place).map(|(_, bet)| bet.numbers()).or_else(single)
}

fn as_float(value: &Value) -> Option<f64> {
    value.to_string().parse().ok()
}

/// The stakes, or null if they cannot be told. An unconfirmed name is trusted only where the payout
/// bears it out, so that a wrong guess at its meaning accuses no one.
pub(super) fn bets(state: &Value, record: &Value) -> Result<Value> {
    let mut stakes = Vec::new();
    for group in GROUPS {
        stakes.extend(list(state, group)?);
    }
    let read = |names: &[(&str, OutsideBet)]| -> Option<Vec<(Vec<u64>, Value)>> {
        let read = |stake: &&Value| {
            Some((numbers_of(&word(&member(stake, "value")), names)?, member(stake, "amount")))
        };
        stakes.iter().map(read).collect()
    };
    let fits_payout = |bets: &Vec<(Vec<u64>, Value)>| {
        let pocket = whole(&member(state, "result"));
        let won = bets.iter().filter(|(numbers, _)| pocket.is_some_and(|it| numbers.contains(&it)));
        let due: Option<f64> =
            won.map(|(numbers, sum)| Some(as_float(sum)? * 36.0 / numbers.len() as f64)).sum();
        due.zip(as_float(&member(record, "payout")))
            .is_some_and(|(due, paid)| (due - paid).abs() <= 1e-9 * due)
    };
    let guess =
        |rows: &[_; 2]| read(&[&CONFIRMED[..], &UNCONFIRMED, rows].concat()).filter(fits_payout);
    let bets = read(&CONFIRMED).or_else(|| ROW_READINGS.iter().find_map(guess));
    let as_bet = |(numbers, sum): (Vec<u64>, _)| {
        Value::object([("numbers", numbers.into()), ("stake", sum)])
    };
    Ok(bets.map_or(Value::Null, |bets| Value::list(bets.into_iter().map(as_bet))))
}
