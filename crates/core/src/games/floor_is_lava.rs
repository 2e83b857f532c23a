//! Floor is Lava: three levels of 49 tiles that drop round by round.

use super::prelude::*;

const LEVELS: usize = 3;
const TILES: usize = 49;
const DIFFICULTY: Field =
    Field::choice(Key::Difficulty, &["easy", "medium", "hard", "toxic"]).required();
const DROPS_AND_ROUNDS: [(usize, usize); 4] = [(7, 6), (11, 4), (23, 2), (48, 1)];

pub(super) static SPEC: Spec = Spec {
    name: "Floor is Lava",
    assumption: Some(Assumption::LavaPermutation),
    payout_assumption: None,
    edge: Edge::Unknown,
    fields: &[DIFFICULTY, Field::list(Key::Claimed), Field::list(Key::Picks)],
    filters: &[Field::list(Key::WhereSafe)],
    example: "nonce=1&difficulty=medium&claimed=4+5+8+21+25+29+30+32+33+38+48",
    read: |fields| {
        let (drops, rounds) = DROPS_AND_ROUNDS[DIFFICULTY.read(fields)? as usize];
        Ok(Box::new(Lava { drops, rounds }))
    },
};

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

#[derive(Clone, Copy)]
struct Lava {
    drops: usize,
    rounds: usize,
}

/// A level's tiles in the order that they drop.
fn level(values: &[u64], level: usize) -> impl Iterator<Item = DrawnTile> {
    let draws =
        values.iter().enumerate().filter(move |&(_, &value)| value as usize / TILES == level);
    draws.map(|(draw, value)| DrawnTile { tile: value % TILES as u64, draw })
}

fn tiles(values: &[u64], of_level: usize) -> Vec<u64> {
    level(values, of_level).map(|drawn| drawn.tile).collect()
}

impl Lava {
    fn read_picks(self, fields: &Fields, key: Key) -> Result<Option<Vec<u64>>> {
        fields.optional(key, |picks| picks.numbers(LEVELS * self.rounds, 0..=TILES as u64 - 1))
    }

    /// How many rounds of its level the tile picked at `step` outlasts.
    fn rounds_outlasted(self, values: &[u64], step: usize, tile: u64) -> usize {
        let place = level(values, step / self.rounds).position(|drawn| drawn.tile == tile);
        (place.unwrap_or(0) / self.drops).min(self.rounds)
    }

    fn is_lava(self, values: &[u64], step: usize, tile: u64) -> bool {
        self.rounds_outlasted(values, step, tile) <= step % self.rounds
    }

    /// Compares `claimed[step]` with the tiles of each round; a level's survivors count as one more.
    fn compare_rounds(self, values: &[u64], claimed: &[Vec<Vec<u64>>]) -> Vec<Vec<Comparison>> {
        let compare_level = |(index, rounds): (usize, &Vec<Vec<u64>>)| {
            let mut standing = TILES as u64;
            let compare = |(claimed, dropped): (&Vec<u64>, &[u64])| {
                let comparison = Comparison::of_subset(claimed, dropped, standing);
                standing -= claimed.len() as u64;
                comparison
            };
            rounds.iter().zip(tiles(values, index).chunks(self.drops)).map(compare).collect()
        };
        claimed.iter().enumerate().map(compare_level).collect()
    }

    /// The ways to read lists as levels of rounds: as in a result, or a list for each round.
    fn readings(self, lists: &[Vec<u64>]) -> Vec<Vec<Vec<Vec<u64>>>> {
        let cut = |list: &Vec<u64>| list.chunks(self.drops).map(<[u64]>::to_vec).collect();
        let by_level = (lists.len() <= LEVELS).then(|| lists.iter().map(cut).collect());
        let by_round = (lists.iter().all(|list| list.len() <= self.drops))
            .then(|| lists.chunks(self.rounds).map(<[Vec<u64>]>::to_vec).collect());
        by_level.into_iter().chain(by_round).collect()
    }

    /// The chance that each pick is still standing after its round, given that those before were.
    fn chances_of_plan(self, picks: &[u64]) -> Vec<(u64, u64)> {
        let mut chances = Vec::new();
        for plan in picks.chunks(self.rounds) {
            let mut before = (1, 1);
            for played in 1..=plan.len() {
                // A tile must outlast the last round that it is picked in; the latest go first.
                let last_picks =
                    (0..played).rev().filter(|&i| !plan[i + 1..played].contains(&plan[i]));
                let (mut ways, mut all) = (1, 1);
                for (placed, round) in last_picks.enumerate() {
                    ways *= (TILES - (round + 1) * self.drops - placed) as u128;
                    all *= (TILES - placed) as u128;
                }
                let (top, bottom) = (ways * before.1, all * before.0);
                let common = num_integer::gcd(top, bottom);
                chances.push(((top / common) as u64, (bottom / common) as u64));
                before = (ways, all);
            }
        }
        chances
    }
}

impl Rules for Lava {
    fn words(&self) -> usize {
        LEVELS * TILES
    }

    fn draw(&self, draws: &mut Draws) {
        draws.distinct(self.words() as u64, self.words() as u64);
    }

    fn result(&self, values: &[u64]) -> Value {
        Value::list((0..LEVELS).map(|index| tiles(values, index)))
    }

    fn drawing(&self, values: &[u64], fields: &Fields) -> Result<Drawing> {
        let draw_level = |index| {
            let mut dropped: Vec<_> = level(values, index).collect();
            let survivors = dropped.split_off(self.rounds * self.drops);
            LavaLevel {
                rounds: dropped.chunks(self.drops).map(<[DrawnTile]>::to_vec).collect(),
                survivors,
            }
        };
        let picks = self.read_picks(fields, Key::Picks)?.unwrap_or_default();
        Ok(Drawing::FloorIsLava(LavaBoard { levels: (0..LEVELS).map(draw_level).collect(), picks }))
    }

    fn compare(
        &self,
        values: &[u64],
        claim: Entry,
        play: Option<&Settlement>,
    ) -> Result<Comparison> {
        let read = |list| distinct_numbers(list, TILES, 0..=TILES as u64 - 1);
        let lists: Vec<_> =
            claim.groups(LEVELS * self.rounds)?.into_iter().map(read).collect::<Result<_>>()?;
        let compare = |claimed: Vec<Vec<Vec<u64>>>| {
            let levels = self.compare_rounds(values, &claimed);
            // A round settles a pick if it shows that pick dropping, or all that dropped.
            let settles = |(step, pick): (usize, &u64)| {
                let (level, round) = (step / self.rounds, step % self.rounds);
                let shown = claimed.get(level).and_then(|rounds| rounds.get(round));
                shown.is_some_and(|tiles| tiles.contains(pick) || tiles.len() == self.drops)
            };
            let covers_play = play.is_none_or(|play| play.moves.iter().enumerate().all(settles));
            let rounds: Vec<_> = levels.into_iter().flatten().collect();
            Comparison::of_parts(lists.clone().into(), &rounds, self.words()).enough_if(covers_play)
        };
        let comparisons = self.readings(&lists).into_iter().map(compare);
        let best = comparisons.reduce(|first, second| if first.agrees() { first } else { second });
        best.ok_or_else(|| claim.error(ErrorCode::TooMany).with_max(LEVELS))
    }

    fn settle(&self, values: &[u64], fields: &Fields) -> Result<Option<Settlement>> {
        let Some(picks) = self.read_picks(fields, Key::Picks)? else { return Ok(None) };
        let chance = |step: usize| {
            let standing = TILES - step % self.rounds * self.drops;
            ((standing - self.drops) as u64, standing as u64)
        };
        let chances = (0..LEVELS * self.rounds).map(chance).collect();
        let first_lava = (0..picks.len()).find(|&step| self.is_lava(values, step, picks[step]));
        let had_dropped =
            |&step: &usize| self.rounds_outlasted(values, step, picks[step]) < step % self.rounds;
        let impossible = first_lava.filter(had_dropped);
        let settlement = Settlement::climb(chances, picks, &|step, _| Some(step) == first_lava);
        Ok(Some(match impossible {
            Some(step) => settlement.impossible_at(step + 1),
            None => settlement,
        }))
    }

    fn measure(&self, fields: &Fields) -> Result<Option<Measure>> {
        let Some(picks) = self.read_picks(fields, Key::WhereSafe)? else {
            let of =
                Box::new(|values: &[u64]| level(values, 0).next().map_or(0, |drawn| drawn.tile));
            return Ok(Some(Measure {
                of,
                ..Measure::uniform(MeasureKind::FirstDraw, 0, TILES as u64)
            }));
        };
        let (lava, chances) = (*self, self.chances_of_plan(&picks));
        let safe = move |values: &[u64]| {
            (0..picks.len()).take_while(|&step| !lava.is_lava(values, step, picks[step])).count()
                as u64
        };
        Ok(Some(Measure::safe_picks(&chances, Box::new(safe))))
    }
}
