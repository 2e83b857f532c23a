//! Gambles that are alike, counted together, so that their number does not set the cost.

use std::collections::BTreeMap;

use super::gamble::Gamble;

/// With more pools than this, they are made wider.
const MAX_POOLS: usize = 4_000;
/// How many tables of several prizes are told apart. All the casinos' pay tables fit.
const MAX_TABLES: usize = 256;
/// A pool starts this narrow, and each widening doubles it.
const POOLS_IN_OCTAVE: f64 = 1024.0;
/// After so many widenings a pool spans an octave.
const MAX_WIDENINGS: u32 = 10;

/// The mean and the spread of weighted values. Equal values keep a spread of exactly 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Moments {
    pub weight: f64,
    pub mean: f64,
    squares: f64,
}

impl Moments {
    pub fn of(value: f64, weight: f64) -> Self {
        Moments { weight, mean: value, squares: 0.0 }
    }

    pub fn add(&mut self, other: Moments) {
        let (gap, share) = (other.mean - self.mean, other.weight / (self.weight + other.weight));
        self.squares += other.squares + gap * gap * self.weight * share;
        self.mean += gap * share;
        self.weight += other.weight;
    }

    pub fn deviation(&self) -> f64 {
        (self.squares / self.weight).sqrt()
    }
}

/// What a gamble is, apart from its size.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    /// One prize, by the band that the odds of winning it are in.
    OnePrize(i32),
    /// Several, by the index of their table.
    Table(usize),
}

/// Gambles of one shape, whose top prizes are near each other.
#[derive(Clone, Copy, Default)]
struct Pool {
    count: u64,
    /// With one prize, each is weighted by its chance.
    top_prize: Moments,
}

/// A pool, ready to draw from.
pub(super) struct Urn {
    pub count: u64,
    /// The `(share of the top prize, chance)` of each outcome.
    pub outcomes: Vec<(f64, f64)>,
    pub top_prize: Moments,
}

/// Each gamble is taken without its least return, which is certain.
#[derive(Clone, Default)]
pub(super) struct Pools {
    pools: BTreeMap<(Shape, i32), Pool>,
    widenings: u32,
    tables: Vec<Vec<(f64, f64)>>,
    /// Each table's index, by its figures without the last digits, in which stakes leave errors.
    index: BTreeMap<Vec<[u32; 2]>, usize>,
}

impl Pools {
    pub fn is_empty(&self) -> bool {
        self.pools.is_empty()
    }

    /// Adds `count` of a gamble.
    pub fn add(&mut self, gamble: &Gamble, count: u64) {
        let (least, top) = (gamble.least(), gamble.most() - gamble.least());
        let shares = gamble.outcomes().map(|(value, chance)| ((value - least) / top, chance));
        self.add_urn(Urn {
            count,
            outcomes: shares.collect(),
            top_prize: Moments::of(top, count as f64),
        });
    }

    pub fn add_all(&mut self, other: &Pools) {
        other.urns().for_each(|urn| self.add_urn(urn));
    }

    fn add_urn(&mut self, Urn { count, outcomes, top_prize }: Urn) {
        let (shape, top_prize) = match outcomes[..] {
            [] | [_] => return,
            [_, (_, chance)] => self.one_prize(chance, top_prize, count),
            _ => match self.table(&outcomes) {
                Some(table) => (Shape::Table(table), top_prize),
                // Among so many kinds, one prize with the same mean and variance does as well.
                None => {
                    let moment =
                        |power| outcomes.iter().map(|(v, p)| v.powi(power) * p).sum::<f64>();
                    let prize = Moments::of(top_prize.mean * moment(2) / moment(1), 1.0);
                    self.one_prize(moment(1).powi(2) / moment(2), prize, count)
                }
            },
        };
        let pool = self.pools.entry((shape, self.band(top_prize.mean))).or_default();
        pool.count += count;
        pool.top_prize.add(top_prize);
        while self.pools.len() > MAX_POOLS && self.widen() {}
    }

    fn band(&self, value: f64) -> i32 {
        ((value.log2() * POOLS_IN_OCTAVE).floor() as i32) >> self.widenings
    }

    fn one_prize(&self, chance: f64, prize: Moments, count: u64) -> (Shape, Moments) {
        let weight = chance * count as f64;
        let squares = prize.squares * weight / prize.weight;
        (Shape::OnePrize(self.band(chance / (1.0 - chance))), Moments { weight, squares, ..prize })
    }

    fn table(&mut self, outcomes: &[(f64, f64)]) -> Option<usize> {
        let rough = |&(share, chance): &(f64, f64)| [share, chance].map(|it| (it as f32).to_bits());
        let key = Vec::from_iter(outcomes.iter().map(rough));
        if !self.index.contains_key(&key) && self.tables.len() < MAX_TABLES {
            self.index.insert(key.clone(), self.tables.len());
            self.tables.push(outcomes.to_vec());
        }
        self.index.get(&key).copied()
    }

    /// Joins neighbouring pools, and says whether it could.
    pub fn widen(&mut self) -> bool {
        if self.widenings == MAX_WIDENINGS {
            return false;
        }
        self.widenings += 1;
        for ((shape, band), narrow) in std::mem::take(&mut self.pools) {
            let shape =
                if let Shape::OnePrize(odds) = shape { Shape::OnePrize(odds >> 1) } else { shape };
            let pool = self.pools.entry((shape, band >> 1)).or_default();
            pool.count += narrow.count;
            pool.top_prize.add(narrow.top_prize);
        }
        true
    }

    pub fn urns(&self) -> impl Iterator<Item = Urn> {
        self.pools.iter().map(|(&(shape, _), &Pool { count, top_prize })| {
            let chance = top_prize.weight / count as f64;
            let outcomes = match shape {
                Shape::OnePrize(_) => vec![(0.0, 1.0 - chance), (1.0, chance)],
                Shape::Table(table) => self.tables[table].clone(),
            };
            Urn { count, outcomes, top_prize }
        })
    }
}
