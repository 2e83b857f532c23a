//! Floor is Lava: the claim is the tiles that dropped, and the play a tile for each round.

use rules::mechanics::ByDifficulty;
use rules::mechanics::floor_is_lava::{Floor, Lava, LavaClaim};

use super::difficulty;
use super::marks::{marks_value, read_marks};
use super::prelude::*;
use super::slips::recounted;

/// A tile of a level.
#[apply(data)]
pub struct DrawnTile {
    /// The tile, from 0, row by row.
    pub tile: u64,
    /// The draw that gave it, from 0.
    pub draw: usize,
}

/// One level.
#[apply(data)]
pub struct LavaLevel {
    /// The tiles that drop in each round.
    pub rounds: Vec<Vec<DrawnTile>>,
    /// The tiles that never drop.
    pub survivors: Vec<DrawnTile>,
}

/// The three levels.
#[apply(data)]
pub struct LavaBoard {
    /// The levels, in order of play.
    pub levels: Vec<LavaLevel>,
    /// The player's tile in each round, through all levels.
    pub picks: Vec<u64>,
}

fn read_picks(floor: Floor, fields: &Fields, key: Key) -> Result<Vec<u64>> {
    let read =
        |picks: Entry| picks.numbers(floor.levels * floor.rounds, 0..=floor.tiles as u64 - 1);
    Ok(fields.optional(key, read)?.unwrap_or_default())
}

/// A list for each round, or else, if one is longer than a round, a list for each level.
fn read_claim(floor: Floor, claim: Entry) -> Result<LavaClaim> {
    let lists = claim.groups(floor.levels * floor.rounds)?.into_iter();
    let lists = lists.map(|list| read_marks(list, floor.tiles, 0..=floor.tiles as u64 - 1));
    let lists = lists.collect::<Result<Vec<_>>>()?;
    if lists.iter().all(|list| list.drawn.len() <= floor.drops) {
        return Ok(LavaClaim::Rounds(lists));
    }
    floor.as_levels(&lists).ok_or_else(|| claim.error(ErrorCode::TooMany).with_max(floor.levels))
}

/// The chance that each pick is still standing after its round, given that those before were.
fn chances_of_plan(floor: Floor, picks: &[u64]) -> Vec<(u64, u64)> {
    let mut chances = Vec::new();
    for plan in picks.chunks(floor.rounds) {
        let mut before = (1, 1);
        for played in 1..=plan.len() {
            // Each tile must outlast the last round that it is picked in. The tiles picked
            // latest have the fewest places to choose from, so they are counted first.
            let last_picks = (0..played).rev().filter(|&i| !plan[i + 1..played].contains(&plan[i]));
            let (mut ways, mut all) = (1, 1);
            for (placed, round) in last_picks.enumerate() {
                ways *= (floor.tiles - (round + 1) * floor.drops - placed) as u128;
                all *= (floor.tiles - placed) as u128;
            }
            let (top, bottom) = (ways * before.1, all * before.0);
            let common = num_integer::gcd(top, bottom);
            chances.push(((top / common) as u64, (bottom / common) as u64));
            before = (ways, all);
        }
    }
    chances
}

impl Notation for ByDifficulty<Floor> {
    fn fields(&self) -> Vec<Field> {
        vec![difficulty::field(self), Field::list(Key::Claimed), Field::list(Key::Picks)]
    }

    fn filters(&self) -> Vec<Field> {
        vec![Field::list(Key::WhereSafe)]
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let floor = difficulty::read(self, fields)?;
        let picks = read_picks(floor, fields, Key::Picks)?;
        let claim = fields.optional(Key::Claimed, |claim| read_claim(floor, claim))?;
        Ok(Arc::new(Lava { floor, picks, claim }))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        // Tiles count from 0, and people count from 1.
        recounted(fields, -1)
    }
}

impl Shown for Lava {
    fn result(&self, values: &[u64]) -> Value {
        Value::list((0..self.floor.levels).map(|level| self.floor.tiles_of(values, level)))
    }

    fn claimed(&self) -> Option<Value> {
        Some(match self.claim.as_ref()? {
            LavaClaim::Rounds(rounds) => Value::list(rounds.iter().map(marks_value)),
            LavaClaim::Levels(levels) => levels.clone().into(),
        })
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        let floor = self.floor;
        let draw_level = |level| {
            let tiles = floor.level(values, level).map(|(draw, tile)| DrawnTile { tile, draw });
            let mut dropped = Vec::from_iter(tiles);
            let survivors = dropped.split_off(floor.rounds * floor.drops);
            let rounds = dropped.chunks(floor.drops).map(<[DrawnTile]>::to_vec).collect();
            LavaLevel { rounds, survivors }
        };
        let levels = (0..floor.levels).map(draw_level).collect();
        Drawing::FloorIsLava(LavaBoard { levels, picks: self.picks.clone() })
    }

    /// How many of the picks come before the first lava. With no picks, the first tile to drop.
    fn measure(&self, fields: &Fields) -> Result<Measure> {
        let (floor, picks) = (self.floor, read_picks(self.floor, fields, Key::WhereSafe)?);
        if picks.is_empty() {
            let first =
                move |values: &[u64]| floor.level(values, 0).next().map_or(0, |(_, tile)| tile);
            let any_tile = Measure::uniform(MeasureKind::FirstDraw, 0, floor.tiles as u64);
            return Ok(Measure { of: Box::new(first), ..any_tile });
        }
        let chances = chances_of_plan(floor, &picks);
        let safe = move |values: &[u64]| {
            let is_safe = |&step: &usize| !floor.is_lava(values, step, picks[step]);
            (0..picks.len()).take_while(is_safe).count() as u64
        };
        Ok(Measure::safe_picks(&chances, Box::new(safe)))
    }

    fn level_and_tile(&self, value: u64) -> Option<[u64; 2]> {
        Some([value / self.floor.tiles as u64 + 1, value % self.floor.tiles as u64])
    }
}
