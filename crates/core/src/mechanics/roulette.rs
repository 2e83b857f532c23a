//! Roulette, with a single zero.

use super::prelude::*;
use super::stakes::{Staked, Stakes, returned};

pub(crate) const POCKETS: u64 = 37;
const RED: [u64; 18] = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];

choice! {
    /// A place on the table that covers many numbers, and never the zero.
    OutsideBet {
        Red "red",
        Black "black",
        Odd "odd",
        Even "even",
        Low "low",
        High "high",
        Dozen1 "dozen1",
        Dozen2 "dozen2",
        Dozen3 "dozen3",
        Column1 "column1",
        Column2 "column2",
        Column3 "column3",
    }
}

impl OutsideBet {
    pub fn numbers(self) -> Vec<u64> {
        let covers = |number: &u64| match self {
            OutsideBet::Red => RED.contains(number),
            OutsideBet::Black => !RED.contains(number),
            OutsideBet::Odd => number % 2 == 1,
            OutsideBet::Even => number.is_multiple_of(2),
            OutsideBet::Low => (1..=18).contains(number),
            OutsideBet::High => (19..=36).contains(number),
            OutsideBet::Dozen1 => (1..=12).contains(number),
            OutsideBet::Dozen2 => (13..=24).contains(number),
            OutsideBet::Dozen3 => (25..=36).contains(number),
            OutsideBet::Column1 => number % 3 == 1,
            OutsideBet::Column2 => number % 3 == 2,
            OutsideBet::Column3 => number.is_multiple_of(3),
        };
        (1..POCKETS).filter(covers).collect()
    }
}

/// One stake on the table.
#[apply(data)]
pub struct RouletteBet {
    /// The numbers that it covers, rising.
    pub numbers: Vec<u64>,
    /// The sum.
    pub stake: String,
}

/// The Roulette wheel and table.
#[apply(data)]
pub struct RouletteBoard {
    /// The winning number.
    pub pocket: u64,
    /// The red numbers.
    pub red: Vec<u64>,
    /// The numbers that the player's bets cover.
    pub covered: Vec<u64>,
    /// The player's bets, in the order given.
    pub bets: Vec<RouletteBet>,
}

#[derive(Clone, Copy)]
pub(crate) struct Roulette;

impl Roulette {
    pub fn measure(self) -> Measure {
        Measure::uniform(MeasureKind::Pocket, 0, POCKETS)
    }
}

impl Generator for Roulette {
    fn words(&self) -> usize {
        1
    }

    fn draw(&self, draws: &mut Draws) {
        draws.below(POCKETS);
    }

    fn result(&self, values: &[u64]) -> Value {
        values[0].into()
    }
}

impl Mechanic for Roulette {
    /// Each stake, with the numbers that it covers.
    type Play = Vec<Staked<Vec<u64>>>;
    /// The pocket.
    type Claim = u64;

    fn drawing(&self, values: &[u64], bets: &Self::Play) -> Drawing {
        let is_covered = |pocket: &u64| bets.iter().any(|bet| bet.on.contains(pocket));
        let covered = (0..POCKETS).filter(is_covered).collect();
        let drawn = |bet: &Staked<Vec<u64>>| RouletteBet {
            numbers: (0..POCKETS).filter(|pocket| bet.on.contains(pocket)).collect(),
            stake: bet.sum.to_text(),
        };
        let bets = bets.iter().map(drawn).collect();
        Drawing::Roulette(RouletteBoard { pocket: values[0], red: RED.to_vec(), covered, bets })
    }

    fn compare(&self, values: &[u64], &pocket: &u64, _: &Self::Play) -> Comparison {
        Comparison::of_number(pocket, values[0], 1.0 / POCKETS as f64, identity)
    }

    fn values_shown(&self, &pocket: &u64, _: &Self::Play) -> Option<Vec<u64>> {
        Some(vec![pocket])
    }

    fn settle(&self, values: &[u64], bets: &Self::Play) -> Option<Settlement> {
        let stakes = (!bets.is_empty()).then(|| Stakes::of(bets))?;
        let multiplier = |pocket: u64| {
            let returns = |numbers: &Vec<u64>| {
                numbers.contains(&pocket).then(|| Ratio::new(36, numbers.len() as u64))
            };
            &returned(bets, returns) / &stakes.total
        };
        let table: Vec<_> = (0..POCKETS).map(multiplier).collect();
        let settlement = Settlement::from_table(&table, &[1; POCKETS as usize], values[0] as usize);
        Some(Settlement { stakes: Some(Box::new(stakes)), ..settlement })
    }
}
