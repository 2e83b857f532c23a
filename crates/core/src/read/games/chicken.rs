//! Chicken: the claim is how many lanes were safe, and the play how many lanes were entered.

use super::difficulty;
use super::prelude::*;
use super::slips::recounted;
use crate::mechanics::chicken::{Chicken, ChickenClaim};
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
        fields.optional(Key::Claimed, |claim| {
            match claim.text().ok().and_then(|text| text.trim().strip_suffix(['+', '＋'])) {
                Some(least) => {
                    claim.part(Input::Text(least)).whole(1..=game.lanes).map(ChickenClaim::AtLeast)
                }
                None => claim.whole(0..=game.lanes).map(ChickenClaim::Exactly),
            }
        })
    }

    fn read_measure(game: Chicken, _: &Fields) -> Result<Option<Measure>> {
        Ok(Some(game.measure()))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        // People give the lane that the car was in, or the one that they cashed out in.
        let cashed_out = fields.get(Key::Claimed).and_then(|claim| claim.whole(1..=u64::MAX).ok());
        let at_least = |lanes| Hint::fixing(HintCode::CashedOut, Key::Claimed, format!("{lanes}+"));
        recounted(fields, -1).into_iter().chain(cashed_out.map(at_least)).collect()
    }
}
