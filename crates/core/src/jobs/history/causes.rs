//! One cause behind many differing rows of a seed pair.

use rules::Check;

use super::agreement::Agreement;
use super::numbering::{NumberSearch, Renumbering, chance_of_fit};
use super::report::{Cause, CauseCode, Finding, MAX_LISTED, PairId};
use crate::base::{Form, Hint, HintCode, Key};
use crate::excuse::Ruling;
use crate::excuse::sides::Sides;
use crate::excuse::slips::{
    MAX_COINCIDENCE, NONCE_REACH, client_seed_slips, client_seed_typos, shared_slip,
};
use crate::fields::Fields;
use crate::read::bet::StatedBet;

/// Fewer differing rows than this are reported one by one.
const MIN_ROWS: u32 = 3;
/// Enough that even single coins can tell one of a million numberings from the rest.
const SAMPLES_IN_PAIR: usize = 32;
const MAX_SAMPLES: usize = 10_000;
/// After this much work on numberings, in hashed blocks, no further pair is searched.
const MAX_SEARCH_WORK: u64 = 20_000_000;
/// After this much, client seeds are no longer searched for a character that was typed wrongly.
const MAX_TYPO_WORK: u64 = 200_000;

#[derive(Default)]
pub(super) struct Evidence {
    pub agreement: Agreement,
    /// The sides that its false results fall on.
    pub sides: Sides,
    /// Whether any of its rows is the casino's own record.
    pub has_records: bool,
    failed_commitments: u32,
    /// The lowest and the highest nonce stated.
    nonces: Option<[u64; 2]>,
    /// The first differing bets.
    samples: Vec<StatedBet>,
}

impl Evidence {
    /// `sampled` counts the samples of all pairs.
    pub fn add(&mut self, nonce: u64, bet: &StatedBet, ruling: &Ruling, sampled: &mut usize) {
        let [lowest, highest] = self.nonces.unwrap_or([nonce; 2]);
        self.nonces = Some([lowest.min(nonce), highest.max(nonce)]);
        self.has_records |= bet.is_casino_record();
        self.agreement.add(ruling);
        if ruling.commitment == Check::Fail {
            self.failed_commitments += 1;
        } else if ruling.comparison.is_some() && ruling.result.differs() {
            self.sides.add(Sides::of(bet, ruling));
            if self.samples.len() < SAMPLES_IN_PAIR && *sampled < MAX_SAMPLES {
                *sampled += 1;
                self.samples.push(bet.clone());
            }
        }
    }

    fn has_enough_rows(&self) -> bool {
        self.agreement.differing.max(self.failed_commitments) >= MIN_ROWS
    }

    fn cause(&self, code: CauseCode, pair: PairId) -> Cause {
        let is_of_seed = code == CauseCode::WrongSeedPair;
        let rows =
            if is_of_seed { self.failed_commitments } else { self.agreement.differing }.into();
        // Nobody copied or damaged what stands in the casino's own records.
        let code = match code {
            CauseCode::WrongSeedPair if self.has_records => CauseCode::RecordSeedDiffers,
            CauseCode::WholePair if self.has_records => CauseCode::RecordsDiffer,
            code => code,
        };
        let (offset, first_nonce, client_seed, tested, chance) = Default::default();
        Cause { code, pair, rows, offset, first_nonce, client_seed, tested, chance }
    }

    fn corrected(&self, code: CauseCode, pair: PairId, chance: f64) -> Cause {
        Cause { tested: self.samples.len(), chance: Some(chance), ..self.cause(code, pair) }
    }

    fn renumbered(&self, pair: PairId, change: Renumbering, chance: f64) -> Cause {
        let (code, offset) = match change {
            Renumbering::Add(offset) => (CauseCode::NonceOffset, offset),
            Renumbering::TakeFrom(sum) => (CauseCode::ReversedOrder, sum),
        };
        let ends = self.nonces.iter().flatten();
        let first_nonce = ends.filter_map(|&stated| change.apply(stated)).min();
        Cause { offset: Some(offset), first_nonce, ..self.corrected(code, pair, chance) }
    }

    /// A wrong server seed, or a small change of nonce or client seed under which every sample agrees.
    fn quick_cause(&self, pair: &PairId, work: &mut u64) -> Option<Cause> {
        if self.failed_commitments >= self.agreement.differing {
            return Some(self.cause(CauseCode::WrongSeedPair, pair.clone()));
        }
        let client_seed = pair.client_seed.as_str();
        let mut hints = client_seed_slips(self.samples.first()?.game, client_seed).concat();
        hints.extend(
            (*work < MAX_TYPO_WORK)
                .then(|| client_seed_typos(client_seed, 0.0))
                .into_iter()
                .flatten(),
        );
        hints.retain(|_| !self.has_records && !self.agreement.is_proof());
        *work += (hints.len() * self.samples[0].wager.words()) as u64;
        let other_seeds = hints.iter().filter_map(|hint| hint.fixed(Key::ClientSeed));
        let offsets = (1..=NONCE_REACH as i64).flat_map(|away| [-away, away]);
        let changes: Vec<_> = (offsets.map(|offset| (client_seed, offset)))
            .chain(other_seeds.map(|seed| (seed, 0)))
            .collect();
        changes.iter().find_map(|&(seed, offset)| {
            let change = Renumbering::Add(offset);
            let mut fits = self.samples.iter().map(|bet| chance_of_fit(bet, seed, change));
            let chance = fits.try_fold(changes.len() as f64, |all, chance| Some(all * chance?))?;
            (chance <= MAX_COINCIDENCE).then(|| match offset {
                0 => Cause {
                    client_seed: Some(seed.to_owned()),
                    ..self.corrected(CauseCode::StrayCharacters, pair.clone(), chance)
                },
                _ => self.renumbered(pair.clone(), change, chance),
            })
        })
    }

    fn number_search(&self) -> Option<NumberSearch> {
        let [lowest, highest] =
            self.nonces.filter(|_| self.agreement.share_differing() >= 0.6 && !self.has_records)?;
        NumberSearch::new(&self.samples, lowest..=highest)
    }

    fn whole_pair(&self, pair: PairId) -> Option<Cause> {
        let Agreement { compared, differing, .. } = self.agreement;
        let is_whole =
            differing == compared || self.agreement.share_differing() >= 0.8 && differing >= 10;
        (is_whole && !self.agreement.is_proof()).then(|| self.cause(CauseCode::WholePair, pair))
    }
}

/// Finds each pair's cause, a little at a time.
#[derive(Default)]
pub(super) struct CauseSearch {
    /// Each cause, with the number of its pair.
    pub found: Vec<(u32, Cause)>,
    pair: u32,
    /// The search for the present pair's true nonces.
    numbering: Option<NumberSearch>,
    work: u64,
}

impl CauseSearch {
    /// Says whether there is more to do. Both functions take a pair's number.
    pub fn step<'a>(
        &mut self,
        evidence_of: impl Fn(u32) -> Option<&'a Evidence>,
        id_of: impl Fn(u32) -> PairId,
    ) -> bool {
        while evidence_of(self.pair).is_some_and(|evidence| !evidence.has_enough_rows()) {
            self.pair += 1;
        }
        let Some(evidence) = evidence_of(self.pair).filter(|_| self.found.len() < MAX_LISTED)
        else {
            return false;
        };
        let pair = id_of(self.pair);
        let cause = if let Some(search) = &mut self.numbering {
            let change = search.advance(&mut self.work);
            if change.is_none() && !search.is_over() {
                return true;
            }
            let cause =
                change.map(|change| evidence.renumbered(pair.clone(), change, search.chance));
            self.numbering = None;
            cause.or_else(|| evidence.whole_pair(pair))
        } else if let Some(cause) = evidence.quick_cause(&pair, &mut self.work) {
            Some(cause)
        } else {
            self.numbering =
                (self.work < MAX_SEARCH_WORK).then(|| evidence.number_search()).flatten();
            if self.numbering.is_some() {
                return true;
            }
            evidence.whole_pair(pair)
        };
        self.found.extend(cause.map(|cause| (self.pair, cause)));
        self.pair += 1;
        true
    }
}

impl Cause {
    pub(super) fn is_correction(&self) -> bool {
        self.offset.is_some() || self.client_seed.is_some()
    }

    /// What its correction changes in one of its rows.
    fn fix_for(&self, inputs: &Form) -> Option<Form> {
        if let Some(seed) = &self.client_seed {
            return Some(Form::of(Key::ClientSeed, seed.as_str()));
        }
        let change = match self.code {
            CauseCode::ReversedOrder => Renumbering::TakeFrom(self.offset?),
            _ => Renumbering::Add(self.offset?),
        };
        let nonce = change.apply(inputs.get(Key::Nonce)?.parse().ok()?)?;
        Some(Form::of(Key::Nonce, nonce.to_string()))
    }
}

/// Applies each shared correction to its rows, and renames a wrong seed that was only mistyped.
pub(super) fn share_with_findings(causes: &mut [Cause], findings: &mut [Finding]) {
    let mut is_mistyped = vec![None; causes.len()];
    for finding in findings {
        let Some(index) = finding.cause.filter(|&index| index < causes.len()) else { continue };
        let fields = Fields::of_form(&finding.inputs);
        let fix = causes[index].fix_for(&finding.inputs).filter(|_| !finding.explained);
        let explanation = fix.and_then(|fix| shared_slip(&fields, &fix));
        let is_mended = explanation.is_some();
        finding.explain(explanation);
        finding.hints.retain(|hint| !is_mended || hint.code != HintCode::SearchSkipped);
        let is_unexplained =
            |hint: &Hint| matches!(hint.code, HintCode::WrongSeedPair | HintCode::SearchSkipped);
        *is_mistyped[index].get_or_insert(true) &= !finding.hints.iter().any(is_unexplained);
    }
    for (cause, is_mistyped) in causes.iter_mut().zip(is_mistyped) {
        if cause.code == CauseCode::WrongSeedPair && is_mistyped == Some(true) {
            cause.code = CauseCode::MiscopiedSeed;
        }
    }
}
