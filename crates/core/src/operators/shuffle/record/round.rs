//! A Crash bet. Its record has no hash, and names its round.

use super::at;
use super::moves::Moves;
use crate::base::{Error, ErrorCode, Key, Result, Value, numeral};
use crate::operators::record_values::{busted_before, cashed_out_at, whole, word};
use crate::operators::{Game, RecordFields};

pub(super) fn fields(record: &Value, steps: &Moves) -> Result<RecordFields> {
    let of_bet =
        |name| steps.all(name).last().cloned().unwrap_or_else(|| at(record, &["crashBet", name]));
    let (id, target) = (at(record, &["crashBet", "crashGameId"]), of_bet("betAt"));
    let Some(round) = whole(&id).filter(|_| !target.is_blank()) else {
        let error = Error::new(ErrorCode::NeedsRoundHash, "");
        return Err(if id.is_blank() { error } else { error.with_got(&id.to_string()) });
    };
    let (paid, multiplier) = (at(record, &["payout"]), at(record, &["multiplier"]));
    let is_zero =
        |figure: &Value| numeral::decimal(&figure.to_text()).is_ok_and(|it| it.digits == 0);
    let ending = if is_zero(&paid) && (is_zero(&multiplier) || multiplier.is_blank()) {
        busted_before(target)
    } else if word(&of_bet("payoutType")).contains("manual") {
        cashed_out_at(multiplier.clone())
    } else {
        cashed_out_at(target)
    };
    let common = [
        (Key::Game, Game::Crash.id().into()),
        (Key::Round, round.into()),
        (Key::Amount, at(record, &["amount"])),
        (Key::Paid, paid),
        (Key::ClaimedMultiplier, multiplier),
        (Key::Source, "casino".into()),
    ];
    Ok(common.into_iter().chain(ending).collect())
}
