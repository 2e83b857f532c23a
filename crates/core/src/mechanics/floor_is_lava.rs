//! Floor is Lava: three levels of 49 tiles that drop round by round. Tiles count from 0.

use super::marks::{Marks, skips_a_step};
use super::prelude::*;

pub(crate) const LEVELS: usize = 3;
pub(crate) const TILES: usize = 49;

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
pub(crate) struct Lava {
    /// How many tiles drop in a round.
    pub drops: usize,
    /// How many rounds a level has.
    pub rounds: usize,
}

/// For each level, the tiles said to drop in each round. The survivors count as one more round.
type ClaimedLevels = Vec<Vec<Marks>>;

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
    /// How many rounds of its level the tile picked at `step` outlasts.
    fn rounds_outlasted(self, values: &[u64], step: usize, tile: u64) -> usize {
        let place = level(values, step / self.rounds).position(|drawn| drawn.tile == tile);
        (place.unwrap_or(0) / self.drops).min(self.rounds)
    }

    fn is_lava(self, values: &[u64], step: usize, tile: u64) -> bool {
        self.rounds_outlasted(values, step, tile) <= step % self.rounds
    }

    /// The ways to read a claim: as a list for each level, or as a list for each round.
    pub fn readings(self, lists: &[Marks]) -> Vec<ClaimedLevels> {
        let round = |tiles: &[u64]| Marks { drawn: tiles.to_vec(), ..Marks::default() };
        let cut = |list: &Marks| list.drawn.chunks(self.drops).map(round).collect();
        // A tile that did not drop makes sense only in one round's list.
        let only_drops = lists.iter().all(|list| list.not_drawn.is_empty());
        let by_level =
            (lists.len() <= LEVELS && only_drops).then(|| lists.iter().map(cut).collect());
        let by_round = (lists.iter().all(|list| list.drawn.len() <= self.drops))
            .then(|| lists.chunks(self.rounds).map(<[Marks]>::to_vec).collect());
        by_level.into_iter().chain(by_round).collect()
    }

    fn compare_levels(self, values: &[u64], claimed: &ClaimedLevels, picks: &[u64]) -> Comparison {
        let mut rounds = Vec::new();
        for (index, level) in claimed.iter().enumerate() {
            let mut standing = TILES as u64;
            let first_round = index * self.rounds + 1;
            for ((shown, dropped), number) in
                level.iter().zip(tiles(values, index).chunks(self.drops)).zip(first_round..)
            {
                rounds.push(
                    shown.compare(dropped, standing).in_part(ResultPart::Round, Some(number)),
                );
                standing -= shown.drawn.len() as u64;
            }
        }
        let is_shown = |(step, &pick): (usize, &u64)| {
            let (level, round) = (step / self.rounds, step % self.rounds);
            let shown = claimed.get(level).and_then(|rounds| rounds.get(round));
            shown.is_some_and(|tiles| tiles.settles(pick, self.drops))
        };
        let covers_play =
            picks.iter().enumerate().all(is_shown) && !skips_a_step(&claimed.concat());
        Comparison::of_parts(Value::Null, &rounds, self.words())
            .enough_for(picks.len(), covers_play)
    }

    /// An order of one level's tiles in which these rounds drop. The tiles that the rounds do not
    /// name fill them up, with the `picked` ones last. `None` if a tile is said to drop twice.
    fn drop_order(self, rounds: &[Marks], picked: &[u64]) -> Option<Vec<u64>> {
        let named: Vec<_> = rounds.iter().flat_map(|round| &round.drawn).copied().collect();
        let mut others: Vec<_> = (0..TILES as u64).filter(|tile| !named.contains(tile)).collect();
        others.sort_by_key(|tile| picked.contains(tile));
        let (mut others, mut order) = (others.into_iter(), Vec::new());
        for round in rounds {
            order.extend(round.drawn.iter().copied().chain(others.by_ref()).take(self.drops));
        }
        order.extend(others);
        (order.len() == TILES).then_some(order)
    }

    /// The chance that each pick is still standing after its round, given that those before were.
    fn chances_of_plan(self, picks: &[u64]) -> Vec<(u64, u64)> {
        let mut chances = Vec::new();
        for plan in picks.chunks(self.rounds) {
            let mut before = (1, 1);
            for played in 1..=plan.len() {
                // Each tile must outlast the last round that it is picked in. The tiles picked
                // latest have the fewest places to choose from, so they are counted first.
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

    /// How many of `picks` come before the first lava. With no picks, the first tile to drop.
    pub fn measure(self, picks: Vec<u64>) -> Measure {
        if picks.is_empty() {
            let first = |values: &[u64]| level(values, 0).next().map_or(0, |drawn| drawn.tile);
            let any_tile = Measure::uniform(MeasureKind::FirstDraw, 0, TILES as u64);
            return Measure { of: Box::new(first), ..any_tile };
        }
        let chances = self.chances_of_plan(&picks);
        let safe = move |values: &[u64]| {
            let is_safe = |&step: &usize| !self.is_lava(values, step, picks[step]);
            (0..picks.len()).take_while(is_safe).count() as u64
        };
        Measure::safe_picks(&chances, Box::new(safe))
    }
}

impl Generator for Lava {
    fn words(&self) -> usize {
        LEVELS * TILES
    }

    fn draw(&self, draws: &mut Draws) {
        draws.distinct(self.words() as u64, self.words() as u64);
    }

    fn result(&self, values: &[u64]) -> Value {
        Value::list((0..LEVELS).map(|index| tiles(values, index)))
    }

    fn level_and_tile(&self, value: u64) -> Option<[u64; 2]> {
        Some([value / TILES as u64 + 1, value % TILES as u64])
    }
}

impl Mechanic for Lava {
    /// The tile picked in each round, through all levels.
    type Play = Vec<u64>;
    /// Lists of tiles that dropped, which have at least one of the [`Lava::readings`].
    type Claim = Vec<Marks>;

    fn drawing(&self, values: &[u64], picks: &Self::Play) -> Drawing {
        let draw_level = |index| {
            let mut dropped: Vec<_> = level(values, index).collect();
            let survivors = dropped.split_off(self.rounds * self.drops);
            LavaLevel {
                rounds: dropped.chunks(self.drops).map(<[DrawnTile]>::to_vec).collect(),
                survivors,
            }
        };
        let levels = (0..LEVELS).map(draw_level).collect();
        Drawing::FloorIsLava(LavaBoard { levels, picks: picks.clone() })
    }

    fn compare(&self, values: &[u64], lists: &Self::Claim, picks: &Self::Play) -> Comparison {
        let readings = self.readings(lists);
        let comparisons = readings.iter().map(|levels| self.compare_levels(values, levels, picks));
        let best = comparisons.reduce(|by_level, by_round| {
            let is_nearer = by_level.differences.len() < by_round.differences.len();
            if by_level.agrees() || is_nearer { by_level } else { by_round }
        });
        let claimed = Value::list(lists.iter().map(Marks::to_value));
        Comparison { claimed, ..best.expect("a claim has a reading") }
    }

    fn values_shown(&self, lists: &Self::Claim, picks: &Self::Play) -> Option<Vec<u64>> {
        // A claim of at most a round's tiles in each list is taken round by round.
        let claimed = self.readings(lists).pop()?;
        let mut values = Vec::new();
        for index in 0..LEVELS {
            let rounds = claimed.get(index).map_or(&[][..], Vec::as_slice);
            let picked = picks.chunks(self.rounds).nth(index).unwrap_or_default();
            let order = self.drop_order(rounds, picked)?;
            values.extend(order.into_iter().map(|tile| tile + (index * TILES) as u64));
        }
        Some(values)
    }

    fn settle(&self, values: &[u64], picks: &Self::Play) -> Option<Settlement> {
        let chance = |step: usize| {
            let standing = TILES - step % self.rounds * self.drops;
            ((standing - self.drops) as u64, standing as u64)
        };
        let chances = || (0..LEVELS * self.rounds).map(chance).collect();
        let first_lava = (0..picks.len()).find(|&step| self.is_lava(values, step, picks[step]));
        let settlement = Settlement::climb(chances, picks.len(), |step| Some(step) == first_lava)?;
        let had_dropped =
            |&step: &usize| self.rounds_outlasted(values, step, picks[step]) < step % self.rounds;
        Some(match first_lava.filter(had_dropped) {
            Some(step) => settlement.impossible_at(step + 1),
            None => settlement,
        })
    }
}
