//! Chicken: the claim is the danger lane, and the play how many lanes were entered.

use super::difficulty;
use super::prelude::*;
use super::slips::recounted;
use crate::mechanics::chicken::Chicken;
use crate::mechanics::difficulty::ByDifficulty;

impl Notation for ByDifficulty<Chicken> {
    type Mechanic = Chicken;

    fn fields(&self) -> Vec<Field> {
        vec![
            difficulty::field(self),
            Field::new(Key::Claimed, FieldKind::Whole),
            Field::new(Key::Lanes, FieldKind::Whole),
        ]
    }

    fn read_settings(&self, fields: &Fields) -> Result<Chicken> {
        difficulty::read(self, fields)
    }

    fn read_play(game: &Chicken, fields: &Fields) -> Result<PlayOf<Self>> {
        Ok(fields.optional(Key::Lanes, |lanes| lanes.whole(1..=game.lanes))?.unwrap_or(0))
    }

    fn read_claim(game: &Chicken, fields: &Fields) -> Result<Option<ClaimOf<Self>>> {
        fields.optional(Key::Claimed, |claim| claim.whole(0..=game.lanes))
    }

    fn read_measure(game: Chicken, _: &Fields) -> Result<Option<Measure>> {
        Ok(Some(game.measure()))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        // Lanes count from 0, and people count from 1.
        recounted(fields, -1)
    }
}
