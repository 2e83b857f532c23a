//! The one way to a verdict: asks the judge, and then allows for what could have gone wrong.
//!
//! Nothing else in this crate calls the judge, and nothing else can change a [`Ruling`]. Every
//! allowance is an [`Excuse`]. docs/excuses.md lists them, with the laws that they obey.

mod block_hash;
mod claim;
pub(crate) mod columns;
mod commitment;
pub(crate) mod file_form;
mod names;
mod payout;
mod raised_edge;
mod readings;
mod rivals;
mod ruling;
pub(crate) mod sides;
pub(crate) mod slips;
pub(crate) mod standing;

use std::any::Any;

pub(crate) use commitment::is_hash_of_bytes;
use names::Excuse;
pub(crate) use readings::{compare, price_under};
use rules::Bet;
use rules::judge::Randomness;
use rules::wager::Wager;
pub(crate) use ruling::Ruling;

use crate::base::{Form, Hint, HintCode, Key, Result};
use crate::fields::Fields;
use crate::games;
use crate::operators::walk_report::WalkReport;
use crate::read::bet::{Seeding, StatedBet};
use crate::read::seeds::SeedReader;

/// Rules on a bet that was read from `fields`. `walk` is the walk of a chain's round, if one was made.
///
/// An error says that the bet contradicts itself, or that its file's form may have made it differ.
pub(crate) fn rule_on(
    fields: &Fields,
    stated: &StatedBet,
    words: &[u32],
    walk: Option<&WalkReport>,
) -> Result<Ruling> {
    let ruling = rule_on_values(fields, stated, words, walk)?;
    file_form::refuse(fields, stated, ruling)
}

/// The same, with no regard to what a file's form may have done to the values.
pub(crate) fn rule_on_values(
    fields: &Fields,
    stated: &StatedBet,
    words: &[u32],
    walk: Option<&WalkReport>,
) -> Result<Ruling> {
    claim::refuse_overlong(stated, words)?;
    let mut ruling = weigh(stated, &*stated.wager, words, walk)?;
    raised_edge::excuse(&mut ruling, stated, words, walk)?;
    rivals::excuse(&mut ruling, stated, words, walk);
    block_hash::excuse(&mut ruling, stated);
    if ruling.is_first_block_false {
        ruling.remark(Hint::about(HintCode::RawResultDiffers, Key::ResultRaw));
    }
    if stated.game.spec().assumed.is_payout_unknown {
        ruling.remark(Hint::new(HintCode::PayoutUnknown));
    }
    games::notation(stated.game).remarks(fields).into_iter().for_each(|hint| ruling.remark(hint));
    Ok(ruling)
}

/// Judges a bet with this wager, and applies the excuses for each of its three checks.
fn weigh(
    stated: &StatedBet,
    wager: &dyn Wager,
    words: &[u32],
    walk: Option<&WalkReport>,
) -> Result<Ruling> {
    let other = readings::better_than(wager, &stated.money, words);
    let bet = Bet {
        wager: other.as_ref().map_or(wager, |(_, other)| &**other),
        ..for_judge(stated, walk)
    };
    let mut ruling = Ruling::ask_judge(&bet, words)?;
    commitment::excuse(&mut ruling, stated, walk);
    claim::excuse(&mut ruling, stated, bet.wager, words);
    other.iter().for_each(|&(reading, _)| ruling.note(reading));
    readings::ask_which(&mut ruling, wager, &stated.money);
    payout::excuse(&mut ruling, &bet, words, stated.has_exact_sums())?;
    Ok(ruling)
}

fn for_judge<'a>(stated: &'a StatedBet, walk: Option<&WalkReport>) -> Bet<'a> {
    let randomness = match (&stated.seeding, stated.revealed()) {
        (Seeding::Round(round), _) => Randomness::Round(commitment::for_judge(round, walk)),
        (_, Some((pair, nonce))) => Randomness::Seeds { pair, nonce },
        (_, None) => Randomness::Unrevealed,
    };
    let (spec, money, first_block) = (stated.game.spec(), &stated.money, stated.first_block);
    Bet { spec, randomness, wager: &*stated.wager, money, first_block }
}

/// The wager, if it is of the mechanic `W`.
fn as_mechanic<W: Wager>(wager: &dyn Wager) -> Option<&W> {
    (wager as &dyn Any).downcast_ref()
}

/// The ruling once `fix` is made. `None` if the bet then cannot be read.
fn ruling_after(fields: &Fields, fix: &Form) -> Option<Ruling> {
    let fields = fields.changed(fix);
    let stated = StatedBet::read(&fields, &mut SeedReader::default()).ok()?;
    rule_on(&fields, &stated, &stated.words(), None).ok()
}

/// The fields by which a bet replaces one of the game's own rules.
pub(crate) fn overrides(stated: &StatedBet) -> Vec<Key> {
    let mut keys = match &stated.seeding {
        Seeding::Round(round) => round.overrides(),
        Seeding::Pair { .. } => Vec::new(),
    };
    keys.extend(games::overridden(stated.game, &*stated.wager));
    keys.extend(for_judge(stated, None).overrides_edge().then_some(Key::Edge));
    keys
}
