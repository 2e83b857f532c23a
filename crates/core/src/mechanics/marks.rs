//! What a player saw on the tiles of a board.

use super::comparison::{Comparison, Difference};
use crate::base::value::Value;

/// Written before a tile that was seen not to be drawn, as in `not:4`.
pub(crate) const NOT_DRAWN: &str = "not:";

/// Tiles that were seen to be drawn, such as mines, and tiles that were seen not to be, such as gems.
#[derive(Clone, Default)]
pub(crate) struct Marks {
    pub drawn: Vec<u64>,
    pub not_drawn: Vec<u64>,
}

impl Marks {
    pub fn is_empty(&self) -> bool {
        self.drawn.is_empty() && self.not_drawn.is_empty()
    }

    /// Whether the marks say what is on this tile, in a result that draws `count` tiles.
    pub fn settles(&self, tile: u64, count: usize) -> bool {
        self.drawn.len() == count || self.drawn.contains(&tile) || self.not_drawn.contains(&tile)
    }

    pub fn to_value(&self) -> Value {
        let not_drawn = self.not_drawn.iter().map(|tile| Value::from(format!("{NOT_DRAWN}{tile}")));
        Value::list(self.drawn.iter().map(|&tile| Value::from(tile)).chain(not_drawn))
    }

    /// Compares them with the distinct `values` drawn out of `n`. Only the tiles marked as drawn
    /// count towards a whole result.
    pub fn compare(&self, values: &[u64], n: u64) -> Comparison {
        let Comparison { mut differences, chance, compared, total, .. } =
            Comparison::of_subset(&self.drawn, values, n);
        let unseen = self.not_drawn.iter().filter(|tile| values.contains(tile));
        let absent = |&tile: &u64| Difference { is_absent: true, ..Difference::stray(tile.into()) };
        differences.extend(unseen.map(absent));
        // Each tile marked as not drawn must be one of those left over, among the unmarked ones.
        let (left_over, unmarked) = (n as f64 - total as f64, n as f64 - compared as f64);
        let missed = |i: usize| (left_over - i as f64).max(0.0) / (unmarked - i as f64).max(1.0);
        let chance = chance * (0..self.not_drawn.len()).map(missed).product::<f64>();
        Comparison::new(self.to_value(), differences, (compared, total), chance)
    }
}

/// Whether a claim with marks for each step has none for a step before one that has some. No game
/// that was really played leaves that.
pub(super) fn skips_a_step(steps: &[Marks]) -> bool {
    steps.windows(2).any(|pair| pair[0].is_empty() && !pair[1].is_empty())
}
