//! What an operator says about one of its games, and what we have to assume.

use super::Operator;
use crate::base::basis::Assumption;
use crate::base::key::Key;
use crate::mechanics::{RulePart, Rules};

/// One game at one operator. Each rule's basis stands here and nowhere else.
pub(crate) struct Spec {
    pub operator: &'static Operator,
    pub name: &'static str,
    /// Other names that people give it: folded, with spaces between.
    pub other_names: &'static str,
    pub rules: Rules,
    pub assumed: Assumed,
    pub edge: Edge,
    pub example: Example,
}

/// A bet to try, as a form holds it.
pub(crate) struct Example {
    /// The server seed and the client seed. `None` for a game on a chain.
    pub seeds: Option<[&'static str; 2]>,
    pub fields: &'static [(Key, &'static str)],
}

/// The parts of a game's rules that the operator has not published.
#[derive(Clone, Copy)]
pub(crate) struct Assumed {
    pub result: Option<Assumption>,
    /// This counts only for the bets whose settlement needs it, such as a tie on the target.
    pub winner: Option<Assumption>,
    pub amount: Option<Assumption>,
}

impl Assumed {
    pub const NOTHING: Assumed = Assumed { result: None, winner: None, amount: None };

    pub const fn result(self, rule: Assumption) -> Self {
        Assumed { result: Some(rule), ..self }
    }

    pub const fn winner(self, rule: Assumption) -> Self {
        Assumed { winner: Some(rule), ..self }
    }

    pub const fn amount(self, rule: Assumption) -> Self {
        Assumed { amount: Some(rule), ..self }
    }

    /// The assumption that something resting on this part depends on. All rests on the result.
    pub fn behind(self, part: RulePart) -> Option<Assumption> {
        self.result.or(match part {
            RulePart::Result => None,
            RulePart::Winner => self.winner,
            RulePart::Amount => self.amount,
        })
    }
}

/// A game's house edge, as a percentage.
#[derive(Clone, Copy)]
pub(crate) enum Edge {
    Published(u64),
    Assumed(u64),
    Unknown,
    /// It is part of a pay table, so an edge that a bet gives changes nothing.
    BuiltIn,
}

impl Edge {
    pub fn percent(self) -> Option<u64> {
        match self {
            Edge::Published(percent) | Edge::Assumed(percent) => Some(percent),
            Edge::Unknown | Edge::BuiltIn => None,
        }
    }
}
