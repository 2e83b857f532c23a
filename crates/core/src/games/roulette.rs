//! Roulette, with a single zero.

use super::prelude::*;
use super::stakes::read_bets;
use crate::exact::Decimal;

const POCKETS: u64 = 37;
const RED: [u64; 18] = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];
const GROUPS: &[&str] = &[
    "red", "black", "odd", "even", "low", "high", "dozen1", "dozen2", "dozen3", "column1",
    "column2", "column3",
];

pub(super) static SPEC: Spec = Spec {
    name: "Roulette",
    assumption: None,
    payout_assumption: Some(Assumption::StandardOdds),
    edge: Edge::BuiltIn,
    fields: &[Field::whole(Key::Claimed, 0, POCKETS - 1), Field::words(Key::Bets, GROUPS)],
    filters: WHOLE_RANGE,
    example: "nonce=1&claimed=15",
    read: |_| Ok(Box::new(Roulette)),
};

/// The Roulette wheel and table.
#[apply(data)]
pub struct RouletteBoard {
    /// The winning number.
    pub pocket: u64,
    /// The red numbers.
    pub red: Vec<u64>,
    /// The numbers that the player's bets cover.
    pub covered: Vec<u64>,
}

struct Roulette;

fn is_in_group(group: usize, number: u64) -> bool {
    let group = group as u64;
    match group {
        0 | 1 => RED.contains(&number) == (group == 0),
        2 | 3 => number % 2 != group % 2,
        4 | 5 => (number - 1) / 18 == group - 4,
        6..=8 => (number - 1) / 12 == group - 6,
        _ => (number - 1) % 3 == group - 9,
    }
}

/// A list in JSON; in text a group's name, or numbers and ranges joined by `+`.
fn read_numbers(place: Entry) -> Result<Vec<u64>> {
    let Input::Text(text) = place.input else {
        let numbers = distinct_numbers(place, POCKETS as usize, 0..=POCKETS - 1)?;
        return if numbers.is_empty() { Err(place.error(ErrorCode::NotBet)) } else { Ok(numbers) };
    };
    if text.starts_with(char::is_alphabetic) {
        let group = place.choice(GROUPS)?;
        return Ok((1..POCKETS).filter(|&number| is_in_group(group, number)).collect());
    }
    let mut numbers = Vec::new();
    for part in text.split('+') {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        let first = place.part(Input::Text(first)).whole(0..=POCKETS - 1)?;
        for number in first..=place.part(Input::Text(last)).whole(first..=POCKETS - 1)? {
            if numbers.contains(&number) {
                return Err(place.error(ErrorCode::RepeatedValue));
            }
            numbers.push(number);
        }
    }
    Ok(numbers)
}

fn read_table(fields: &Fields) -> Result<Vec<(Vec<u64>, Decimal)>> {
    let bets = read_bets(fields, "numbers")?.into_iter();
    bets.map(|(place, stake)| Ok((read_numbers(place)?, stake))).collect()
}

impl Rules for Roulette {
    fn words(&self) -> usize {
        1
    }

    fn draw(&self, draws: &mut Draws) {
        draws.below(POCKETS);
    }

    fn result(&self, values: &[u64]) -> Value {
        values[0].into()
    }

    fn drawing(&self, values: &[u64], fields: &Fields) -> Result<Drawing> {
        let bets = read_table(fields)?;
        let covered = (0..POCKETS).filter(|n| bets.iter().any(|(numbers, _)| numbers.contains(n)));
        Ok(Drawing::Roulette(RouletteBoard {
            pocket: values[0],
            red: RED.to_vec(),
            covered: covered.collect(),
        }))
    }

    fn compare(&self, values: &[u64], claim: Entry, _: Option<&Settlement>) -> Result<Comparison> {
        Comparison::of_number(claim, values[0], POCKETS)
    }

    fn settle(&self, values: &[u64], fields: &Fields) -> Result<Option<Settlement>> {
        let bets = read_table(fields)?;
        if bets.is_empty() {
            return Ok(None);
        }
        let stakes = Stakes::of(&bets.iter().map(|&(_, stake)| stake).collect::<Vec<_>>());
        let mut table = vec![Ratio::whole(0); POCKETS as usize];
        for (numbers, stake) in &bets {
            let pays = &(&stake.ratio() / &stakes.total) * &Ratio::new(36, numbers.len() as u64);
            numbers
                .iter()
                .for_each(|&number| table[number as usize] = &table[number as usize] + &pays);
        }
        let settlement = Settlement::from_table(&table, &[1; POCKETS as usize], values[0] as usize);
        Ok(Some(Settlement { stakes: Some(stakes), ..settlement }))
    }

    fn measure(&self, _: &Fields) -> Result<Option<Measure>> {
        Ok(Some(Measure::uniform(MeasureKind::Pocket, 0, POCKETS)))
    }
}
