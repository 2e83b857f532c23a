//! Snakes: up to five rolls of two dice. Each total is a tile, with a multiplier or a snake.

use std::ops::RangeInclusive;

use super::*;

pub const ROLLS: usize = 5;
pub const TOTALS: RangeInclusive<u64> = 2..=12;
const FACES: u64 = 6;

/// What each total pays, in hundredths. A snake is 0.
#[derive(Clone, Copy)]
pub struct SnakeBoards {
    pub first: [u64; 11],
    pub later: [u64; 11],
}

impl SnakeBoards {
    pub fn tile(self, roll: usize, total: u64) -> u64 {
        (if roll == 0 { self.first } else { self.later })[(total - TOTALS.start()) as usize]
    }
}

pub struct Snakes {
    pub boards: SnakeBoards,
    /// How often the player rolled, or had auto mode roll.
    pub rolls: usize,
    /// The first totals.
    pub claim: Option<Vec<u64>>,
}

pub fn totals(dice: &[u64]) -> Vec<u64> {
    dice.chunks(2).map(|pair| pair.iter().sum()).collect()
}

pub fn chance_of_total(total: u64) -> f64 {
    (FACES - total.abs_diff(FACES + 1)) as f64 / (FACES * FACES) as f64
}

impl Snakes {
    /// The tiles that the pawn reached, up to the first snake.
    fn tiles(&self, dice: &[u64]) -> Vec<u64> {
        let totals = totals(dice).into_iter().take(self.rolls).enumerate();
        let mut tiles = Vec::from_iter(totals.map(|(roll, total)| self.boards.tile(roll, total)));
        tiles.truncate(tiles.iter().position(|&tile| tile == 0).map_or(ROLLS, |snake| snake + 1));
        tiles
    }
}

impl Wager for Snakes {
    fn words(&self) -> usize {
        2 * ROLLS
    }

    fn draw(&self, draws: &mut Draws) {
        (0..self.words()).for_each(|_| draws.below_as(FACES, |number| number + 1));
    }

    fn compare(&self, dice: &[u64]) -> Option<Comparison> {
        let (claimed, moves) = (self.claim.as_ref()?, self.tiles(dice).len());
        let found =
            Comparison::of_uneven(claimed, &totals(dice), |_, total| chance_of_total(total));
        Some(found.enough_for(moves, claimed.len() >= moves))
    }

    fn settle(&self, dice: &[u64]) -> Option<Settlement> {
        let tiles = Some(self.tiles(dice)).filter(|tiles| !tiles.is_empty())?;
        let prize = tiles.iter().fold(Ratio::whole(1), |all, &tile| &all * &times(tile));
        let step = Some(tiles.len());
        Some(Settlement { step, needs_winner_rule: true, ..Settlement::returning(prize) })
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        let totals = padded(self.claim.as_ref()?, ROLLS)?;
        Some(totals.into_iter().flat_map(|total| [total / 2, total.div_ceil(2)]).collect())
    }
}
