//! The hands, actions and stakes in a Blackjack record.

use rules::codes::Choice;
use rules::exact::Ratio;
use rules::mechanics::blackjack::{Action, Spot, total};
use rules::shuffle::USUAL_DECK;

use super::at;
use super::moves::Moves;
use crate::base::text::is_among;
use crate::base::{Key, Result, Value, numeral};
use crate::operators::RecordFields;
use crate::operators::record_values::{cards, unexpected, whole, word};

/// Entries of an action list that say what happened, and are no choice of the player's.
const MARKERS: &str = "deal bust blackjack push full";
/// How an `insuranceStatus` may start. We have seen none, so any other is refused.
const INSURED: [&str; 8] =
    ["bought", "accepted", "taken", "insured", "purchased", "won", "lost", "paid"];
const NOT_INSURED: [&str; 8] =
    ["ineligible", "eligible", "reject", "decline", "no", "unavailable", "available", "false"];

pub(super) fn fields(steps: &Moves, record: &Value) -> Result<RecordFields> {
    let mut fields = vec![(Key::Claimed, hands(steps)?), (Key::Actions, actions(steps)?)];
    fields.extend(stakes(steps, record)?);
    Ok(fields)
}

fn hands(steps: &Moves) -> Result<Value> {
    let [main, split, dealer] =
        ["mainPlayerHand", "splitPlayerHand", "dealerHand"].map(|name| steps.last_list(name));
    let (main, split, dealer) = (main?, split?, dealer?);
    let is_bust = |hand: &[Value]| total(hand.iter().filter_map(whole)) > 21;
    let is_lost = is_bust(&main) && (split.is_empty() || is_bust(&split));
    if main.len() < 2 {
        return Err(unexpected("mainPlayerHand"));
    }
    // Unless the player is bust, a hidden second card means that the game is still going on.
    if dealer.len() < if is_lost { 1 } else { 2 } {
        return Err(unexpected("dealerHand"));
    }
    let hands = [main, split, dealer].into_iter().filter(|hand| !hand.is_empty());
    hands.map(|hand| cards(USUAL_DECK, &hand)).collect::<Result<_>>().map(Value::List)
}

fn actions(steps: &Moves) -> Result<Value> {
    let mut actions = steps.last_list("mainPlayerActions")?;
    let of_split_hand = steps.last_list("splitPlayerActions")?;
    // The second hand's list may repeat all that came before the split.
    let is_split = |action: &Value| word(action) == Action::Split.name();
    let repeated = of_split_hand.iter().position(is_split).filter(|_| actions.iter().any(is_split));
    actions.extend_from_slice(&of_split_hand[repeated.map_or(0, |at| at + 1)..]);
    actions.retain(|action| !is_among(&word(action), MARKERS));

    let mentions_insurance = actions.iter().any(|action| word(action).contains("insur"));
    if is_insured(&word(&steps.last("insuranceStatus")))? && !mentions_insurance {
        actions.insert(0, Action::Insure.name().into());
    }
    Ok(Value::List(actions))
}

fn is_insured(status: &str) -> Result<bool> {
    let starts = |words: &[&str]| words.iter().any(|word| status.starts_with(word));
    match status {
        _ if status.is_empty() || starts(&NOT_INSURED) => Ok(false),
        _ if status == "true" || starts(&INSURED) => Ok(true),
        _ => Err(unexpected("insuranceStatus").with_got(status)),
    }
}

fn sum(value: &Value) -> Option<Ratio> {
    Some(numeral::decimal(&value.to_string()).ok()?.ratio())
}

/// The main bet and the side bets, if the record says what the main bet was.
fn stakes(steps: &Moves, record: &Value) -> Result<RecordFields> {
    let side_bets =
        [(Spot::PerfectPairs, "perfectPairAmount"), (Spot::ThreeCards, "twentyOnePlusThreeAmount")];
    let mut bets: Vec<_> = side_bets.map(|(spot, name)| (spot, steps.last(name))).into();
    bets.retain(|(_, stake)| !stake.is_blank() && sum(stake).is_none_or(|sum| !sum.is_zero()));

    let (amount, original) = (at(record, &["amount"]), at(record, &["originalAmount"]));
    let has_grown = sum(&original).zip(sum(&amount)).is_some_and(|(before, after)| before < after);
    let main = match steps.last("originalMainBetAmount") {
        Value::Null if !bets.is_empty() => return Err(unexpected("originalMainBetAmount")),
        Value::Null if has_grown => original,
        Value::Null => return Ok(Vec::new()),
        main => main,
    };
    // An amount that is only the main bet says nothing more, and would not add up with side bets.
    let amount = if !bets.is_empty() && sum(&amount) == sum(&main) { Value::Null } else { amount };
    bets.insert(0, (Spot::Main, main));
    let bet = |(spot, stake): (Spot, Value)| {
        Value::object([("on", spot.name().into()), ("stake", stake)])
    };
    Ok(vec![(Key::Bets, Value::list(bets.into_iter().map(bet))), (Key::Amount, amount)])
}
