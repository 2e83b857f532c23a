//! Roulette, with a single zero.

use super::stakes::{Staked, Stakes, returned};
use super::*;

pub const POCKETS: u64 = 37;
pub const RED: [u64; 18] = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];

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

pub struct RouletteRules {
    /// The operator's names for places that no real bet confirms, each under two readings.
    pub unconfirmed_places: &'static [(&'static str, [OutsideBet; 2])],
}

impl RouletteRules {
    pub fn unconfirmed(&self, name: &str) -> Option<[OutsideBet; 2]> {
        let mut places = self.unconfirmed_places.iter();
        places.find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, readings)| readings)
    }
}

/// Each stake, with the numbers that it covers.
pub type Bets = [Staked<Vec<u64>>];

pub struct Roulette {
    pub bets: Vec<Staked<Vec<u64>>>,
    /// If a place's name is unconfirmed: the same stakes under its second reading.
    pub second_reading: Option<Vec<Staked<Vec<u64>>>>,
    /// The pocket.
    pub claim: Option<u64>,
}

fn returned_at(bets: &Bets, pocket: u64) -> Ratio {
    returned(bets, |numbers| {
        numbers.contains(&pocket).then(|| Ratio::new(36, numbers.len() as u64))
    })
}

impl Roulette {
    /// The reading that pays more on this pocket. Under the other, an unpaid win would look honest.
    pub fn bets_at(&self, pocket: u64) -> &Bets {
        let pays_more =
            |other: &&Bets| returned_at(other, pocket) > returned_at(&self.bets, pocket);
        self.second_reading.as_deref().filter(pays_more).unwrap_or(&self.bets)
    }
}

impl Wager for Roulette {
    fn words(&self) -> usize {
        1
    }

    fn draw(&self, draws: &mut Draws) {
        draws.below(POCKETS);
    }

    fn compare(&self, values: &[u64]) -> Option<Comparison> {
        Some(Comparison::of_value(self.claim? == values[0], values[0], 1.0 / POCKETS as f64))
    }

    fn settle(&self, values: &[u64]) -> Option<Settlement> {
        let bets = self.bets_at(values[0]);
        let stakes = (!bets.is_empty()).then(|| Stakes::of(bets))?;
        let multiplier = |pocket: u64| &returned_at(bets, pocket) / &stakes.total;
        let table: Vec<_> = (0..POCKETS).map(multiplier).collect();
        let settlement = Settlement::from_table(&table, &[1; POCKETS as usize], values[0] as usize);
        let needs_winner_rule = self.second_reading.is_some();
        Some(Settlement { stakes: Some(Box::new(stakes)), needs_winner_rule, ..settlement })
    }

    fn values_claimed(&self) -> Option<Vec<u64>> {
        Some(vec![self.claim?])
    }
}
