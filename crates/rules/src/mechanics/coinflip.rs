//! Coinflip: one flip (Classic), flips until a wrong guess (Progressive), or a count (Target).

use super::*;

choice! {
    /// As a value, heads is 0 and tails is 1.
    Side { Heads "heads", Tails "tails" }
}

choice! {
    Mode { Classic "classic", Progressive "progressive", Target "target" }
}

/// How a word's float gives a side.
#[derive(Clone, Copy, PartialEq)]
pub enum Toss {
    HeadsBelowHalf,
    TailsUpToHalf,
}

pub struct CoinflipRules {
    /// The first is the default.
    pub modes: &'static [Mode],
    pub toss: Toss,
    /// The flips of a bet that does not say, in the modes that have more than one.
    pub usual_flips: u64,
    pub most_progressive_flips: u64,
    pub most_target_flips: u64,
}

pub struct Coinflip {
    pub toss: Toss,
    pub mode: Mode,
    pub flips: u64,
    /// A side for each flip. It is empty if the bet does not say, and in Target mode.
    pub guesses: Vec<Side>,
    /// In Target mode, the bet wins if at least so many flips show this side.
    pub target: Option<(u64, Side)>,
    /// The values of the first flips, or of all.
    pub claim: Option<Vec<u64>>,
}

impl Wager for Coinflip {
    fn words(&self) -> usize {
        self.flips as usize
    }

    fn draw(&self, draws: &mut Draws) {
        for _ in 0..self.flips {
            if self.toss == Toss::HeadsBelowHalf {
                draws.below(2);
            } else {
                let number = u64::from(draws.next_word() > 1 << 31);
                draws.push(DrawStep { operation: Operation::Half, n: 2, number }, 1 - number);
            }
        }
    }

    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        let (claimed, moves) = (self.claim.as_ref()?, self.guesses.len());
        let comparison = Comparison::of_start(claimed, values, (identity, 2));
        Some(comparison.enough_for(moves, self.mode == Mode::Progressive && claimed.len() >= moves))
    }

    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        if let Some((least, side)) = self.target {
            let ways: u128 = (least..=self.flips).map(|count| choose(self.flips, count)).sum();
            let count = values.iter().filter(|&&flip| flip == side as u64).count() as u64;
            return Some(Settlement::fair(
                count >= least,
                Ratio::new(ways as u64, 1 << self.flips),
            ));
        }
        if self.mode == Mode::Classic {
            let won = *self.guesses.first()? as u64 == values[0];
            return Some(Settlement::fair(won, Ratio::new(1, 2)));
        }
        let is_wrong = |flip: usize| self.guesses[flip] as u64 != values[flip];
        Settlement::climb(vec![(1, 2); self.words()], self.guesses.len(), is_wrong)
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        padded(self.claim.as_ref()?, self.words())
    }
}
