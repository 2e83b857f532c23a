//! Other readings of a rule that the operator may really use. A difference that one explains is
//! inconclusive.

use rules::mechanics::chicken::{Chicken, ChickenClaim, danger};
use rules::mechanics::floor_is_lava::Lava;
use rules::mechanics::limbo::{Limbo, LimboRules, WordWidth};
use rules::mechanics::picks::Picks;
use rules::stream::below;
use rules::wager::Wager;

use super::readings::{BEYOND_LUCK, compare};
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
    if let Some(picks) = as_mechanic::<Picks>(wager).filter(|it| it.rules.misprint.is_some()) {
        return Some((
            Excuse::MisprintedCard,
            Box::new(Picks { is_corrected: true, ..picks.clone() }),
        ));
    }
    // A record names the last lane entered. It is read as counting from 0, and may count from 1.
    let &chicken =
        as_mechanic::<Chicken>(wager).filter(|it| it.entered > 1 && !it.road.has_auto_mode)?;
    Some((Excuse::LaneFromOne, Box::new(Chicken { entered: chicken.entered - 1, ..chicken })))
}

/// Whether a record's car is just one lane before the true one, and may only be numbered otherwise.
fn has_car_from_zero(stated: &StatedBet, values: &[u64]) -> bool {
    let claim = as_mechanic::<Chicken>(&*stated.wager).and_then(|chicken| chicken.claim);
    stated.is_casino_record()
        && stated.game.about().operator.may_count_car_from_zero
        && matches!(claim, Some(ChickenClaim::Exactly(lanes)) if lanes + 1 == danger(values))
}

/// The two usual Fisher–Yates shuffles, each of which takes one word for a swap.
fn other_orders(words: &[u32]) -> [(Excuse, Vec<u64>); 2] {
    let count = words.len();
    let (mut from_front, mut from_back): (Vec<_>, Vec<_>) =
        (0..count as u64).map(|it| (it, it)).unzip();
    for (step, &word) in words.iter().enumerate() {
        let left = count - step;
        let drawn = below(word, left as u64) as usize;
        from_front.swap(step, step + drawn);
        from_back.swap(left - 1, drawn);
    }
    [(Excuse::SwappedFromFront, from_front), (Excuse::SwappedFromBack, from_back)]
}

/// How Floor is Lava's tiles are shuffled is our guess. A few tiles would fit another way by luck.
fn reorder(ruling: &mut Ruling, lava: &Lava, words: &[u32]) {
    let rivals = other_orders(words);
    let most = BEYOND_LUCK / rivals.len() as f64;
    let fits =
        |values: &[u64]| compare(lava, values).is_some_and(|it| it.agrees && it.chance < most);
    if let Some((excuse, values)) = rivals.into_iter().find(|(_, values)| fits(values)) {
        ruling.show_rival(excuse, values);
    }
}

pub(super) fn excuse(
    ruling: &mut Ruling,
    stated: &StatedBet,
    words: &[u32],
    walk: Option<&WalkReport>,
) {
    let differs = |it: &Ruling| (it.claim_differs(), it.payment_check().differs());
    let (result, payout) = differs(ruling);
    if let Some(lava) = as_mechanic(&*stated.wager).filter(|_| result) {
        return reorder(ruling, lava, words);
    }
    if result && has_car_from_zero(stated, &ruling.values) {
        ruling.doubt_result(Excuse::CarFromZero);
        return ruling.doubt_payout(Excuse::CarFromZero);
    }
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
