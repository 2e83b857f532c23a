//! Mines: the claim is the mines, and the play the tiles picked.

use super::marks::read_marks;
use super::prelude::*;
use super::slips::recounted;
use crate::mechanics::mines::{Mines, MinesRules};

fn read_picks(game: &Mines, fields: &Fields, key: Key) -> Result<Vec<u64>> {
    let read = |picks: Entry| picks.distinct_numbers(game.gems() as usize, 0..=game.tiles - 1);
    Ok(fields.optional(key, read)?.unwrap_or_default())
}

impl Notation for MinesRules {
    type Mechanic = Mines;

    fn fields(&self) -> Vec<Field> {
        let mines = Field::whole(Key::Mines, 1..=self.tiles - 1).required();
        vec![mines, Field::list(Key::Claimed), Field::list(Key::Picks)]
    }

    fn filters(&self) -> Vec<Field> {
        vec![Field::list(Key::WhereSafe)]
    }

    fn read_settings(&self, fields: &Fields) -> Result<Mines> {
        let mines = fields.need(Key::Mines)?.whole(1..=self.tiles - 1)?;
        Ok(Mines { tiles: self.tiles, mines })
    }

    fn read_play(game: &Mines, fields: &Fields) -> Result<PlayOf<Self>> {
        read_picks(game, fields, Key::Picks)
    }

    fn read_claim(game: &Mines, fields: &Fields) -> Result<Option<ClaimOf<Self>>> {
        fields.optional(Key::Claimed, |claim| read_marks(claim, game.words(), 0..=game.tiles - 1))
    }

    fn read_measure(game: Mines, fields: &Fields) -> Result<Option<Measure>> {
        Ok(Some(game.measure(read_picks(&game, fields, Key::WhereSafe)?)))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        // Tiles count from 0, and people count from 1.
        recounted(fields, -1)
    }
}
