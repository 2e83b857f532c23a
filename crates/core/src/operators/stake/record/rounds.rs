//! Crash and Slide: a bet on a round, and a round in the site's list.

use super::{member, states};
use crate::base::{Key, Value};
use crate::operators::chain::default_chain;
use crate::operators::record_values::{busted_before, cashed_out_at, word};
use crate::operators::{Game, RecordFields};

/// A 32-bit float has 23 bits after its first.
const FLOAT_ERROR: f64 = f32::EPSILON as f64;

pub(super) fn of_listed_round(round: &Value) -> RecordFields {
    vec![
        (Key::Game, Game::StakeCrash.id().into()),
        (Key::GameHash, round.at_path("hash.hash").cloned().unwrap_or(Value::Null)),
        (Key::Claimed, member(round, "crashpoint")),
        (Key::Source, "casino".into()),
    ]
}

/// The multiplier at which a bet was stopped by hand. The record has it only as a 32-bit float,
/// so the two sums give its further digits, where they agree with it.
fn stopped_at(record: &Value) -> Value {
    let number = |name| if let Some(&Value::Number(it)) = record.get(name) { it } else { f64::NAN };
    let (shown, of_sums) = (number("payoutMultiplier"), number("payout") / number("amount"));
    match (of_sums - shown).abs() <= shown * FLOAT_ERROR {
        true => Value::Number(of_sums),
        false => member(record, "payoutMultiplier"),
    }
}

/// Such a record has the round's number, and says only how the bet ended.
pub(super) fn of_bet(game: Game, record: &Value) -> RecordFields {
    let target = states::in_hundredths(member(record, "cashoutAt"));
    let ending = match &*word(&member(record, "result")) {
        "busted" => busted_before(target),
        "autocashout" => cashed_out_at(target),
        "stopped" => cashed_out_at(stopped_at(record)),
        _ => vec![(Key::Target, target)],
    };
    let usual = default_chain(game).map(|chain| Value::from(chain.block_hash));
    let block_hash = record.get("seed").filter(|&seed| Some(seed) != usual.as_ref());
    let mut fields = vec![(Key::Round, member(record, "seedNumber"))];
    fields.extend(block_hash.map(|hash| (Key::BlockHash, hash.clone())));
    fields.extend(ending);
    fields
}
