//! What a replayed bet came to, before the house edge.

use super::Assumption;
use crate::exact::{Decimal, Ratio};
use crate::macros::{apply, code};

/// How a bet ended.
#[apply(code)]
pub enum Outcome {
    /// It won.
    Won,
    /// The stake came back.
    Push,
    /// Less than the stake came back.
    PartReturned,
    /// Nothing came back.
    Lost,
    /// The moves given do not end the game.
    Unfinished,
    /// These seeds do not allow the moves given.
    Impossible,
}

/// What the bet could have come to. Ladders and the luck of a history are drawn from it.
pub(crate) enum Odds {
    /// It pays its prize with its chance, or nothing.
    AllOrNothing,
    /// A `(favourable, possible)` chance for each step, with a cash-out after any.
    Steps(Vec<(u64, u64)>),
    /// A `(multiplier, chance)` for each entry, and the entry that came up.
    Table(Vec<(f64, f64)>, usize),
    /// It depends on how the player would have played other cards.
    Unknown,
}

/// The money on a table of several bets.
pub(crate) struct Stakes {
    /// Before any double, split or insurance.
    pub opening: Ratio,
    pub total: Ratio,
    /// The most decimals that a stake was written with; `None` if they are units of the amount.
    pub decimals: Option<u32>,
}

impl Stakes {
    pub fn of(stakes: &[Decimal]) -> Self {
        let total: Ratio = stakes.iter().map(|stake| stake.ratio()).sum();
        let decimals = stakes.iter().map(|stake| stake.decimals).max();
        Stakes { opening: total.clone(), total, decimals }
    }
}

pub(crate) struct Settlement {
    pub outcome: Outcome,
    /// The move that ended the game or was impossible, from 1.
    pub step: Option<usize>,
    /// The multiplier played for, or the table's entry.
    pub prize: Ratio,
    /// Whether the house edge is still to come off the prize.
    pub is_fair: bool,
    pub chance: Option<Ratio>,
    pub odds: Odds,
    /// What it rests on that this bet won or lost, beyond the result's own rule.
    pub doubt: Option<Assumption>,
    pub stakes: Option<Stakes>,
    /// The moves, where a claim must cover them.
    pub moves: Vec<u64>,
}

impl Settlement {
    /// A bet that wins with this chance, at fair odds.
    pub fn fair(won: bool, chance: Ratio) -> Self {
        Settlement { is_fair: true, ..Settlement::fixed(won, chance.inverse(), chance) }
    }

    /// A bet that wins this prize, whatever the edge.
    pub fn fixed(won: bool, prize: Ratio, chance: Ratio) -> Self {
        Settlement {
            outcome: if won { Outcome::Won } else { Outcome::Lost },
            odds: Odds::AllOrNothing,
            chance: Some(chance),
            ..Settlement::returning(prize)
        }
    }

    /// A bet that returned this multiple of its stake.
    pub fn returning(prize: Ratio) -> Self {
        let outcome = match prize.partial_cmp(&Ratio::whole(1)) {
            _ if prize.is_zero() => Outcome::Lost,
            Some(std::cmp::Ordering::Less) => Outcome::PartReturned,
            Some(std::cmp::Ordering::Equal) => Outcome::Push,
            _ => Outcome::Won,
        };
        Settlement {
            outcome,
            step: None,
            prize,
            is_fair: false,
            chance: None,
            odds: Odds::Unknown,
            doubt: None,
            stakes: None,
            moves: Vec::new(),
        }
    }

    /// A table's entry `index`, where entry `i` comes up in `ways[i]` ways.
    pub fn from_table(multipliers: &[Ratio], ways: &[u64], index: usize) -> Self {
        let all: u64 = ways.iter().sum();
        let entries = || multipliers.iter().zip(ways);
        let alike =
            entries().filter(|(other, _)| **other == multipliers[index]).map(|(_, ways)| ways);
        let table = entries().map(|(prize, &ways)| (prize.to_f64(), ways as f64 / all as f64));
        Settlement {
            chance: Some(Ratio::new(alike.sum(), all)),
            odds: Odds::Table(table.collect(), index),
            ..Settlement::returning(multipliers[index].clone())
        }
    }

    /// Moves up a ladder of `chances`, where `fails(i, move)` says that move `i` loses.
    pub fn climb(
        chances: Vec<(u64, u64)>,
        moves: Vec<u64>,
        fails: &dyn Fn(usize, u64) -> bool,
    ) -> Self {
        let lost_at = (0..moves.len()).find(|&i| fails(i, moves[i]));
        let played = lost_at.map_or(moves.len(), |i| i + 1);
        let mut settlement =
            Settlement::fair(lost_at.is_none(), Ratio::product(&chances[..played]));
        settlement.step = Some(played);
        if played < moves.len() {
            settlement = settlement.impossible_at(played + 1);
        }
        Settlement { odds: Odds::Steps(chances), moves, ..settlement }
    }

    pub fn impossible_at(self, step: usize) -> Self {
        Settlement { outcome: Outcome::Impossible, step: Some(step), ..self }
    }

    pub fn doubting(self, doubt: Option<Assumption>) -> Self {
        Settlement { doubt, ..self }
    }
}
