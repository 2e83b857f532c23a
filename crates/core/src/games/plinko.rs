//! Plinko: a bounce left or right on each row of pegs.

use super::Game;
use super::pay_tables::{RISKS, pay_table};
use super::prelude::*;

const ROWS: Field = Field::whole(Key::Rows, 8, 16).required();
const RISK: Field = Field::choice(Key::Risk, RISKS);
const BOUNCES: &[&str] = &["left", "right"];

pub(super) static SPEC: Spec = Spec {
    name: "Plinko",
    assumption: None,
    payout_assumption: Some(Assumption::PayTable),
    edge: Edge::BuiltIn,
    fields: &[ROWS, Field::list(Key::Claimed), RISK],
    filters: &[Field::new(Key::WhereSlot, FieldKind::Whole), WHOLE_RANGE[0], WHOLE_RANGE[1]],
    example: "nonce=0&rows=8&claimed=5",
    read: |fields| Ok(Box::new(Plinko { rows: ROWS.read(fields)? })),
};

/// Plinko's pegs.
#[apply(data)]
pub struct PlinkoBoard {
    /// A bounce for each row: 0 left, 1 right.
    pub path: Vec<u64>,
    /// Where the ball lands, from 0 at the left.
    pub slot: u64,
}

struct Plinko {
    rows: u64,
}

fn read_bounce(bounce: Entry) -> Result<u64> {
    bounce
        .whole(0..=1)
        .or_else(|error| bounce.choice(BOUNCES).map(|side| side as u64).map_err(|_| error))
}

impl Plinko {
    /// The path claimed, or `None` if the claim is a slot.
    fn read_path(&self, claim: Entry) -> Result<Option<Vec<u64>>> {
        let bounces = match claim.input {
            Input::Json(Value::Number(_)) => return Ok(None),
            Input::Text(text) if text.trim().chars().all(char::is_alphanumeric) => {
                let text = text.trim();
                if text.chars().count() <= 2 && text.chars().all(char::is_numeric) {
                    return Ok(None);
                }
                // A path may be written without spaces: 11010110, or RRLRLRRL.
                let letters: Vec<&str> = text.split_inclusive(|_| true).collect();
                if letters.len() > self.words() {
                    return Err(claim.error(ErrorCode::TooMany).with_max(self.rows));
                }
                letters.into_iter().map(|letter| claim.part(Input::Text(letter))).collect()
            }
            _ => claim.items(self.words())?,
        };
        bounces.into_iter().map(read_bounce).collect::<Result<_>>().map(Some)
    }
}

impl Rules for Plinko {
    fn words(&self) -> usize {
        self.rows as usize
    }

    fn draw(&self, draws: &mut Draws) {
        (0..self.rows).for_each(|_| draws.below(2));
    }

    fn label(&self, value: u64) -> String {
        BOUNCES[value as usize].to_owned()
    }

    fn result(&self, values: &[u64]) -> Value {
        values.to_vec().into()
    }

    fn drawing(&self, values: &[u64], _: &Fields) -> Result<Drawing> {
        Ok(Drawing::Plinko(PlinkoBoard { path: values.to_vec(), slot: values.iter().sum() }))
    }

    fn compare(&self, values: &[u64], claim: Entry, _: Option<&Settlement>) -> Result<Comparison> {
        if let Some(path) = self.read_path(claim)? {
            return Ok(Comparison::of_start(self.result(&path), &path, values, 2));
        }
        let slot = claim.whole(0..=self.rows)?;
        let chance = choose(self.rows, slot) as f64 / f64::from(1 << self.rows);
        Ok(Comparison::new(slot.into(), slot == values.iter().sum::<u64>(), (1, 1), chance))
    }

    fn settle(&self, values: &[u64], fields: &Fields) -> Result<Option<Settlement>> {
        fields.optional(Key::Risk, |risk| {
            let table = pay_table(Game::Plinko, RISKS[risk.choice(RISKS)?], self.words() + 1);
            let ways: Vec<_> = (0..=self.rows).map(|slot| choose(self.rows, slot) as u64).collect();
            Ok(Settlement::from_table(table, &ways, values.iter().sum::<u64>() as usize))
        })
    }

    fn measure(&self, fields: &Fields) -> Result<Option<Measure>> {
        let wanted = fields.optional(Key::WhereSlot, |slot| slot.whole(0..=self.rows))?;
        Ok(Some(Measure { wanted, ..Measure::binomial(MeasureKind::Slot, self.rows, 1) }))
    }
}
