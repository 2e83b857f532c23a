//! What an operator says about one of its games, and what we have to assume.

use super::Operator;
use crate::base::basis::{Assumption, Basis};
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
    /// What it takes to say that a hash is not of the round stated.
    pub chain: Option<Assumption>,
    /// Where the result's rule comes from, and the payout's, as far as they are not assumed.
    pub sources: [Basis; 2],
}

impl Assumed {
    pub const NOTHING: Assumed = Assumed {
        result: None,
        winner: None,
        amount: None,
        chain: None,
        sources: [Basis::Published; 2],
    };

    pub const fn result(self, rule: Assumption) -> Self {
        Assumed { result: Some(rule), ..self }
    }

    pub const fn winner(self, rule: Assumption) -> Self {
        Assumed { winner: Some(rule), ..self }
    }

    pub const fn amount(self, rule: Assumption) -> Self {
        Assumed { amount: Some(rule), ..self }
    }

    pub const fn chain(self, rule: Assumption) -> Self {
        Assumed { chain: Some(rule), ..self }
    }

    pub const fn result_confirmed(self) -> Self {
        Assumed { sources: [Basis::Confirmed, self.sources[1]], ..self }
    }

    pub const fn payout_confirmed(self) -> Self {
        Assumed { sources: [self.sources[0], Basis::Confirmed], ..self }
    }

    pub fn result_basis(self) -> Basis {
        if self.result.is_some() { Basis::Assumed } else { self.sources[0] }
    }

    pub fn payout_basis(self) -> Basis {
        if self.result.or(self.winner).or(self.amount).is_some() {
            Basis::Assumed
        } else {
            self.sources[1]
        }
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
    /// The operator states it, or its real bets show it.
    Published(u64),
    /// The same, and what it leaves of a prize is rounded half up to hundredths.
    Rounded(u64),
    Assumed(u64),
    Unknown,
    /// It is part of a pay table, so an edge that a bet gives changes nothing.
    BuiltIn,
}

impl Edge {
    pub fn percent(self) -> Option<u64> {
        match self {
            Edge::Published(percent) | Edge::Rounded(percent) | Edge::Assumed(percent) => {
                Some(percent)
            }
            Edge::Unknown | Edge::BuiltIn => None,
        }
    }
}
