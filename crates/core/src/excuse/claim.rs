//! Excuses for a result that differs in a way that an unclear rule could explain.

use rules::codes::Choice;
use rules::mechanics::blackjack::claim::{endings, has_cards, strays};
use rules::mechanics::blackjack::{Blackjack, OPENING_CARDS};
use rules::mechanics::cards::DealOrder;
use rules::mechanics::hilo::Hilo;
use rules::mechanics::limbo::Limbo;
use rules::wager::Wager;

use super::{Excuse, Ruling, as_mechanic};
use crate::base::{Error, ErrorCode, Hint, HintCode, Key, Result};
use crate::read::bet::StatedBet;

pub(super) fn excuse(ruling: &mut Ruling, stated: &StatedBet, wager: &dyn Wager) {
    if ruling.is_unrevealed() {
        return remark_on_first_block(ruling, stated);
    }
    let agrees = ruling.comparison.as_ref().map(|claim| claim.agrees);
    if let Some(remark) = stated.wager.remark(&ruling.values, agrees == Some(true)) {
        ruling.remark(Hint::new(remark));
    }
    if let Some(excuse) = (agrees == Some(false)).then(|| find(wager, &ruling.values)).flatten() {
        ruling.doubt_result(excuse);
        if excuse == Excuse::CardsLeftOut {
            ruling.blame_no_value();
        }
    }
}

/// Without its seed, a record can still be held to the first block that it gives itself.
fn remark_on_first_block(ruling: &mut Ruling, StatedBet { wager, first_block, .. }: &StatedBet) {
    let words = first_block.as_ref().and_then(|block| block.get(..wager.words()));
    if words.and_then(|words| wager.compare(&wager.values(words))).is_some_and(|it| !it.agrees) {
        ruling.remark(Hint::about(HintCode::RawResultDiffers, Key::ResultRaw));
    }
}

fn find(wager: &dyn Wager, values: &[u64]) -> Option<Excuse> {
    if let Some(&Limbo { rules, claim, .. }) = as_mechanic(wager) {
        let is_short = claim? + 1 == values[0] && rules.falls_short_in_floats(values[0]);
        return is_short.then_some(Excuse::FloatFallsShort);
    }
    if let Some(Hilo { claim, .. }) = as_mechanic(wager) {
        return is_shifted(claim.as_ref()?, values).then_some(Excuse::CardsShifted);
    }
    of_table(as_mechanic(wager)?, values)
}

/// Whether the claim fits once its first card is dropped, or once a card is put before it.
fn is_shifted(claimed: &[u64], values: &[u64]) -> bool {
    let start_alike = |a: &[u64], b: &[u64]| {
        !a.is_empty() && !b.is_empty() && a.iter().zip(b).all(|(a, b)| a == b)
    };
    start_alike(&claimed[1..], values) || start_alike(claimed, &values[1..])
}

/// A Hilo claim may have one card more than is drawn, but only if that is its start card.
pub(super) fn refuse_overlong(stated: &StatedBet, words: &[u32]) -> Result<()> {
    let Some(hilo @ Hilo { claim: Some(claim), cards, .. }) = as_mechanic(&*stated.wager) else {
        return Ok(());
    };
    if claim.len() <= *cards || !words.is_empty() && is_shifted(claim, &hilo.values(words)) {
        return Ok(());
    }
    let error = Error::new(ErrorCode::TooMany, Key::Claimed.path());
    Err(error.with_got(&stated.wager.names(claim).to_string()).with_max(cards))
}

/// Blackjack cards that the seeds give, on a table that the other order of dealing may explain.
fn of_table(hand: &Blackjack, cards: &[u64]) -> Option<Excuse> {
    let claimed = hand.claim.as_ref()?.concat();
    if hand.endings(cards).iter().any(|table| has_cards(table, &claimed)) {
        return Some(Excuse::CardsInOtherHands);
    }
    if strays(&claimed, &cards[..claimed.len()]).is_empty() {
        return Some(Excuse::CardTooMany);
    }
    let ends_so = |&order: &DealOrder| {
        endings(cards, order, &[]).iter().any(|table| has_cards(table, &claimed))
    };
    // Fewer than four cards are not a table, and need not be the first ones dealt.
    let is_part_of_opening = strays(&claimed, &cards[..OPENING_CARDS]).is_empty();
    (is_part_of_opening || DealOrder::ALL.iter().any(ends_so)).then_some(Excuse::CardsLeftOut)
}
