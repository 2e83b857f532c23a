//! Tower: the claim is each row's keys, and the play a column for each row.

use super::difficulty;
use super::marks::read_marks;
use super::prelude::*;
use super::slips::recounted;
use crate::mechanics::difficulty::ByDifficulty;
use crate::mechanics::tower::{ROWS, Tower};

fn read_picks(game: &Tower, fields: &Fields, key: Key) -> Result<Vec<u64>> {
    Ok(fields.optional(key, |picks| picks.numbers(ROWS, 0..=game.columns - 1))?.unwrap_or_default())
}

impl Notation for ByDifficulty<Tower> {
    type Mechanic = Tower;

    fn fields(&self) -> Vec<Field> {
        vec![difficulty::field(self), Field::list(Key::Claimed), Field::list(Key::Picks)]
    }

    fn filters(&self) -> Vec<Field> {
        vec![Field::list(Key::WhereSafe)]
    }

    fn read_settings(&self, fields: &Fields) -> Result<Tower> {
        difficulty::read(self, fields)
    }

    fn read_play(game: &Tower, fields: &Fields) -> Result<PlayOf<Self>> {
        read_picks(game, fields, Key::Picks)
    }

    fn read_claim(game: &Tower, fields: &Fields) -> Result<Option<ClaimOf<Self>>> {
        let read_row = |row: Entry| read_marks(row, game.keys as usize, 0..=game.columns - 1);
        fields
            .optional(Key::Claimed, |claim| claim.groups(ROWS)?.into_iter().map(read_row).collect())
    }

    fn read_measure(game: Tower, fields: &Fields) -> Result<Option<Measure>> {
        Ok(Some(game.measure(read_picks(&game, fields, Key::WhereSafe)?)))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        // Columns count from 0, and people count from 1.
        recounted(fields, -1)
    }
}
