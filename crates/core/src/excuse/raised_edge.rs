//! A casino's record that names a higher house edge than the game's. The casino does not set its
//! own rules, but it may have changed them for everyone, so the bet is inconclusive.

use rules::Money;
use rules::exact::Ratio;
use rules::judge::MAX_USUAL_EDGE;
use rules::spec::Edge;

use super::{Excuse, Ruling, weigh};
use crate::base::{Hint, HintCode, Key, Result};
use crate::operators::walk_report::WalkReport;
use crate::read::bet::StatedBet;

pub(super) fn excuse(
    ruling: &mut Ruling,
    stated: &StatedBet,
    words: &[u32],
    walk: Option<&WalkReport>,
) -> Result<()> {
    let own = stated.game.spec().edge;
    let usual = own.percent().unwrap_or(MAX_USUAL_EDGE);
    let named = stated.money.edge.filter(|_| stated.is_casino_record() && own != Edge::BuiltIn);
    let Some(named) = named.map(|edge| edge.ratio()).filter(|edge| *edge > Ratio::whole(usual))
    else {
        return Ok(());
    };
    let fits_named_edge = !ruling.payment_check().differs();
    // Judged by the game's own edge, what is owed is the sum between the two.
    let money = Money { edge: None, ..stated.money.clone() };
    *ruling = weigh(&StatedBet { money, ..stated.clone() }, &*stated.wager, words, walk)?;
    if fits_named_edge {
        ruling.doubt_payout(Excuse::RecordsEdge);
    }
    ruling.withhold_payout();
    let edges = Some(Box::new([named.decimal_text(), usual.to_string()]));
    ruling.remark(Hint { edges, ..Hint::about(HintCode::EdgeRaised, Key::Edge) });
    Ok(())
}
