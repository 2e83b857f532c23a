//! When a check fails, tries the usual slips, and says whether they account for all that differs.

mod bad_input;
mod commitment;
mod other_operator;
mod result;
mod search;
pub(crate) mod typos;

use std::sync::Arc;

pub(crate) use bad_input::{corrections_for, with_corrections};
pub(crate) use result::{NONCE_REACH, client_seed_slips};
pub(crate) use search::compare;

use super::{Check, Judgement, Missing};
use crate::base::form::Form;
use crate::base::hint::{Hint, HintCode};
use crate::base::key::{Key, Role};
use crate::read::bet::{Bet, Origin};
use crate::read::seeds::{SeedPair, SeedReader};
use crate::read::{Fields, games};

/// Slips explain a bet only if the chance that they fit by coincidence is at most this.
pub(crate) const MAX_COINCIDENCE: f64 = 0.05;
/// One in the commitment, one in what gives the result, and one in the play.
const MOST_SLIPS: usize = 3;
/// Reading a bet again takes about as long as hashing this many words.
const LEAST_WORK: usize = 8;
/// The search for a mistyped server seed takes about as long as that for a bet of this many words.
const WORK_OF_SEED_SEARCH: usize = 64;

#[derive(Default)]
pub(crate) struct Diagnosis {
    /// The slips that were found, in the order in which to correct them.
    pub slips: Vec<Hint>,
    /// Whether nothing differs once they are corrected, and that is unlikely to be chance.
    pub is_explained: bool,
    /// The fields in which a slip would fit too, but so easily that none is named.
    pub suspects: Vec<Key>,
}

impl Diagnosis {
    /// The slips, and then the judgement's remarks that say something else. Remarks on the result
    /// of a mistyped bet would mislead, so an explained one has none.
    pub fn hints_with(&self, remarks: &[Hint]) -> Vec<Hint> {
        let remarks = if self.is_explained { &[] } else { remarks };
        let is_new = |remark: &&Hint| self.slips.iter().all(|slip| slip.code != remark.code);
        let is_told = |slip: &&Hint| !self.is_explained || slip.code != HintCode::SearchSkipped;
        self.slips.iter().filter(is_told).chain(remarks.iter().filter(is_new)).cloned().collect()
    }
}

/// Diagnoses bets. It remembers the last failed commitment, since a history repeats one on many
/// rows and each takes a thousand hashes.
#[derive(Default)]
pub(crate) struct Diagnoser {
    last_commitment: Option<(Arc<SeedPair>, Hint)>,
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

    pub fn diagnose(&mut self, fields: &Fields, bet: &Bet, judgement: &Judgement) -> Diagnosis {
        let mut diagnosis = Diagnosis::default();
        let (mut fix, mut chance) = (Form::default(), 0.0);
        let mut corrected: Option<(Bet, Judgement)> = None;
        for _ in 0..MOST_SLIPS {
            let (bet, judgement) = corrected.as_ref().map_or((bet, judgement), |(b, j)| (b, j));
            let slips = self.slips(&fields.changed(&fix), bet, judgement, &mut diagnosis.suspects);
            diagnosis.slips.extend_from_slice(&slips);
            let Some(slip) = slips.first().filter(|slip| is_evidence(slip)) else { break };
            chance += slip.chance.unwrap_or(0.0);
            let changes = slip.fix.iter().flat_map(Form::iter);
            changes.for_each(|(key, text)| fix.set(key, text));
            corrected = judge_corrected(&fields.changed(&fix), slip.code);
            let differs = corrected.as_ref().map(|(_, judgement)| judgement.checks.differ());
            diagnosis.is_explained = differs == Some(false) && chance <= MAX_COINCIDENCE;
            if differs != Some(true) || slip.fix.is_none() {
                break;
            }
        }
        // Nobody typed the casino's own record, so what differs in it is no slip.
        diagnosis.is_explained &= judgement.checks.differ() && !bet.is_casino_record;
        let checks = judgement.checks;
        let may_be_elsewhere = !diagnosis.is_explained
            && !bet.is_casino_record
            && checks.commitment != Check::Fail
            && (checks.result.differs() || checks.payout.differs());
        if let Some(hint) =
            may_be_elsewhere.then(|| other_operator::find(fields, bet.game)).flatten()
        {
            // Where the rule is assumed, the other casino's may be this one's too, and is no slip.
            diagnosis.is_explained =
                checks.result == Check::Fail && hint.chance.is_some_and(|it| it <= MAX_COINCIDENCE);
            diagnosis
                .slips
                .insert(if diagnosis.is_explained { 0 } else { diagnosis.slips.len() }, hint);
        }
        diagnosis
    }

    /// The slips that would account for the first check that differs, with the likeliest first.
    fn slips(
        &mut self,
        fields: &Fields,
        bet: &Bet,
        judgement: &Judgement,
        suspects: &mut Vec<Key>,
    ) -> Vec<Hint> {
        let (checks, words) = (judgement.checks, bet.generator().words().max(LEAST_WORK));
        match &bet.origin {
            _ if judgement.is_unrevealed() => Vec::new(),
            Origin::Seeds { pair, .. } if checks.commitment == Check::Fail => {
                vec![self.explain_commitment(pair)]
            }
            Origin::Round(_) if checks.commitment == Check::Fail => {
                commitment::found_by_walk(&judgement.hints).into_iter().collect()
            }
            _ if checks.result.differs() && self.spend(words) => {
                result::slips(fields, bet, suspects)
            }
            _ if checks.result.differs() => {
                vec![
                    result::in_notation(fields, bet.game)
                        .unwrap_or(Hint::new(HintCode::SearchSkipped)),
                ]
            }
            _ if judgement.missing.contains(&Missing::WholeClaim) && self.spend(words) => {
                result::whole_under_other_settings(fields, bet.game).into_iter().collect()
            }
            _ if checks.payout.differs() => other_play(fields, bet).into_iter().collect(),
            _ => Vec::new(),
        }
    }

    fn explain_commitment(&mut self, pair: &Arc<SeedPair>) -> Hint {
        self.last_commitment.take_if(|(last, _)| !Arc::ptr_eq(last, pair));
        if self.last_commitment.is_none() && !self.spend(WORK_OF_SEED_SEARCH) {
            return Hint::new(HintCode::SearchSkipped);
        }
        let explain = || (Arc::clone(pair), commitment::explain(pair));
        self.last_commitment.get_or_insert_with(explain).1.clone()
    }
}

/// Whether a hint names a slip that is certain, or whose chance of coincidence is known.
fn is_evidence(hint: &Hint) -> bool {
    match hint.code {
        HintCode::WrongSeedPair | HintCode::SeedMayBeHash | HintCode::SearchSkipped => false,
        // Another formula would be the casino's doing.
        HintCode::OtherFormula => false,
        _ => hint.field.is_none_or(|key| key.role() != Role::Play),
    }
}

fn judge_with(
    fields: &Fields,
    words_of: impl FnOnce(&Bet) -> Option<Vec<u32>>,
) -> Option<(Bet, Judgement)> {
    let bet = Bet::read(fields, &mut SeedReader::default()).ok()?;
    let judgement = Judgement::of(&bet, &words_of(&bet)?, None).ok()?;
    Some((bet, judgement))
}

fn judge_corrected(fields: &Fields, slip: HintCode) -> Option<(Bet, Judgement)> {
    match slip {
        HintCode::KeyAsBytes => judge_with(fields, result::words_of_decoded_key),
        _ => judge_with(fields, |bet| Some(bet.words())),
    }
}

/// The checks once `fix` is made. `None` if the bet then cannot be read.
pub(crate) fn judged_after(fields: &Fields, fix: &Form) -> Option<Judgement> {
    judge_with(&fields.changed(fix), |bet| Some(bet.words())).map(|(_, judgement)| judgement)
}

/// Whether nothing differs once `fix` is made.
pub(crate) fn agrees_after(fields: &Fields, fix: &Form) -> bool {
    judged_after(fields, fix).is_some_and(|judgement| !judgement.checks.differ())
}

fn mends_all(fields: &Fields, hint: &Hint) -> bool {
    hint.fix.as_ref().is_some_and(|fix| agrees_after(fields, fix))
}

/// A correction to the play under which the payout agrees. A payout fits by luck too often to put
/// a figure on it, so this hint states no chance.
fn other_play(fields: &Fields, bet: &Bet) -> Option<Hint> {
    let is_of_play = |hint: &Hint| hint.field.is_some_and(|key| key.role() == Role::Play);
    let is_possible = |hint: &Hint| !bet.is_casino_record || hint.code == HintCode::OtherFormula;
    let mut slips = games::reader(bet.game).slips(fields).into_iter();
    slips.find(|hint| is_of_play(hint) && is_possible(hint) && mends_all(fields, hint))
}
