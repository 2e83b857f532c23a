//! Slots: spins on one running stream, whose lines pay for a run of one symbol from the left.

pub mod reels;
pub mod samurai;

use super::*;

pub const REELS: usize = 5;
/// As values, symbols are their places in a game's list of them, which starts with these two.
pub const WILD: u64 = 0;
pub const SCATTER: u64 = 1;
/// So many scatters give free spins.
const SCATTERS_FOR_BONUS: usize = 3;
const MOST_FREE_SPINS: usize = 180;

/// The row of a line on each reel, from 0 at the top.
pub type Line = [usize; REELS];

/// The free spins of one bet.
#[derive(Default)]
struct Bonus {
    won: usize,
    played: usize,
}

impl Bonus {
    fn add_if_won(&mut self, symbols: &[u64], spins: usize) {
        if scatters(symbols) >= SCATTERS_FOR_BONUS {
            self.won = (self.won + spins).min(MOST_FREE_SPINS);
        }
    }

    /// Uses up a spin, if one is left.
    fn take(&mut self) -> bool {
        self.played += 1;
        self.played <= self.won
    }
}

pub fn scatters(symbols: &[u64]) -> usize {
    symbols.iter().filter(|&&symbol| symbol == SCATTER).count()
}

/// A run from the left.
#[derive(Clone, Copy)]
pub struct Run {
    pub symbol: u64,
    pub length: usize,
    /// Whether a wild stands in for its symbol.
    pub has_wild: bool,
}

/// The runs that a line's symbols can be paid for: its wilds alone, and those with the next symbol.
pub fn runs_of(line: [u64; REELS]) -> impl Iterator<Item = Run> {
    let run = move |symbol| {
        let length = line.iter().take_while(|&&it| it == symbol || it == WILD).count();
        Run { symbol, length, has_wild: symbol != WILD && line[..length].contains(&WILD) }
    };
    let next = line.into_iter().find(|&it| it != WILD).filter(|&it| it != SCATTER);
    [WILD].into_iter().chain(next).map(run)
}

/// Says of each difference which spin it is in. `starts` has the place of each spin's first value.
fn by_spin(mut found: Comparison, starts: &[usize]) -> Comparison {
    for difference in &mut found.differences {
        let at = difference.place.unwrap_or(1) - 1;
        let spin = starts.partition_point(|&start| start <= at);
        difference.part = Some((ResultPart::Spin, Some(spin)));
        difference.place = Some(at - starts[spin - 1] + 1);
    }
    found
}
