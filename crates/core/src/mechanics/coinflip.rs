//! Coinflip: one flip (Classic), flips until a wrong guess (Progressive), or a count (Target).

use super::prelude::*;
use super::{float_of, padded};

choice! {
    Side { Heads "heads", Tails "tails" }
}

choice! {
    Mode { Classic "classic", Progressive "progressive", Target "target" }
}

/// The coins.
#[apply(data)]
pub struct CoinflipBoard {
    /// `classic`, `progressive` or `target`.
    pub mode: &'static str,
    /// `heads` or `tails` for each flip.
    pub flips: Vec<&'static str>,
    /// The player's guesses.
    pub guesses: Vec<&'static str>,
}

pub(crate) struct CoinflipRules {
    /// The first is the default.
    pub modes: &'static [Mode],
    pub toss: Toss,
    /// The flips of a bet that does not say, in the modes that have more than one.
    pub usual_flips: u64,
    pub most_progressive_flips: u64,
    pub most_target_flips: u64,
}

/// How a word's float gives a side.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Toss {
    HeadsBelowHalf,
    TailsUpToHalf,
}

#[derive(Clone, Copy)]
pub(crate) struct Coinflip {
    pub toss: Toss,
    pub mode: Mode,
    pub flips: u64,
}

#[derive(Clone)]
pub(crate) enum CoinflipPlay {
    /// A side for each flip. It is empty if the bet does not say.
    Guesses(Vec<Side>),
    /// The bet wins if at least so many flips show this side.
    AtLeast(u64, Side),
}

impl Side {
    fn of(value: u64) -> Side {
        if value == 0 { Side::Heads } else { Side::Tails }
    }

    fn value(self) -> u64 {
        u64::from(self == Side::Tails)
    }
}

impl CoinflipPlay {
    fn guesses(&self) -> &[Side] {
        match self {
            CoinflipPlay::Guesses(guesses) => guesses,
            CoinflipPlay::AtLeast(..) => &[],
        }
    }
}

fn side_names(values: &[u64]) -> Vec<&'static str> {
    values.iter().map(|&value| Side::of(value).name()).collect()
}

impl Coinflip {
    pub fn measure(self) -> Measure {
        Measure::binomial(MeasureKind::Heads, self.flips, Side::Heads.value())
    }
}

impl Generator for Coinflip {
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

    fn formula(&self, step: DrawStep, word: u32) -> String {
        match self.toss {
            Toss::HeadsBelowHalf => format!("floor({} × 2)", float_of(word)),
            Toss::TailsUpToHalf => {
                format!("{} {} 0.5", float_of(word), ["≤", ">"][step.number as usize])
            }
        }
    }

    fn result(&self, values: &[u64]) -> Value {
        side_names(values).into()
    }

    fn label(&self, value: u64) -> String {
        Side::of(value).name().to_owned()
    }
}

impl Mechanic for Coinflip {
    type Play = CoinflipPlay;
    /// The first flips, or all.
    type Claim = Vec<Side>;

    fn drawing(&self, values: &[u64], play: &CoinflipPlay) -> Drawing {
        Drawing::Coinflip(CoinflipBoard {
            mode: self.mode.name(),
            flips: side_names(values),
            guesses: names_of(play.guesses()),
        })
    }

    fn compare(&self, values: &[u64], sides: &Self::Claim, play: &CoinflipPlay) -> Comparison {
        let claimed: Vec<_> = sides.iter().map(|side| side.value()).collect();
        let comparison =
            Comparison::of_start(&claimed, values, (identity, 2), |value| Side::of(value).name());
        let moves = play.guesses().len();
        comparison.enough_for(moves, self.mode == Mode::Progressive && claimed.len() >= moves)
    }

    fn values_shown(&self, sides: &Self::Claim, _: &Self::Play) -> Option<Vec<u64>> {
        padded(&Vec::from_iter(sides.iter().map(|side| side.value())), self.words())
    }

    fn settle(&self, values: &[u64], play: &CoinflipPlay) -> Option<Settlement> {
        match play {
            CoinflipPlay::AtLeast(least, side) => {
                let ways: u128 = (*least..=self.flips).map(|count| choose(self.flips, count)).sum();
                let count = values.iter().filter(|&&flip| flip == side.value()).count() as u64;
                Some(Settlement::fair(count >= *least, Ratio::new(ways as u64, 1 << self.flips)))
            }
            CoinflipPlay::Guesses(guesses) if self.mode == Mode::Classic => {
                Some(Settlement::fair(guesses.first()?.value() == values[0], Ratio::new(1, 2)))
            }
            CoinflipPlay::Guesses(guesses) => {
                let is_wrong = |flip: usize| guesses[flip].value() != values[flip];
                Settlement::climb(|| vec![(1, 2); self.words()], guesses.len(), is_wrong)
            }
        }
    }
}
