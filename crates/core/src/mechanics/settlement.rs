//! What a replayed bet came to, before the house edge.

use super::stakes::Stakes;
use crate::base::exact::Ratio;
use crate::base::macros::{apply, code};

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

/// Every way that the bet could have ended. It gives a report's ladder and a history's luck.
pub(crate) enum Odds {
    /// It pays its prize with its chance, or nothing.
    AllOrNothing,
    /// A `(favourable, possible)` chance for each step, with a cash-out after any.
    Ladder(Vec<(u64, u64)>),
    /// A `(multiplier, chance)` for each entry, and the entry that came up.
    Table(Vec<(f64, f64)>, usize),
    /// It depends on how the player would have played other cards.
    Unknown,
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
    /// Whether a rule beyond the result's own, such as one for ties, decided if this bet won.
    pub needs_winner_rule: bool,
    /// Whether the operator's real bets confirm this very payout, so that nothing in it is assumed.
    pub is_confirmed: bool,
    pub stakes: Option<Box<Stakes>>,
    /// For a game whose result is itself a multiplier: that result, in hundredths, in each form
    /// that a site may show it in.
    pub shown_results: Vec<u64>,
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
            needs_winner_rule: false,
            is_confirmed: false,
            stakes: None,
            shown_results: Vec::new(),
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

    /// A climb of `moves` steps up a ladder of `chances`, where `loses(i)` says that step `i` loses.
    /// `None` if no move was made.
    pub fn climb(
        chances: impl FnOnce() -> Vec<(u64, u64)>,
        moves: usize,
        loses: impl Fn(usize) -> bool,
    ) -> Option<Self> {
        let chances = (moves > 0).then(chances)?;
        let lost_at = (0..moves).find(|&step| loses(step));
        let played = lost_at.map_or(moves, |step| step + 1);
        let fair = Settlement::fair(lost_at.is_none(), Ratio::product(&chances[..played]));
        let settlement = Settlement { step: Some(played), odds: Odds::Ladder(chances), ..fair };
        Some(if played < moves { settlement.impossible_at(played + 1) } else { settlement })
    }

    pub fn impossible_at(self, step: usize) -> Self {
        Settlement { outcome: Outcome::Impossible, step: Some(step), ..self }
    }

    pub fn confirmed_if(self, is_confirmed: bool) -> Self {
        Settlement { is_confirmed, ..self }
    }

    pub fn needing_winner_rule(self, needs_winner_rule: bool) -> Self {
        Settlement { needs_winner_rule, ..self }
    }
}
