//! What an operator says about one of its games, and what we have to assume.

use crate::codes::{Assumption, Basis};
use crate::mechanics::Rules;

/// One game at one operator. Each rule's basis stands here and nowhere else. A basis says how sure
/// a difference is, and never changes what is computed.
pub struct Spec {
    #[doc(hidden)]
    pub rules: Rules,
    #[doc(hidden)]
    pub edge: Edge,
    #[doc(hidden)]
    pub assumed: Assumed,
}

/// The house edge.
#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    /// This percentage comes off a fair prize.
    Percent(u64),
    /// The same, and what is left is rounded half up to hundredths.
    Rounded(u64),
    /// The same on the screen, but it may be paid unrounded.
    RoundedOrNot(u64),
    Unknown,
    /// It is part of a pay table, so an edge that a bet gives changes nothing.
    BuiltIn,
}

impl Edge {
    pub fn percent(self) -> Option<u64> {
        match self {
            Edge::Percent(percent) | Edge::Rounded(percent) | Edge::RoundedOrNot(percent) => {
                Some(percent)
            }
            Edge::Unknown | Edge::BuiltIn => None,
        }
    }
}

/// The questions that a game's rules answer. An operator may leave any of them unpublished.
#[derive(Clone, Copy, PartialEq)]
pub enum RulePart {
    /// What do these seeds give?
    Result,
    /// Did this play win?
    Winner,
    /// How much does the win pay?
    Amount,
}

/// The parts of a game's rules that are neither published nor confirmed by real bets.
#[derive(Clone, Copy)]
pub struct Assumed {
    pub result: Option<Assumption>,
    /// This counts only for the bets whose settlement needs it, such as a tie on the target.
    pub winner: Option<Assumption>,
    pub amount: Option<Assumption>,
    /// If set, a hash that is not on the chain is inconclusive.
    pub chain: Option<Assumption>,
    pub is_edge_assumed: bool,
    /// Whether we know too little of what it pays even to assume a rule.
    pub is_payout_unknown: bool,
    /// Whether real bets confirm `winner` and `amount` in the mechanic's usual cases.
    pub only_in_rare_cases: bool,
    /// Where the result's rule comes from, and the payout's, as far as they are not assumed.
    pub sources: [Basis; 2],
}

impl Assumed {
    pub const NOTHING: Assumed = Assumed {
        result: None,
        winner: None,
        amount: None,
        chain: None,
        is_edge_assumed: false,
        is_payout_unknown: false,
        only_in_rare_cases: false,
        sources: [Basis::Published; 2],
    };

    pub fn result_basis(self) -> Basis {
        self.result.map_or(self.sources[0], |_| Basis::Assumed)
    }

    pub fn payout_basis(self) -> Basis {
        self.result.or(self.winner).or(self.amount).map_or(self.sources[1], |_| Basis::Assumed)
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
