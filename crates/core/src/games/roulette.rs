//! Roulette: the claim is the pocket, and the play the stakes on the table.

use std::cell::Cell;

use rules::mechanics::roulette::{OutsideBet, POCKETS, RED, Roulette, RouletteRules};
use rules::mechanics::stakes::Staked;

use super::prelude::*;
use super::stakes::read_bets;
use crate::base::list_text;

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

/// The numbers that a stake covers. In JSON they are a list. In text they are the name of an
/// outside bet, or numbers and ranges joined by `+`.
fn read_numbers(place: Entry) -> Result<Vec<u64>> {
    let Input::Text(text) = place.input else {
        let numbers = place.distinct_numbers(POCKETS as usize, 0..=POCKETS - 1)?;
        return if numbers.is_empty() { Err(place.error(ErrorCode::NotBet)) } else { Ok(numbers) };
    };
    if text.starts_with(char::is_alphabetic) {
        return place.choice().map(OutsideBet::numbers);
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

/// Players name a split or a corner by its first and last numbers, as in `20-23`. Read as a range,
/// that covers numbers which no one chip can. Gives the bet as it was probably meant.
fn as_split_or_corner(bet: &str) -> Option<String> {
    let (place, stake) = bet.split_once([':', '：'])?;
    let (first, last) = place.split_once('-')?;
    let (first, last): (u8, u8) = (first.parse().ok()?, last.parse().ok()?);
    match last.checked_sub(first)? {
        3 if first > 0 => Some(format!("{first}+{last}:{stake}")),
        4 if first % 3 != 0 => Some(format!("{first}+{}+{}+{last}:{stake}", first + 1, last - 1)),
        _ => None,
    }
}

impl Notation for RouletteRules {
    fn fields(&self) -> Vec<Field> {
        vec![
            Field::whole(Key::Claimed, 0..=POCKETS - 1),
            Field::words(Key::Bets, OutsideBet::NAMES),
        ]
    }

    fn read(&self, fields: &Fields) -> Result<Arc<dyn Shown>> {
        let has_unconfirmed = Cell::new(false);
        let under = |reading: usize| {
            read_bets(fields, "numbers", |place| {
                let name = if let Input::Text(name) = place.input { name } else { "" };
                let Some(readings) = self.unconfirmed(name) else { return read_numbers(place) };
                has_unconfirmed.set(true);
                Ok(readings[reading].numbers())
            })
        };
        Ok(Arc::new(Roulette {
            bets: under(0)?,
            second_reading: has_unconfirmed.get().then(|| under(1)).transpose()?,
            claim: fields.optional(Key::Claimed, |claim| claim.whole(0..=POCKETS - 1))?,
        }))
    }

    fn slips(&self, fields: &Fields) -> Vec<Hint> {
        self.remarks(fields)
    }

    fn remarks(&self, fields: &Fields) -> Vec<Hint> {
        let text = fields.get(Key::Bets).and_then(|bets| bets.text().ok()).unwrap_or_default();
        let bets = || list_text::items(text);
        if bets().all(|bet| as_split_or_corner(bet).is_none()) {
            return Vec::new();
        }
        let meant = bets().map(|bet| as_split_or_corner(bet).unwrap_or_else(|| bet.to_owned()));
        vec![Hint::fixing(HintCode::RangeOfNumbers, Key::Bets, Vec::from_iter(meant).join(" "))]
    }
}

impl Shown for Roulette {
    fn result(&self, values: &[u64]) -> Value {
        self.name(values[0])
    }

    fn claimed(&self) -> Option<Value> {
        self.claim.map(Value::from)
    }

    fn drawing(&self, values: &[u64]) -> Drawing {
        let bets = self.bets_at(values[0]);
        let is_covered = |pocket: &u64| bets.iter().any(|bet| bet.on.contains(pocket));
        let covered = (0..POCKETS).filter(is_covered).collect();
        let drawn = |bet: &Staked<Vec<u64>>| RouletteBet {
            numbers: (0..POCKETS).filter(|pocket| bet.on.contains(pocket)).collect(),
            stake: bet.sum.value.to_text(),
        };
        let bets = bets.iter().map(drawn).collect();
        Drawing::Roulette(RouletteBoard { pocket: values[0], red: RED.to_vec(), covered, bets })
    }

    fn measure(&self, _: &Fields) -> Result<Measure> {
        Ok(Measure::uniform(MeasureKind::Pocket, 0, POCKETS))
    }
}
