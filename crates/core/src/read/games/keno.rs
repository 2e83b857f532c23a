//! Keno: the claim is the numbers drawn, and the play a risk and the numbers picked.

use super::marks::read_marks;
use super::pay_table::{read_risk, risk_field};
use super::prelude::*;
use super::slips::recounted;
use crate::mechanics::keno::{DRAWN, Keno, KenoPlay, TILES};

fn read_picks(fields: &Fields, key: Key) -> Result<Option<Vec<u64>>> {
    fields.optional(key, |picks| picks.distinct_numbers(DRAWN, 1..=TILES))
}

impl Notation for Keno {
    type Mechanic = Keno;

    fn fields(&self) -> Vec<Field> {
        let risk = risk_field(self.tables);
        vec![Field::list(Key::Claimed), risk, Field::list(Key::Picks)]
    }

    fn filters(&self) -> Vec<Field> {
        [&[Field::list(Key::WherePicks)], WHOLE_RANGE].concat()
    }

    fn read_settings(&self, _: &Fields) -> Result<Keno> {
        Ok(*self)
    }

    fn read_play(game: &Keno, fields: &Fields) -> Result<PlayOf<Self>> {
        let risk = read_risk(game.tables, fields)?;
        let Some(picks) = read_picks(fields, Key::Picks)? else { return Ok(None) };
        let risk = risk.ok_or_else(|| Error::new(ErrorCode::MissingField, Key::Risk.path()))?;
        Ok(Some(KenoPlay { risk, picks }))
    }

    fn read_claim(_: &Keno, fields: &Fields) -> Result<Option<ClaimOf<Self>>> {
        // The formula can give tile 0, so a claim may hold it.
        fields.optional(Key::Claimed, |claim| read_marks(claim, DRAWN, 0..=TILES))
    }

    fn read_measure(game: Keno, fields: &Fields) -> Result<Option<Measure>> {
        Ok(Some(game.measure(read_picks(fields, Key::WherePicks)?.unwrap_or_default())))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        // Tiles count from 1, and programs often count from 0.
        recounted(fields, 1)
    }
}
