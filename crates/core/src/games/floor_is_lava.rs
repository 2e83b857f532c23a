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

/// What a claim may start with, to say what its lists are.
const ROUNDS: &str = "rounds:";
const LEVELS: &str = "levels:";

/// The word that a claim starts with, or none, and its lists.
fn split_word(claim: Entry<'_>) -> (&'static str, Entry<'_>) {
    let text = claim.text().unwrap_or_default().trim_start();
    let starts =
        |word: &&str| text.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    let word = [ROUNDS, LEVELS].into_iter().find(starts);
    word.map_or(("", claim), |word| (word, claim.part(Input::Text(&text[word.len()..]))))
}

/// Without a word, a list that is longer than a round shows that they are levels.
fn read_claim(floor: Floor, claim: Entry) -> Result<Option<LavaClaim>> {
    let (word, lists) = split_word(claim);
    if lists.input.is_blank(claim.key) {
        return Ok(None);
    }
    let most = if word == ROUNDS { floor.drops } else { floor.tiles };
    let lists = lists.groups(floor.levels * floor.rounds)?.into_iter();
    let lists = lists.map(|list| read_marks(list, most, 0..=floor.tiles as u64 - 1));
    let lists = lists.collect::<Result<Vec<_>>>()?;
    Ok(Some(match word {
        ROUNDS => LavaClaim::Rounds(lists),
        "" if lists.iter().all(|list| list.drawn.len() <= floor.drops) => LavaClaim::Lists(lists),
        _ => {
            let too_many = || claim.error(ErrorCode::TooMany).with_max(floor.levels);
            floor.as_levels(&lists).ok_or_else(too_many)?
        }
    }))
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
        let claim = fields.optional(Key::Claimed, |claim| read_claim(floor, claim))?.flatten();
        Ok(Arc::new(Lava { floor, picks, claim }))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        let Some((word, lists)) = fields.get(Key::Claimed).map(split_word) else {
            return recounted(fields, -1);
        };
        let mut bare = fields.clone();
        bare.set(Key::Claimed, lists.input);
        // Tiles count from 0, and people count from 1.
        let mut hints = recounted(&bare, -1);
        for fix in hints.iter_mut().filter_map(|hint| hint.fix.as_mut()) {
            if let Some(lists) = fix.get(Key::Claimed) {
                fix.set(Key::Claimed, format!("{word}{lists}"));
            }
        }
        hints
    }
}

impl Shown for Lava {
    fn result(&self, values: &[u64]) -> Value {
        Value::list((0..self.floor.levels).map(|level| self.floor.tiles_of(values, level)))
    }

    fn claimed(&self) -> Option<Value> {
        Some(match self.claim.as_ref()? {
            LavaClaim::Rounds(rounds) | LavaClaim::Lists(rounds) => {
                Value::list(rounds.iter().map(marks_value))
            }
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
