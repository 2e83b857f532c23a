//! Plinko: the claim is the multiplier, the slot or the path, and the play a risk.

use super::pay_table::{meant_as_multiplier, read_risk, read_seen_multiplier, risk_field};
use super::prelude::*;
use crate::base::numeral;
use crate::mechanics::plinko::{Bounce, Plinko, PlinkoClaim, PlinkoRules};

fn read_bounce(bounce: Entry) -> Result<u64> {
    let by_name = || bounce.choice().map(|side: Bounce| u64::from(side == Bounce::Right));
    bounce.whole(0..=1).or_else(|error| by_name().map_err(|_| error))
}

/// The path claimed, or `None` if the claim is a slot.
fn read_path(game: &Plinko, claim: Entry) -> Result<Option<Vec<u64>>> {
    let bounces = match claim.input {
        Input::Json(Value::Number(_)) => return Ok(None),
        Input::Text(text) if text.contains('.') => return Ok(None),
        Input::Text(text) if text.trim().chars().all(char::is_alphanumeric) => {
            let text = text.trim();
            if text.chars().count() <= 2 && text.chars().all(char::is_numeric) {
                return Ok(None);
            }
            // A path may be written without spaces: 11010110, or RRLRLRRL.
            let letters: Vec<&str> = text.split_inclusive(|_| true).collect();
            if letters.len() > game.words() {
                return Err(claim.error(ErrorCode::TooMany).with_max(game.rows));
            }
            letters.into_iter().map(|letter| claim.part(Input::Text(letter))).collect()
        }
        _ => claim.items(game.words())?,
    };
    bounces.into_iter().map(read_bounce).collect::<Result<_>>().map(Some)
}

/// A path of one bounce as text. Without the comma after it, it would read back as a slot.
pub(super) fn text_of_one_bounce(claim: &Value) -> Option<String> {
    let Value::List(path) = claim else { return None };
    let [only] = &path[..] else { return None };
    matches!(numeral::whole(&only.to_string()), Ok(0 | 1)).then(|| format!("{only},"))
}

impl Notation for PlinkoRules {
    type Mechanic = Plinko;

    fn fields(&self) -> Vec<Field> {
        vec![
            Field::whole(Key::Rows, self.rows.clone()).required(),
            Field::list(Key::Claimed),
            risk_field(self.tables),
        ]
    }

    fn filters(&self) -> Vec<Field> {
        [&[Field::new(Key::WhereSlot, FieldKind::Whole)], WHOLE_RANGE].concat()
    }

    fn read_settings(&self, fields: &Fields) -> Result<Plinko> {
        Ok(Plinko { rows: fields.need(Key::Rows)?.whole(self.rows.clone())?, tables: self.tables })
    }

    fn read_play(game: &Plinko, fields: &Fields) -> Result<PlayOf<Self>> {
        read_risk(game.tables, fields)
    }

    fn read_claim(game: &Plinko, fields: &Fields) -> Result<Option<ClaimOf<Self>>> {
        if let Some(seen) = read_seen_multiplier(game.tables, game.words() + 1, fields)? {
            return Ok(Some(PlinkoClaim::Multiplier(seen)));
        }
        fields.optional(Key::Claimed, |claim| match read_path(game, claim)? {
            Some(path) => Ok(PlinkoClaim::Path(path)),
            None => claim.whole(0..=game.rows).map(PlinkoClaim::Slot),
        })
    }

    fn read_measure(game: Plinko, fields: &Fields) -> Result<Option<Measure>> {
        let slot = fields.optional(Key::WhereSlot, |slot| slot.whole(0..=game.rows))?;
        Ok(Some(game.measure(slot)))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        meant_as_multiplier(fields)
    }

    /// As a number, a path loses its leading zeros, and its sixteenth digit becomes 0.
    fn claims_before_sheet(&self, fields: &Fields) -> Vec<String> {
        let claim = fields.get(Key::Claimed).and_then(|claim| claim.whole(0..=u64::MAX).ok());
        let Some((claim, game)) = claim.zip(self.read_settings(fields).ok()) else {
            return Vec::new();
        };
        let with_last_digit = (claim >= 10u64.pow(15)).then_some(claim | 1);
        let as_path = |number| format!("{number:00$}", game.words());
        [claim].into_iter().chain(with_last_digit).map(as_path).collect()
    }
}
