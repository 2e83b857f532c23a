//! A house edge that a bet gives in place of the game's own.

use super::Missing;
use crate::base::exact::Ratio;
use crate::operators::Edge;
use crate::read::bet::{Bet, Origin};

/// No game that we know takes more than this percentage. A greater edge could make any short
/// payment agree.
pub(super) const MAX_USUAL_EDGE: u64 = 5;

/// Whether the bet gives a house edge that is used in place of the game's own.
pub(super) fn overrides_edge(bet: &Bet) -> bool {
    let own = bet.game.spec().edge;
    let differs = |given: Option<u128>| own.percent().is_none_or(|own| given != Some(own.into()));
    !matches!(own, Edge::BuiltIn) && bet.money.edge.is_some_and(|edge| differs(edge.in_units(0)))
}

pub(super) fn contradicts_published_edge(bet: &Bet) -> bool {
    matches!(bet.game.spec().edge, Edge::Published(_) | Edge::Rounded(_)) && overrides_edge(bet)
}

/// What keeps a bet with this edge from being verified.
pub(super) fn objection(bet: &Bet) -> Option<Missing> {
    if contradicts_published_edge(bet) {
        return Some(Missing::PublishedEdge);
    }
    // A custom chain is another casino's, whose edge we know nothing about.
    let is_custom = matches!(&bet.origin, Origin::Round(round) if round.chain.is_none());
    let is_high = bet.money.edge.is_some_and(|edge| edge.ratio() > Ratio::whole(MAX_USUAL_EDGE));
    (is_high && !is_custom).then_some(Missing::UsualEdge)
}
