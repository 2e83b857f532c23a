//! Makes the three checks on one bet.

use super::commitment::{check_round, check_seed};
use super::{Check, Checks, Missing, Priced, Verdict, WalkReport};
use crate::base::basis::Assumption;
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::hint::Hint;
use crate::base::key::Key;
use crate::base::value::Value;
use crate::mechanics::comparison::{Agreement, Comparison};
use crate::operators::Edge;
use crate::read::bet::{Bet, Origin};

/// The checks on a bet, with all that a report or an audit needs to say about them.
pub(crate) struct Judgement {
    /// What the bet's words gave.
    pub values: Vec<u64>,
    pub checks: Checks,
    pub missing: Vec<Missing>,
    pub hints: Vec<Hint>,
    /// `None` if no result is claimed.
    pub comparison: Option<Comparison>,
    /// `None` if no play is given.
    pub priced: Option<Priced>,
}

impl Judgement {
    /// `walk` is the commitment check of a chain's round, if one was made.
    pub fn of(bet: &Bet, words: &[u32], walk: Option<&WalkReport>) -> Result<Self> {
        let values = bet.generator().values(words);
        let comparison = bet.wager.compare(&values);
        if let Some(overlong) = comparison.as_ref().filter(|claim| claim.compared > claim.total) {
            let error = Error::new(ErrorCode::TooMany, Key::Claimed.path());
            return Err(error.with_got(&overlong.claimed.to_string()).with_max(overlong.total));
        }
        let priced =
            bet.wager.settle(&values).map(|settled| Priced::new(bet, settled)).transpose()?;

        let (mut missing, mut hints) = (Vec::new(), Vec::new());
        let commitment = match &bet.origin {
            Origin::Seeds { pair, .. } => check_seed(pair, &mut missing, &mut hints),
            Origin::Round(round) => check_round(round, walk, &mut missing, &mut hints),
        };
        let checks = Checks { commitment, result: Check::Unchecked, payout: Check::Unchecked };
        let mut judgement = Judgement { values, checks, missing, hints, comparison, priced };
        if !judgement.is_unrevealed() {
            judgement.check_result(bet);
            judgement.check_payout(bet);
        }
        Ok(judgement)
    }

    pub fn is_unrevealed(&self) -> bool {
        self.missing.contains(&Missing::ServerSeed)
    }

    fn check_result(&mut self, bet: &Bet) {
        self.hints.extend(bet.generator().remark(&self.values).map(Hint::new));
        let Some(comparison) = &self.comparison else { return self.missing.push(Missing::Claimed) };
        self.checks.result = match comparison.agreement {
            Agreement::Agrees => Check::Pass,
            Agreement::Differs => Check::of_difference(bet.game.spec().assumed.result),
            Agreement::Doubtful => Check::Inconclusive,
        };
        if comparison.agrees() && !comparison.enough {
            self.missing.push(Missing::WholeClaim);
        }
        self.hints.extend(comparison.hint.map(Hint::new));
    }

    fn check_payout(&mut self, bet: &Bet) {
        match &self.priced {
            Some(priced) => {
                self.checks.payout = priced.check;
                self.missing.extend(priced.missing);
            }
            None if bet.money.claims_payout() => self.missing.push(Missing::Play),
            None => {}
        }
        if contradicts_published_edge(bet) {
            self.missing.push(Missing::PublishedEdge);
        }
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.checks, &self.missing)
    }

    pub fn result(&self, bet: &Bet) -> Value {
        bet.generator().result(&self.values)
    }

    /// The unpublished rules that the result and the payout rest on.
    pub fn assumptions(&self, bet: &Bet) -> impl Iterator<Item = Assumption> + use<> {
        let payout = self.priced.as_ref().map_or([None; 2], Priced::assumptions);
        bet.game.spec().assumed.result.into_iter().chain(payout.into_iter().flatten())
    }
}

/// Whether the bet gives a house edge that is used in place of the game's own.
fn overrides_edge(bet: &Bet) -> bool {
    let own = bet.game.spec().edge;
    let differs = |given: Option<u128>| own.percent().is_none_or(|own| given != Some(own.into()));
    !matches!(own, Edge::BuiltIn) && bet.money.edge.is_some_and(|edge| differs(edge.in_units(0)))
}

pub(super) fn contradicts_published_edge(bet: &Bet) -> bool {
    matches!(bet.game.spec().edge, Edge::Published(_)) && overrides_edge(bet)
}

/// The fields by which a bet replaces one of the game's own rules.
pub(crate) fn overrides(bet: &Bet) -> Vec<Key> {
    let mut keys = match &bet.origin {
        Origin::Round(round) => round.overrides(),
        Origin::Seeds { .. } => Vec::new(),
    };
    keys.extend(bet.wager.overridden());
    keys.extend(overrides_edge(bet).then_some(Key::Edge));
    keys
}
