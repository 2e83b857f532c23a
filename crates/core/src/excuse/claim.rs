//! Excuses for a result that differs in a way that an unclear rule could explain.

use rules::codes::Choice;
use rules::mechanics::baccarat::Baccarat;
use rules::mechanics::blackjack::claim::{endings, has_cards, strays};
use rules::mechanics::blackjack::{Blackjack, OPENING_CARDS};
use rules::mechanics::cards::DealOrder;
use rules::mechanics::crash::{Crash, CrashClaim, PERCENT};
use rules::mechanics::hilo::Hilo;
use rules::mechanics::limbo::Limbo;
use rules::wager::Wager;

use super::{Excuse, Ruling, as_mechanic};
use crate::base::{Error, ErrorCode, Hint, HintCode, Key, Result};
use crate::read::bet::StatedBet;

pub(super) fn excuse(ruling: &mut Ruling, stated: &StatedBet, wager: &dyn Wager, words: &[u32]) {
    if ruling.is_unrevealed() {
        return remark_on_first_block(ruling, stated);
    }
    let agrees = ruling.comparison.as_ref().map(|claim| claim.agrees);
    if let Some(remark) = stated.wager.remark(&ruling.values, agrees == Some(true)) {
        ruling.remark(Hint::new(remark));
    }
    let find = || {
        let of_float = || rounded_by_float(as_mechanic(wager)?, words[0]);
        let left_out = || third_card_left_out(as_mechanic(wager)?, stated, ruling);
        find(wager, &ruling.values, stated).or_else(of_float).or_else(left_out)
    };
    if let Some(excuse) = (agrees == Some(false)).then(find).flatten() {
        ruling.doubt_result(excuse);
        if excuse == Excuse::CardsLeftOut {
            ruling.blame_no_value();
        }
    }
}

/// Without its seed, a record can still be held to the first block that it gives itself.
fn remark_on_first_block(ruling: &mut Ruling, StatedBet { wager, first_block, .. }: &StatedBet) {
    let words = first_block.as_ref().and_then(|block| block.get(..wager.words()));
    let words = words.filter(|words| wager.words_after(words) == words.len());
    if words.and_then(|words| wager.compare(&wager.values(words))).is_some_and(|it| !it.agrees) {
        ruling.remark(Hint::about(HintCode::RawResultDiffers, Key::ResultRaw));
    }
}

fn find(wager: &dyn Wager, values: &[u64], stated: &StatedBet) -> Option<Excuse> {
    if let Some(&Limbo { rules, claim, .. }) = as_mechanic(wager) {
        let is_short = claim? + 1 == values[0] && rules.falls_short_in_floats(values[0]);
        return is_short.then_some(Excuse::FloatFallsShort);
    }
    if let Some(Hilo { claim, .. }) = as_mechanic(wager) {
        return is_shifted(claim.as_ref()?, values).then_some(Excuse::CardsShifted);
    }
    of_table(as_mechanic(wager)?, values, stated.is_casino_record())
}

/// Some sites keep the uncut multiplier as a 32-bit float, which has 23 bits after its first.
fn rounded_by_float(&Crash { rtp, claim, .. }: &Crash, word: u32) -> Option<Excuse> {
    let uncut = rtp as f64 / PERCENT as f64 * 2f64.powi(32) / (f64::from(word) + 1.0);
    let error = uncut * f64::from(f32::EPSILON);
    let Some(CrashClaim::Exactly(claimed)) = claim else { return None };
    ((uncut - error) as u64..=(uncut + error) as u64)
        .contains(&claimed)
        .then_some(Excuse::FloatRounded)
}

/// A player may have stopped typing before the third cards. The casino's record has no such excuse.
fn third_card_left_out(_: &Baccarat, stated: &StatedBet, ruling: &Ruling) -> Option<Excuse> {
    let only_lacks = ruling.comparison.as_ref()?.differences.iter().all(|it| it.is_absent);
    (only_lacks && !stated.is_casino_record()).then_some(Excuse::ThirdCardLeftOut)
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
fn of_table(hand: &Blackjack, cards: &[u64], is_record: bool) -> Option<Excuse> {
    let (claimed, tables) = (hand.claim.as_ref()?.concat(), hand.endings(cards));
    if tables.iter().any(|table| has_cards(table, &claimed)) {
        return Some(Excuse::CardsInOtherHands);
    }
    let are_first = strays(&claimed, &cards[..claimed.len()]).is_empty();
    if are_first && tables.iter().all(|table| table.dealt < claimed.len()) {
        return Some(Excuse::CardTooMany);
    }
    let ends_so = |&order: &DealOrder| {
        endings(cards, order, &[]).iter().any(|table| has_cards(table, &claimed))
    };
    // Fewer than four cards are not a table, and need not be the first ones dealt.
    let is_part_of_opening =
        claimed.len() < OPENING_CARDS && strays(&claimed, &cards[..OPENING_CARDS]).is_empty();
    // A player may have stopped typing. The casino's record has no such excuse.
    (is_part_of_opening || are_first && !is_record || DealOrder::ALL.iter().any(ends_so))
        .then_some(Excuse::CardsLeftOut)
}
