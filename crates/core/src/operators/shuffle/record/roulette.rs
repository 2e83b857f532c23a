//! The stakes in a Roulette record.
//!
//! How the record names the numbers of a stake is unknown. So stakes are read only where every one
//! of them can mean just one thing. Otherwise the payout stays unchecked.

use rules::exact::Ratio;
use rules::mechanics::roulette::{OutsideBet, POCKETS};

use crate::base::{Value, numeral};
use crate::operators::record_values::{whole, word};

/// The record's lists of stakes, each with how many numbers one of its stakes covers.
const LISTS: [(&str, usize); 10] = [
    ("straightValues", 1),
    ("splitValues", 2),
    ("streetValues", 3),
    ("cornerValues", 4),
    ("doubleStreetValues", 6),
    ("columnValues", 12),
    ("dozenValues", 12),
    ("halfValues", 18),
    ("colorValues", 18),
    ("parityValues", 18),
];

/// A column has no entry: which one is "first" or "top" depends on how the table is turned.
fn outside_bet(list: &str, name: &str) -> Option<OutsideBet> {
    Some(match (list, name) {
        ("colorValues", "red") => OutsideBet::Red,
        ("colorValues", "black") => OutsideBet::Black,
        ("parityValues", "odd") => OutsideBet::Odd,
        ("parityValues", "even") => OutsideBet::Even,
        ("halfValues", "low" | "first") => OutsideBet::Low,
        ("halfValues", "high" | "second") => OutsideBet::High,
        ("dozenValues", "first") => OutsideBet::Dozen1,
        ("dozenValues", "second") => OutsideBet::Dozen2,
        ("dozenValues", "third") => OutsideBet::Dozen3,
        _ => return None,
    })
}

/// The numbers that a stake covers: all the numbers in it beside its amount, or its one word.
fn covered(list: &str, count: usize, stake: &Value) -> Option<Vec<u64>> {
    let members =
        stake.members().iter().filter(|(name, _)| name != "amount" && name != "__typename");
    let places: Vec<&Value> = members
        .flat_map(|(_, value)| {
            if let Value::List(items) = value { &items[..] } else { std::slice::from_ref(value) }
        })
        .collect();
    if let [name] = places[..]
        && let Some(bet) = outside_bet(list, &word(name))
    {
        return Some(bet.numbers());
    }
    let mut numbers = places.into_iter().map(whole).collect::<Option<Vec<_>>>()?;
    numbers.sort_unstable();
    numbers.dedup();
    (numbers.len() == count && numbers.iter().all(|&number| number < POCKETS)).then_some(numbers)
}

/// The stakes as our `bets`, if all are plain and they add up to the record's amount.
pub(super) fn bets(input: &Value, record: &Value) -> Option<Value> {
    let sum = |value: &Value| Some(numeral::decimal(&value.to_string()).ok()?.ratio());
    let (mut bets, mut total) = (Vec::new(), Ratio::whole(0));
    for (name, list) in
        input.members().iter().filter(|(name, list)| name != "__typename" && !list.is_blank())
    {
        let &(_, count) = LISTS.iter().find(|(known, _)| known == name)?;
        let Value::List(stakes) = list else { return None };
        for stake in stakes {
            let (numbers, amount) = (covered(name, count, stake)?, stake.get("amount")?);
            total = &total + &sum(amount)?;
            bets.push(Value::object([("numbers", numbers.into()), ("stake", amount.clone())]));
        }
    }
    let adds_up = record.get("amount").is_none_or(|amount| sum(amount) == Some(total));
    adds_up.then_some(Value::List(bets))
}
