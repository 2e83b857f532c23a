//! Other readings of a rule that the operator may really use. A difference that one explains is
//! inconclusive.

use rules::mechanics::chicken::Chicken;
use rules::mechanics::limbo::{Limbo, LimboRules, WordWidth};
use rules::wager::Wager;

use super::{Excuse, Ruling, as_mechanic, weigh};
use crate::operators::walk_report::WalkReport;
use crate::read::bet::StatedBet;

fn rival_of(wager: &dyn Wager) -> Option<(Excuse, Box<dyn Wager>)> {
    if let Some(&limbo) = as_mechanic::<Limbo>(wager) {
        let (excuse, width) = match limbo.rules.width {
            // One casino prints this formula, and runs the narrower one.
            WordWidth::Whole => (Excuse::NarrowerWord, WordWidth::Top24Bits),
            _ => (Excuse::OlderFormula, WordWidth::EightDecimals),
        };
        return Some((
            excuse,
            Box::new(Limbo { rules: LimboRules { width, ..limbo.rules }, ..limbo }),
        ));
    }
    // A record names the last lane entered. It is read as counting from 0, and may count from 1.
    let &chicken = as_mechanic::<Chicken>(wager).filter(|chicken| chicken.entered > 1)?;
    Some((Excuse::LaneFromOne, Box::new(Chicken { entered: chicken.entered - 1, ..chicken })))
}

pub(super) fn excuse(
    ruling: &mut Ruling,
    stated: &StatedBet,
    words: &[u32],
    walk: Option<&WalkReport>,
) {
    let differs = |it: &Ruling| (it.claim_differs(), it.payment_check().differs());
    let (result, payout) = differs(ruling);
    let Some((excuse, rival)) = (result || payout).then(|| rival_of(&*stated.wager)).flatten()
    else {
        return;
    };
    let Ok((false, still_short)) = weigh(stated, &*rival, words, walk).map(|it| differs(&it))
    else {
        return;
    };
    if result {
        ruling.doubt_result(excuse);
    }
    if payout && !still_short {
        ruling.doubt_payout(excuse);
    }
}
