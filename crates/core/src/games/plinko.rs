//! Plinko: the claim is the multiplier, the slot or the path, and the play a risk.

use rules::mechanics::plinko::{Plinko, PlinkoClaim, PlinkoRules, slot};
use rules::wager::Discrepancy;

use super::pay_table::*;
use super::prelude::*;

/// The name of each value of a path.
pub(super) const BOUNCES: &[&str] = &["left", "right"];

/// Plinko's pegs.
#[apply(data)]
pub struct PlinkoBoard {
    /// A bounce for each row: 0 left, 1 right.
    pub path: Vec<u64>,
    /// Where the ball lands, from 0 at the left.
    pub slot: u64,
}

fn read_bounce(bounce: Entry) -> Result<u64> {
    let by_name = || bounce.position_in(BOUNCES).map(|side| side as u64);
    bounce.whole(0..=1).or_else(|error| by_name().map_err(|_| error))
}

/// The path claimed, or `None` if the claim is a slot.
fn read_path(rows: u64, claim: Entry) -> Result<Option<Vec<u64>>> {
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
            if letters.len() > rows as usize {
                return Err(claim.error(ErrorCode::TooMany).with_max(rows));
            }
            letters.into_iter().map(|letter| claim.part(Input::Text(letter))).collect()
        }
        _ => claim.items(rows as usize)?,
    };
    bounces.into_iter().map(read_bounce).collect::<Result<_>>().map(Some)
}

impl Notation for PlinkoRules {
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

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let (rows, tables) = (fields.need(Key::Rows)?.whole(self.rows.clone())?, self.tables);
        let claim = match read_seen_multiplier(tables, rows as usize + 1, fields)? {
            Some(seen) => Some(PlinkoClaim::Multiplier(seen)),
            None => fields.optional(Key::Claimed, |claim| match read_path(rows, claim)? {
                Some(path) => Ok(PlinkoClaim::Path(path)),
                None => claim.whole(0..=rows).map(PlinkoClaim::Slot),
            })?,
        };
        Ok(Arc::new(Plinko { rows, tables, risk: read_risk(tables, fields)?, claim }))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        meant_as_multiplier(fields)
    }

    /// As a number, a path loses its leading zeros, and its sixteenth digit becomes 0.
    fn claims_before_sheet(&self, fields: &Fields) -> Vec<String> {
        let claim = fields.get(Key::Claimed).and_then(|claim| claim.whole(0..=u64::MAX).ok());
        let Some((claim, game)) = claim.zip(self.read(fields).ok()) else {
            return Vec::new();
        };
        let with_last_digit = (claim >= 10u64.pow(15)).then_some(claim | 1);
        let as_path = |number| format!("{number:00$}", game.words());
        let paths = [claim].into_iter().chain(with_last_digit).map(as_path);
        paths.chain(multiplier_before_sheet(fields)).collect()
    }
}

impl Shown for Plinko {
    fn claimed(&self) -> Option<Value> {
        Some(match self.claim.as_ref()? {
            PlinkoClaim::Path(path) => self.names(path),
            PlinkoClaim::Slot(slot) => (*slot).into(),
            PlinkoClaim::Multiplier(seen) => multiplier_value(&seen.multiplier.ratio()),
        })
    }

    fn name_in(&self, _: &Discrepancy, value: u64) -> Value {
        let Some(PlinkoClaim::Multiplier(seen)) = &self.claim else { return value.into() };
        multiplier_value(&seen.table[value as usize])
    }

    fn label(&self, values: &[u64], draw: usize) -> String {
        BOUNCES[values[draw] as usize].to_owned()
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        Drawing::Plinko(PlinkoBoard { path: values.to_vec(), slot: slot(values) })
    }

    fn measure(&self, fields: &Fields) -> Result<Measure> {
        let wanted = fields.optional(Key::WhereSlot, |slot| slot.whole(0..=self.rows))?;
        Ok(Measure { wanted, ..Measure::binomial(MeasureKind::Slot, self.rows, 1) })
    }
}
