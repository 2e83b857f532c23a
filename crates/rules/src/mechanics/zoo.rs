//! Zoo: three animals, from the first words of a chain's round.

use super::*;

pub const ANIMALS: usize = 3;

choice! {
    /// As a value, each is its place in this list.
    Animal { Lion "lion", Cheetah "cheetah", Elephant "elephant", Crocodile "crocodile", Rhino "rhino", Penguin "penguin" }
}

#[derive(Clone, Copy)]
pub struct ZooRules {
    /// How many remainders name each animal, from remainder 0 up.
    pub shares: [u64; 6],
}

pub struct Zoo {
    pub rules: ZooRules,
    pub claim: Option<Vec<u64>>,
}

impl Wager for Zoo {
    fn words(&self) -> usize {
        ANIMALS
    }

    fn draw(&self, draws: &mut Draws) {
        let shares = (0..).zip(self.rules.shares);
        let animals =
            Vec::from_iter(shares.flat_map(|(animal, share)| vec![animal; share as usize]));
        for _ in 0..ANIMALS {
            let n = animals.len() as u64;
            let number = u64::from(draws.next_word()) % n;
            draws.push(
                DrawStep { operation: Operation::Remainder, n, number },
                animals[number as usize],
            );
        }
    }

    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        let shares = self.rules.shares.map(|share| share as f64);
        let chance = |_, animal| shares[animal as usize] / shares.iter().sum::<f64>();
        Some(Comparison::of_uneven(self.claim.as_ref()?, values, chance))
    }

    fn settle(&self, _: &[u64]) -> Option<Settlement> {
        None
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        padded(self.claim.as_ref()?, ANIMALS)
    }
}
