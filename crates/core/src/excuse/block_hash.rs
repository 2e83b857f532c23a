//! A round's result that differs, and may be salted with another block hash than we took.

use rules::Check;

use super::readings::compare;
use super::{Excuse, Ruling};
use crate::base::{Form, Hint, HintCode, Key};
use crate::operators::chain::{ChainInfo, chains};
use crate::read::bet::{Seeding, StatedBet};

pub(super) fn excuse(ruling: &mut Ruling, stated: &StatedBet) {
    let Seeding::Round(round) = &stated.seeding else { return };
    if round.has_hearsay_block_hash() && ruling.checks().differ() {
        ruling.doubt_result(Excuse::UnconfirmedBlockHash);
        ruling.doubt_payout(Excuse::UnconfirmedBlockHash);
    }
    // A hash that is on the chain is of no other, and a walk names one that it has met elsewhere.
    let is_placed = round.is_by_number
        || ruling.commitment == Check::Pass
        || ruling.hints().iter().any(|hint| hint.code == HintCode::WrongChain);
    if is_placed || !ruling.claim_differs() || round.overrides().contains(&Key::BlockHash) {
        return;
    }
    let fitting = |other: &ChainInfo| {
        let values = stated.wager.values(&round.formula.words(
            &round.link,
            other.block_hash,
            stated.wager.words(),
        ));
        let claim = compare(&*stated.wager, &values).filter(|claim| claim.agrees)?;
        let (chain, fix) = (Some(other.id), Some(Form::of(Key::Chain, other.id)));
        let hint = Hint::about(HintCode::OtherBlockHash, Key::Chain);
        Some(Hint { chain, fix, chance: Some(claim.chance), ..hint })
    };
    if let Some(hint) = chains().iter().filter(|it| it.game == stated.game).find_map(fitting) {
        ruling.remark(hint);
    }
}
