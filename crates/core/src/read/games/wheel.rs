//! Wheel: the claim is the multiplier or the segment, and the play a risk.

use super::pay_table::{meant_as_multiplier, read_risk, read_seen_multiplier, risk_field};
use super::prelude::*;
use super::slips::recounted;
use crate::mechanics::wheel::{Wheel, WheelClaim, WheelRules};

impl Notation for WheelRules {
    type Mechanic = Wheel;

    fn fields(&self) -> Vec<Field> {
        let sizes = self.sizes.iter().map(|size| &*size.to_string().leak()).collect();
        vec![
            Field::choice_among(Key::Segments, sizes).required(),
            Field::decimal(Key::Claimed),
            risk_field(self.tables),
        ]
    }

    fn read_settings(&self, fields: &Fields) -> Result<Wheel> {
        let entry = fields.need(Key::Segments)?;
        let segments = entry.whole(0..=u64::MAX).ok().filter(|size| self.sizes.contains(size));
        let unknown = || entry.error(ErrorCode::UnknownChoice).with_listed(self.sizes);
        Ok(Wheel { segments: segments.ok_or_else(unknown)?, tables: self.tables })
    }

    fn read_play(game: &Wheel, fields: &Fields) -> Result<PlayOf<Self>> {
        read_risk(game.tables, fields)
    }

    fn read_claim(game: &Wheel, fields: &Fields) -> Result<Option<ClaimOf<Self>>> {
        if let Some(seen) = read_seen_multiplier(game.tables, game.segments as usize, fields)? {
            return Ok(Some(WheelClaim::Multiplier(seen)));
        }
        fields.optional(Key::Claimed, |claim| {
            claim.whole(0..=game.segments - 1).map(WheelClaim::Segment)
        })
    }

    fn read_measure(game: Wheel, _: &Fields) -> Result<Option<Measure>> {
        Ok(Some(game.measure()))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        // Segments count from 0, and people count from 1.
        [meant_as_multiplier(fields), recounted(fields, -1)].concat()
    }
}
