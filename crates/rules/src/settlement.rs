//! What a replayed bet came to, and what it is due once the house edge is taken off.

use crate::codes::Outcome;
use crate::exact::{Decimal, Ratio};
use crate::mechanics::stakes::Stakes;
use crate::spec::Edge;

/// Every way that the bet could have ended.
pub enum Odds {
    /// It pays its prize with its chance, or nothing.
    AllOrNothing,
    /// A `(favourable, possible)` chance for each step, with a cash-out after any.
    Ladder(Vec<(u64, u64)>),
    /// A `(multiplier, chance)` for each entry, and the entry that came up.
    Table(Vec<(f64, f64)>, usize),
    /// It depends on choices that the player did not come to, or there are too many ways to list.
    Unknown,
}

/// How ordinary a bet is. A spec may assume a rule in the rare cases alone.
#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    Rare,
    Usual,
    /// Usual if the claim agrees and is whole, which rules out another order of drawing.
    UsualIfShown,
}

pub struct Settlement {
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
    pub case: Case,
    pub stakes: Option<Box<Stakes>>,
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
            case: Case::Rare,
            stakes: None,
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

    /// A bet that returned `prize`, of these `(multiplier, chance)` that it could have.
    pub fn among(prize: Ratio, entries: Vec<(f64, f64)>) -> Self {
        let gap = |&at: &usize| (entries[at].0 - prize.to_f64()).abs();
        let reached = (0..entries.len()).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(0);
        Settlement { odds: Odds::Table(entries, reached), ..Settlement::returning(prize) }
    }

    /// A climb whose steps may all be sent at once, so that those after a loss are no impossible moves.
    pub fn climb_at_once(
        chances: Vec<(u64, u64)>,
        moves: usize,
        loses: impl Fn(usize) -> bool,
    ) -> Option<Self> {
        let played = (0..moves).find(|&step| loses(step)).map_or(moves, |step| step + 1);
        Settlement::climb(chances, played, loses)
    }

    /// A climb of `moves` steps up a ladder of `chances`, where `loses(i)` says that step `i` loses.
    /// `None` if no move was made.
    pub fn climb(
        chances: Vec<(u64, u64)>,
        moves: usize,
        loses: impl Fn(usize) -> bool,
    ) -> Option<Self> {
        let lost_at = (0..moves).find(|&step| loses(step));
        let played = Some(lost_at.map_or(moves, |step| step + 1)).filter(|&played| played > 0)?;
        let fair = Settlement::fair(lost_at.is_none(), Ratio::product(&chances[..played]));
        let settlement = Settlement { step: Some(played), odds: Odds::Ladder(chances), ..fair };
        Some(if played < moves { settlement.impossible_at(played + 1) } else { settlement })
    }

    pub fn impossible_at(self, step: usize) -> Self {
        Settlement { outcome: Outcome::Impossible, step: Some(step), ..self }
    }

    /// Whether the moves are possible, and end the game.
    pub fn is_final(&self) -> bool {
        !matches!(self.outcome, Outcome::Unfinished | Outcome::Impossible)
    }
}

/// The house's cut of one bet.
pub struct Cut {
    /// The percentage that comes off. `None` if none does, or none is known.
    pub edge: Option<Decimal>,
    /// What that leaves of a prize.
    pub kept: Ratio,
    own: Edge,
}

impl Cut {
    /// `given` is an edge that the bet states, in place of the game's own.
    pub fn of(settlement: &Settlement, own: Edge, given: Option<Decimal>) -> Self {
        let edge = given.or(own.percent().map(Decimal::whole)).filter(|_| settlement.is_fair);
        let hundred = Ratio::whole(100);
        let kept = edge.map_or(Ratio::whole(1), |edge| &hundred.distance(&edge.ratio()) / &hundred);
        Cut { edge, kept, own }
    }

    /// What a win of this prize may be paid instead, in a game that rounds only what it shows.
    pub fn unrounded(&self, prize: &Ratio) -> Option<Ratio> {
        matches!(self.own, Edge::RoundedOrNot(_)).then(|| prize * &self.kept)
    }

    /// What a win of this prize pays.
    pub fn taken_from(&self, prize: &Ratio) -> Ratio {
        let exact = prize * &self.kept;
        match matches!(self.own, Edge::Rounded(_) | Edge::RoundedOrNot(_)) {
            true => &(&exact * &Ratio::whole(100)).nearest_whole() * &Ratio::unit(2),
            false => exact,
        }
    }
}
