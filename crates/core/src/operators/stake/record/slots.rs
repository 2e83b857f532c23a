//! The states of the slots, which list every spin.

use super::states::column;
use super::{list, member};
use crate::base::{Key, Result, Value};
use crate::operators::record_values::{unexpected, whole};
use crate::operators::{Game, RecordFields};

/// A bought bonus has no flag. It starts with a free spin, so that only this many are left after it.
const LEFT_AFTER_FIRST_BOUGHT: u64 = 14;
const REELS: usize = 5;

pub(super) fn reels(game: Game, state: &Value) -> Result<RecordFields> {
    let left = column(state, "rounds", "bonusRemaining")?.first().and_then(whole);
    let is_bought = game == Game::StakeTomeOfLife && left == Some(LEFT_AFTER_FIRST_BOUGHT);
    Ok(vec![
        (Key::Claimed, column(state, "rounds", "offsets")?.into()),
        (Key::Lines, member(state, "lines")),
        (Key::BonusBuy, if is_bought { "true".into() } else { Value::Null }),
    ])
}

/// No record of a special spin has been seen. Only its inner reels turn, so any others are left out.
pub(super) fn samurai(state: &Value) -> Result<RecordFields> {
    let view = |round: &Value| {
        let is_special = member(round, "type").to_text().contains("special");
        match list(round, "view")? {
            [_, inner @ .., _] if is_special && inner.len() + 2 == REELS => Ok(inner.to_vec()),
            reels if is_special || reels.len() == REELS => Ok(reels.to_vec()),
            _ => Err(unexpected("view")),
        }
    };
    let views = list(state, "rounds")?.iter().map(view).collect::<Result<Vec<_>>>()?;
    Ok(vec![(Key::Claimed, views.into())])
}
