//! What a player saw on the tiles of a board.

use super::*;

/// Tiles that were seen to be drawn, such as mines, and tiles that were seen not to be, such as gems.
#[derive(Clone, Default)]
pub struct Marks {
    pub drawn: Vec<u64>,
    pub not_drawn: Vec<u64>,
}

impl Marks {
    pub fn is_empty(&self) -> bool {
        self.drawn.is_empty() && self.not_drawn.is_empty()
    }

    /// The tiles drawn, if all `count` of them are marked.
    pub(super) fn whole(&self, count: usize) -> Option<Vec<u64>> {
        (self.drawn.len() == count).then(|| self.drawn.clone())
    }

    /// Whether the marks say what is on this tile, in a result that draws `count` tiles.
    pub(super) fn settles(&self, tile: u64, count: usize) -> bool {
        self.drawn.len() == count || self.drawn.contains(&tile) || self.not_drawn.contains(&tile)
    }

    /// Compares them with the distinct `values` drawn out of `n`. Only the tiles marked as drawn
    /// count towards a whole result.
    pub(super) fn compare(&self, values: &[u64], n: u64) -> Comparison {
        let strays = self.drawn.iter().filter(|tile| !values.contains(tile));
        let unseen = self.not_drawn.iter().filter(|tile| values.contains(tile));
        let absent = |&tile: &u64| Discrepancy { is_absent: true, ..Discrepancy::stray(tile) };
        let differences = strays.map(|&tile| Discrepancy::stray(tile)).chain(unseen.map(absent));

        // The chance that `count` marks all fall on `right` tiles, out of `all`.
        let chance = |count: usize, right: f64, all: f64| -> f64 {
            (0..count).map(|i| (right - i as f64).max(0.0) / (all - i as f64).max(1.0)).product()
        };
        let (marked, drawn, n) = (self.drawn.len(), values.len() as f64, n as f64);
        let chance =
            chance(marked, drawn, n) * chance(self.not_drawn.len(), n - drawn, n - marked as f64);
        Comparison::new(differences.collect(), (marked, values.len()), chance)
    }
}

/// Whether a claim with marks for each step has none for a step before one that has some. No game
/// that was really played leaves that.
pub(super) fn skips_a_step(steps: &[Marks]) -> bool {
    steps.windows(2).any(|pair| pair[0].is_empty() && !pair[1].is_empty())
}
