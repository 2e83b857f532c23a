//! Keno: ten of the numbers 1 to 40.

use super::float_of;
use super::marks::Marks;
use super::pay_table::{PayTables, Risk};
use super::prelude::*;

pub(crate) const TILES: u64 = 40;
pub(crate) const DRAWN: usize = 10;

/// Keno's board.
#[apply(data)]
pub struct KenoBoard {
    /// The numbers, in draw order.
    pub drawn: Vec<u64>,
    /// The player's picks.
    pub picks: Vec<u64>,
}

#[derive(Clone, Copy)]
pub(crate) struct Keno {
    pub tables: PayTables,
    /// Whether a draw rounds up. Otherwise it takes a tile from those left, as other games do.
    pub rounds_up: bool,
}

#[derive(Clone)]
pub(crate) struct KenoPlay {
    pub risk: Risk,
    pub picks: Vec<u64>,
}

/// The ways to get each number of hits with so many picks.
fn ways_by_hits(picks: usize) -> Vec<u64> {
    let (picks, drawn) = (picks as u64, DRAWN as u64);
    (0..=picks)
        .map(|hits| (choose(picks, hits) * choose(TILES - picks, drawn - hits)) as u64)
        .collect()
}

/// Counts the hits among these picks.
fn hit_counter(picks: &[u64]) -> impl Fn(&[u64]) -> u64 + use<> {
    let picked = picks.iter().fold(0u64, |picked, tile| picked | 1 << tile);
    move |values| values.iter().map(|tile| picked >> tile & 1).sum()
}

/// The place of set bit number `n`, both from 0. It is a binary search without branches, because
/// a scan would mispredict half of them.
fn nth_set_bit(bits: u64, mut n: u64) -> u64 {
    let mut place = 0;
    for width in [32, 16, 8, 4, 2, 1] {
        let in_lower_half = u64::from((bits >> place & ((1 << width) - 1)).count_ones());
        let is_in_upper_half = u64::from(n >= in_lower_half);
        place += width * is_in_upper_half;
        n -= in_lower_half * is_in_upper_half;
    }
    place
}

impl Keno {
    /// The hits among `picks`. With no picks, the first number drawn.
    pub fn measure(self, picks: Vec<u64>) -> Measure {
        if picks.is_empty() {
            let of = Box::new(|values: &[u64]| values[0].max(1));
            return Measure { of, ..Measure::uniform(MeasureKind::FirstDraw, 1, TILES) };
        }
        let weights = ways_by_hits(picks.len()).into_iter().map(|ways| ways as f64).collect();
        Measure::weighted(MeasureKind::Hits, 0, weights, Box::new(hit_counter(&picks)))
    }
}

impl Generator for Keno {
    fn words(&self) -> usize {
        DRAWN
    }

    fn draw(&self, draws: &mut Draws) {
        if !self.rounds_up {
            return draws.distinct_from(1, DRAWN as u64, TILES);
        }
        // Bit `t` is set while tile `t` has not been drawn.
        let mut free = u64::MAX;
        for n in (TILES + 1 - DRAWN as u64..TILES + 1).rev() {
            let number = (u64::from(draws.next_word()) * n).div_ceil(1 << 32);
            // The rule moves `number` up past each tile already drawn, which is the same as
            // counting only the free tiles.
            let tile = nth_set_bit(free, number);
            free &= !(1 << tile);
            draws.push(DrawStep { operation: Operation::Keno, n, number }, tile);
        }
    }

    fn result(&self, values: &[u64]) -> Value {
        values.to_vec().into()
    }

    fn formula(&self, step: DrawStep, word: u32) -> String {
        let rounding = if self.rounds_up { "ceil" } else { "floor" };
        format!("{rounding}({} × {})", float_of(word), step.n)
    }

    fn remark(&self, values: &[u64]) -> Option<HintCode> {
        values.contains(&0).then_some(HintCode::KenoTileZero)
    }
}

impl Mechanic for Keno {
    type Play = Option<KenoPlay>;
    /// Some or all of the numbers drawn, and any that were not.
    type Claim = Marks;

    fn drawing(&self, values: &[u64], play: &Self::Play) -> Drawing {
        let picks = play.as_ref().map(|play| play.picks.clone()).unwrap_or_default();
        Drawing::Keno(KenoBoard { drawn: values.to_vec(), picks })
    }

    fn compare(&self, values: &[u64], drawn: &Self::Claim, _: &Self::Play) -> Comparison {
        drawn.compare(values, TILES)
    }

    fn values_shown(&self, Marks { drawn, .. }: &Marks, _: &Self::Play) -> Option<Vec<u64>> {
        (drawn.len() == self.words()).then(|| drawn.clone())
    }

    fn settle(&self, values: &[u64], play: &Self::Play) -> Option<Settlement> {
        let KenoPlay { risk, picks } = play.as_ref()?;
        let table = self.tables.get(*risk, picks.len() + 1);
        let hits = hit_counter(picks)(values) as usize;
        let settlement = table.settle(&ways_by_hits(picks.len()), hits);
        // The table decides how many hits win, but every table pays when all picks hit.
        Some(settlement.needing_winner_rule(hits < picks.len()))
    }
}
