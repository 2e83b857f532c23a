//! Floor is Lava: the claim is the tiles that dropped, and the play a tile for each round.

use super::difficulty;
use super::marks::read_marks;
use super::prelude::*;
use super::slips::recounted;
use crate::mechanics::difficulty::ByDifficulty;
use crate::mechanics::floor_is_lava::{LEVELS, Lava, TILES};

const LAST_TILE: u64 = TILES as u64 - 1;

fn read_picks(game: &Lava, fields: &Fields, key: Key) -> Result<Vec<u64>> {
    let read = |picks: Entry| picks.numbers(LEVELS * game.rounds, 0..=LAST_TILE);
    Ok(fields.optional(key, read)?.unwrap_or_default())
}

impl Notation for ByDifficulty<Lava> {
    type Mechanic = Lava;

    fn fields(&self) -> Vec<Field> {
        vec![difficulty::field(self), Field::list(Key::Claimed), Field::list(Key::Picks)]
    }

    fn filters(&self) -> Vec<Field> {
        vec![Field::list(Key::WhereSafe)]
    }

    fn read_settings(&self, fields: &Fields) -> Result<Lava> {
        difficulty::read(self, fields)
    }

    fn read_play(game: &Lava, fields: &Fields) -> Result<PlayOf<Self>> {
        read_picks(game, fields, Key::Picks)
    }

    fn read_claim(game: &Lava, fields: &Fields) -> Result<Option<ClaimOf<Self>>> {
        fields.optional(Key::Claimed, |claim| {
            let lists = claim.groups(LEVELS * game.rounds)?.into_iter();
            let lists = lists.map(|list| read_marks(list, TILES, 0..=LAST_TILE));
            let lists = lists.collect::<Result<Vec<_>>>()?;
            if game.readings(&lists).is_empty() {
                return Err(claim.error(ErrorCode::TooMany).with_max(LEVELS));
            }
            Ok(lists)
        })
    }

    fn read_measure(game: Lava, fields: &Fields) -> Result<Option<Measure>> {
        Ok(Some(game.measure(read_picks(&game, fields, Key::WhereSafe)?)))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        // Tiles count from 0, and people count from 1.
        recounted(fields, -1)
    }
}
