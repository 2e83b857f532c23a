//! When a check fails, tries the usual slips, and says whether they account for all that differs.

mod bad_input;
mod commitment;
mod other_operator;
mod result;
mod search;
pub(crate) mod typos;

use std::sync::Arc;

pub(crate) use bad_input::{corrections_for, with_corrections};
pub(crate) use result::{NONCE_REACH, client_seed_slips, client_seed_typos};
use rules::{Check, Missing};
pub(crate) use search::compare_words;

use super::standing::Explanation;
use super::{Excuse, Ruling, rule_on, ruling_after};
use crate::base::{Form, Hint, HintCode, Key, Role};
use crate::fields::Fields;
use crate::games;
use crate::read::bet::{Seeding, StatedBet};
use crate::read::seeds::{SeedReader, StatedPair};

/// Slips explain a bet only if the chance that they fit by coincidence is at most this.
pub(crate) const MAX_COINCIDENCE: f64 = 0.05;
/// One in the commitment, one in what gives the result, and one in the play.
const MOST_SLIPS: usize = 3;
/// Reading a bet again takes about as long as hashing this many words.
const LEAST_WORK: usize = 8;
/// The search for a mistyped server seed takes about as long as that for a bet of this many words.
const WORK_OF_SEED_SEARCH: usize = 64;
/// With a budget, only this much is searched thoroughly, which takes twenty times as long.
const THOROUGH_WORK: usize = 200;

#[derive(Default)]
pub(crate) struct Diagnosis {
    /// The slips that were found, in the order in which to correct them.
    pub slips: Vec<Hint>,
    /// Set if nothing differs once they are corrected, and that is unlikely to be chance.
    pub explanation: Option<Explanation>,
    /// The fields in which a slip would fit too, but so easily that none is named.
    pub suspects: Vec<Key>,
}

impl Diagnosis {
    /// The slips, and then the ruling's remarks that say something else. Remarks on the result
    /// of a mistyped bet would mislead, so an explained one has none.
    pub fn hints_with(&self, remarks: &[Hint]) -> Vec<Hint> {
        let is_explained = self.explanation.is_some();
        let remarks = if is_explained { &[] } else { remarks };
        let is_new = |remark: &&Hint| {
            let says_it = |slip: &Hint| {
                slip.code == remark.code || slip.fix.is_some() && slip.fix == remark.fix
            };
            !self.slips.iter().any(says_it)
        };
        let is_told = |slip: &&Hint| !is_explained || slip.code != HintCode::SearchSkipped;
        self.slips.iter().filter(is_told).chain(remarks.iter().filter(is_new)).cloned().collect()
    }
}

/// Diagnoses bets. It remembers the last failed commitment, since a history repeats one on many
/// rows and each takes a thousand hashes.
#[derive(Default)]
pub(crate) struct Diagnoser {
    last_commitment: Option<(Arc<StatedPair>, Hint)>,
    /// How much it has searched, in words of the stream. Each is hashed again some forty times.
    pub work: usize,
    /// Past this much, it tries only the few slips that a whole file is likely to share.
    most_work: Option<usize>,
}

impl Diagnoser {
    pub fn with_budget(most_work: usize) -> Self {
        Diagnoser { most_work: Some(most_work), ..Diagnoser::default() }
    }

    /// Says whether there was any budget left to take it from.
    fn spend(&mut self, work: usize) -> bool {
        let has_budget = self.most_work.is_none_or(|most| self.work < most);
        self.work += if has_budget { work } else { 0 };
        has_budget
    }

    pub fn diagnose(&mut self, fields: &Fields, bet: &StatedBet, ruling: &Ruling) -> Diagnosis {
        let mut diagnosis = Diagnosis::default();
        let (mut fix, mut chance) = (Form::default(), 0.0);
        let mut corrected: Option<(StatedBet, Ruling)> = None;
        for _ in 0..MOST_SLIPS {
            let (bet, ruling) = corrected.as_ref().map_or((bet, ruling), |(b, j)| (b, j));
            let slips = self.slips(&fields.changed(&fix), bet, ruling, &mut diagnosis.suspects);
            diagnosis.slips.extend_from_slice(&slips);
            let Some((slip, excuse)) =
                slips.first().and_then(|it| Some((it, Excuse::of_slip(it)?)))
            else {
                break;
            };
            chance += slip.chance.unwrap_or(0.0);
            let changes = slip.fix.iter().flat_map(Form::iter);
            changes.for_each(|(key, text)| fix.set(key, text));
            corrected = judge_corrected(&fields.changed(&fix), slip.code);
            let differs = corrected.as_ref().map(|(_, ruling)| ruling.checks().differ());
            let is_mended = differs == Some(false) && chance <= MAX_COINCIDENCE;
            diagnosis.explanation = is_mended.then_some(Explanation(excuse));
            if differs != Some(true) || slip.fix.is_none() {
                break;
            }
        }
        // Nobody typed the casino's own record, so what differs in it is no slip.
        diagnosis.explanation.take_if(|_| !ruling.checks().differ() || bet.is_casino_record());
        let checks = ruling.checks();
        let may_be_elsewhere = diagnosis.explanation.is_none()
            && !bet.is_casino_record()
            && checks.commitment != Check::Fail
            && (checks.result.differs() || checks.payout.differs());
        if let Some(hint) =
            may_be_elsewhere.then(|| other_operator::find(fields, bet.game)).flatten()
        {
            // Where the rule is assumed, the other casino's may be this one's too, and is no slip.
            let is_slip =
                checks.result == Check::Fail && hint.chance.is_some_and(|it| it <= MAX_COINCIDENCE);
            diagnosis.explanation = is_slip.then_some(Explanation(Excuse::OtherCasino));
            diagnosis.slips.insert(if is_slip { 0 } else { diagnosis.slips.len() }, hint);
        }
        diagnosis
    }

    /// The slips that would account for the first check that differs, with the likeliest first.
    fn slips(
        &mut self,
        fields: &Fields,
        bet: &StatedBet,
        ruling: &Ruling,
        suspects: &mut Vec<Key>,
    ) -> Vec<Hint> {
        let (checks, words) = (ruling.checks(), bet.wager.words().max(LEAST_WORK));
        match &bet.seeding {
            _ if ruling.is_unrevealed() => Vec::new(),
            Seeding::Pair { pair, .. } if checks.commitment == Check::Fail => {
                let mut hint = self.explain_commitment(pair);
                if bet.is_casino_record() && hint.fixed(Key::ServerSeed).is_none() {
                    hint = Hint::new(HintCode::RecordSeedDiffers);
                }
                vec![hint]
            }
            Seeding::Round(_) if checks.commitment == Check::Fail => {
                commitment::found_by_walk(ruling.hints()).into_iter().collect()
            }
            _ if checks.result.differs() && self.spend(words) => {
                let is_thorough = self.most_work.is_none() || self.work <= THOROUGH_WORK;
                result::slips(fields, bet, is_thorough, suspects)
            }
            _ if bet.is_casino_record() && !checks.payout.differs() => Vec::new(),
            _ if checks.result.differs() && !bet.is_casino_record() => {
                vec![
                    result::in_notation(fields, bet.game)
                        .unwrap_or(Hint::new(HintCode::SearchSkipped)),
                ]
            }
            _ if ruling.lacks.contains(&Missing::WholeClaim) && self.spend(words) => {
                result::whole_under_other_settings(fields, bet.game).into_iter().collect()
            }
            _ if checks.payout.differs() => other_play(fields, bet).into_iter().collect(),
            _ => Vec::new(),
        }
    }

    fn explain_commitment(&mut self, pair: &Arc<StatedPair>) -> Hint {
        self.last_commitment.take_if(|(last, _)| !Arc::ptr_eq(last, pair));
        if self.last_commitment.is_none() && !self.spend(WORK_OF_SEED_SEARCH) {
            return Hint::new(HintCode::SearchSkipped);
        }
        let explain = || (Arc::clone(pair), commitment::explain(pair));
        self.last_commitment.get_or_insert_with(explain).1.clone()
    }
}

fn judge_corrected(fields: &Fields, slip: HintCode) -> Option<(StatedBet, Ruling)> {
    let bet = StatedBet::read(fields, &mut SeedReader::default()).ok()?;
    let words = if slip == HintCode::KeyAsBytes {
        result::words_of_decoded_key(&bet)?
    } else {
        bet.words()
    };
    let ruling = rule_on(fields, &bet, &words, None).ok()?;
    Some((bet, ruling))
}

/// Whether nothing differs once `fix` is made.
fn agrees_after(fields: &Fields, fix: &Form) -> bool {
    ruling_after(fields, fix).is_some_and(|ruling| !ruling.checks().differ())
}

/// Explains a row by a correction that mends many rows of its pair. Many rows together can show a
/// slip that is only chance in any one of them.
pub(crate) fn shared_slip(fields: &Fields, fix: &Form) -> Option<Explanation> {
    (!fields.has(Key::Source) && agrees_after(fields, fix))
        .then_some(Explanation(Excuse::SharedSlip))
}

fn mends_all(fields: &Fields, hint: &Hint) -> bool {
    hint.fix.as_ref().is_some_and(|fix| agrees_after(fields, fix))
}

/// A correction to the play under which the payout agrees. A payout fits by luck too often to put
/// a figure on it, so this hint states no chance.
fn other_play(fields: &Fields, bet: &StatedBet) -> Option<Hint> {
    let is_of_play = |hint: &Hint| hint.field.is_some_and(|key| key.role() == Role::Play);
    let is_possible = |hint: &Hint| !bet.is_casino_record() || hint.code == HintCode::OtherFormula;
    let mut slips = games::notation(bet.game).slips(fields).into_iter();
    slips.find(|hint| is_of_play(hint) && is_possible(hint) && mends_all(fields, hint))
}
