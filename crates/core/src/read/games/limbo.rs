//! Limbo: the claim is the multiplier that came up, and the play a target.

use super::prelude::*;
use crate::mechanics::limbo::{Limbo, ONE};

pub(super) const FIELDS: &[Field] = &[Field::decimal(Key::Claimed), Field::decimal(Key::Target)];

pub(super) fn read_target(fields: &Fields, highest: u64) -> Result<Option<u64>> {
    fields
        .optional(Key::Target, |target| target.not_in(Unit::Percent)?.hundredths(ONE + 1..=highest))
}

impl Notation for Limbo {
    type Mechanic = Limbo;

    fn fields(&self) -> Vec<Field> {
        FIELDS.to_vec()
    }

    fn filters(&self) -> Vec<Field> {
        DECIMAL_RANGE.to_vec()
    }

    fn read_settings(&self, _: &Fields) -> Result<Limbo> {
        Ok(*self)
    }

    fn read_play(game: &Limbo, fields: &Fields) -> Result<PlayOf<Self>> {
        read_target(fields, game.highest())
    }

    fn read_claim(game: &Limbo, fields: &Fields) -> Result<Option<ClaimOf<Self>>> {
        fields
            .optional(Key::Claimed, |claim| claim.cut_to_hundredths(game.lowest()..=game.highest()))
    }

    fn read_measure(game: Limbo, fields: &Fields) -> Result<Option<Measure>> {
        Ok(Some(match Self::read_play(&game, fields)? {
            Some(target) => game.measure().won_on(target..=game.highest()),
            None => game.measure(),
        }))
    }
}
