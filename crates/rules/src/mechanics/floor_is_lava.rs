//! Floor is Lava: levels of tiles that drop round by round. Tiles count from 0.

use super::marks::{Marks, skips_a_step};
use super::*;

#[derive(Clone, Copy)]
pub struct Floor {
    pub levels: usize,
    /// How many tiles a level has.
    pub tiles: usize,
    /// How many tiles drop in a round.
    pub drops: usize,
    /// How many rounds a level has.
    pub rounds: usize,
}

impl Floor {
    /// A level's tiles in the order that they drop, each after the draw that gave it.
    pub fn level(self, values: &[u64], level: usize) -> impl Iterator<Item = (usize, u64)> {
        let tiles = self.tiles as u64;
        let own = level as u64 * tiles..(level as u64 + 1) * tiles;
        let draws = values.iter().enumerate().filter(move |&(_, value)| own.contains(value));
        draws.map(move |(draw, value)| (draw, value % tiles))
    }

    pub fn tiles_of(self, values: &[u64], level: usize) -> Vec<u64> {
        self.level(values, level).map(|(_, tile)| tile).collect()
    }

    /// How many rounds of its level the tile picked at `step` outlasts.
    fn rounds_outlasted(self, values: &[u64], step: usize, pick: u64) -> usize {
        let place = self.level(values, step / self.rounds).position(|(_, tile)| tile == pick);
        (place.unwrap_or(0) / self.drops).min(self.rounds)
    }

    pub fn is_lava(self, values: &[u64], step: usize, pick: u64) -> bool {
        self.rounds_outlasted(values, step, pick) <= step % self.rounds
    }

    /// These lists as a claim of whole levels, if they can be one.
    pub fn as_levels(self, lists: &[Marks]) -> Option<LavaClaim> {
        // A tile that did not drop makes sense only in one round's list.
        let fits = lists.len() <= self.levels && lists.iter().all(|list| list.not_drawn.is_empty());
        fits.then(|| LavaClaim::Levels(lists.iter().map(|list| list.drawn.clone()).collect()))
    }

    /// An order of one level's tiles in which these rounds drop. The tiles that the rounds do not
    /// name fill them up, with the `picked` ones last. `None` if a tile is said to drop twice.
    fn drop_order(self, rounds: &[Marks], picked: &[u64]) -> Option<Vec<u64>> {
        let named: Vec<_> = rounds.iter().flat_map(|round| &round.drawn).copied().collect();
        let mut others =
            Vec::from_iter((0..self.tiles as u64).filter(|tile| !named.contains(tile)));
        others.sort_by_key(|tile| picked.contains(tile));
        let (mut others, mut order) = (others.into_iter(), Vec::new());
        for round in rounds {
            order.extend(round.drawn.iter().copied().chain(others.by_ref()).take(self.drops));
        }
        order.extend(others);
        (order.len() == self.tiles).then_some(order)
    }
}

/// The tiles that were seen to drop.
#[derive(Clone)]
pub enum LavaClaim {
    /// The marks of each round, through all levels.
    Rounds(Vec<Marks>),
    /// Each level's tiles, in the order of their rounds. The survivors count as one more round.
    Levels(Vec<Vec<u64>>),
    /// Lists that are not said to be either. They are compared as rounds.
    Lists(Vec<Marks>),
}

#[derive(Clone)]
pub struct Lava {
    pub floor: Floor,
    /// The tile picked in each round, through all levels.
    pub picks: Vec<u64>,
    pub claim: Option<LavaClaim>,
}

impl Lava {
    /// For each level, the marks of each round.
    fn claimed_levels(&self) -> Option<Vec<Vec<Marks>>> {
        let round = |tiles: &[u64]| Marks { drawn: tiles.to_vec(), ..Marks::default() };
        let level = |tiles: &Vec<u64>| tiles.chunks(self.floor.drops).map(round).collect();
        Some(match self.claim.as_ref()? {
            LavaClaim::Rounds(all) | LavaClaim::Lists(all) => {
                all.chunks(self.floor.rounds).map(<[Marks]>::to_vec).collect()
            }
            LavaClaim::Levels(levels) => levels.iter().map(level).collect(),
        })
    }
}

impl Wager for Lava {
    fn words(&self) -> usize {
        self.floor.levels * self.floor.tiles
    }

    fn draw(&self, draws: &mut Draws) {
        draws.distinct(self.words() as u64, self.words() as u64);
    }

    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        let (floor, claimed, mut rounds) = (self.floor, self.claimed_levels()?, Vec::new());
        for (index, level) in claimed.iter().enumerate() {
            let (tiles, mut standing) = (floor.tiles_of(values, index), floor.tiles as u64);
            let numbers = index * floor.rounds + 1..;
            for ((shown, dropped), number) in
                level.iter().zip(tiles.chunks(floor.drops)).zip(numbers)
            {
                rounds.push(
                    shown.compare(dropped, standing).in_part(ResultPart::Round, Some(number)),
                );
                standing -= shown.drawn.len() as u64;
            }
        }
        let is_shown = |(step, &pick): (usize, &u64)| {
            let shown = claimed.get(step / floor.rounds).and_then(|it| it.get(step % floor.rounds));
            shown.is_some_and(|tiles| tiles.settles(pick, floor.drops))
        };
        let covers_play =
            self.picks.iter().enumerate().all(is_shown) && !skips_a_step(&claimed.concat());
        Some(Comparison::of_parts(&rounds, self.words()).enough_for(self.picks.len(), covers_play))
    }

    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        let (floor, picks) = (self.floor, &self.picks);
        let chance = |step: usize| {
            let standing = floor.tiles - step % floor.rounds * floor.drops;
            ((standing - floor.drops) as u64, standing as u64)
        };
        let chances = (0..floor.levels * floor.rounds).map(chance).collect();
        let first_lava = (0..picks.len()).find(|&step| floor.is_lava(values, step, picks[step]));
        let settlement = Settlement::climb(chances, picks.len(), |step| Some(step) == first_lava)?;
        let had_dropped =
            |&step: &usize| floor.rounds_outlasted(values, step, picks[step]) < step % floor.rounds;
        Some(match first_lava.filter(had_dropped) {
            Some(step) => settlement.impossible_at(step + 1),
            None => settlement,
        })
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        let (floor, claimed, mut values) = (self.floor, self.claimed_levels()?, Vec::new());
        for index in 0..floor.levels {
            let rounds = claimed.get(index).map_or(&[][..], Vec::as_slice);
            let picked = self.picks.chunks(floor.rounds).nth(index).unwrap_or_default();
            let order = floor.drop_order(rounds, picked)?;
            values.extend(order.into_iter().map(|tile| tile + (index * floor.tiles) as u64));
        }
        Some(values)
    }
}
