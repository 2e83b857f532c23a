//! One cause behind many differing rows of a seed pair.

use super::report::{Cause, CauseCode, Finding, PairId};
use crate::base::form::Form;
use crate::base::hint::HintCode;
use crate::base::key::Key;
use crate::check::diagnosis::{MAX_COINCIDENCE, NONCE_REACH, agrees_after, client_seed_slips};
use crate::check::{Check, Judgement};
use crate::read::Fields;
use crate::read::bet::{Bet, Origin};
use crate::stream::reference::Keyed;

/// Fewer differing rows than this are reported one by one.
const MIN_ROWS: u32 = 3;
const SAMPLES_IN_PAIR: usize = 20;
const MAX_SAMPLES: usize = 10_000;

#[derive(Default)]
pub(super) struct Evidence {
    compared: u32,
    differing: u32,
    failed_commitments: u32,
    /// The first differing bets.
    samples: Vec<Bet>,
    /// How many rows would differ if the seeds had nothing to do with the claims.
    expected_by_chance: f32,
}

impl Evidence {
    /// `sampled` counts the samples of all pairs.
    pub fn add(&mut self, bet: &Bet, judgement: &Judgement, sampled: &mut usize) {
        if judgement.checks.commitment == Check::Fail {
            self.failed_commitments += 1;
            return;
        }
        let Some(comparison) = judgement.checked_claim() else {
            return;
        };
        self.compared += 1;
        self.expected_by_chance += 1.0 - comparison.chance as f32;
        if judgement.checks.result.differs() {
            self.differing += 1;
            if self.samples.len() < SAMPLES_IN_PAIR && *sampled < MAX_SAMPLES {
                *sampled += 1;
                self.samples.push(bet.clone());
            }
        }
    }

    pub fn cause(&self, pair: impl FnOnce() -> PairId) -> Option<Cause> {
        let (code, rows) = if self.failed_commitments >= MIN_ROWS.max(self.differing) {
            (CauseCode::WrongSeedPair, self.failed_commitments)
        } else if self.differing >= MIN_ROWS {
            (CauseCode::WholePair, self.differing)
        } else {
            return None;
        };
        let cause = Cause {
            code,
            pair: pair(),
            rows: rows.into(),
            offset: None,
            client_seed: None,
            tested: 0,
            chance: None,
        };
        if code == CauseCode::WrongSeedPair {
            return Some(cause);
        }
        // Even under a wrong seed, some rows agree by luck. So the whole pair counts as differing
        // if nearly as many rows differ as a wrong seed would make.
        let is_whole = self.differing == self.compared
            || self.differing as f32 >= 0.8 * self.expected_by_chance && self.differing >= 10;
        self.correction(&cause).or(is_whole.then_some(cause))
    }

    /// A change of nonce or client seed under which every sample agrees.
    fn correction(&self, cause: &Cause) -> Option<Cause> {
        let client_seed = cause.pair.client_seed.as_str();
        let hints = client_seed_slips(self.samples.first()?.game, client_seed).concat();
        let other_seeds = hints.iter().filter_map(|hint| hint.fixed(Key::ClientSeed));
        let offsets = (1..=NONCE_REACH as i64).flat_map(|away| [-away, away]);
        let changes: Vec<_> = (offsets.map(|offset| (client_seed, offset)))
            .chain(other_seeds.map(|seed| (seed, 0)))
            .collect();
        changes.iter().find_map(|&(seed, offset)| {
            let mut fits = self.samples.iter().map(|bet| chance_of_fit(bet, seed, offset));
            let chance = fits.try_fold(changes.len() as f64, |all, chance| Some(all * chance?))?;
            (chance <= MAX_COINCIDENCE).then(|| Cause {
                code: if offset == 0 { CauseCode::StrayCharacters } else { CauseCode::NonceOffset },
                offset: (offset != 0).then_some(offset),
                client_seed: (offset == 0).then(|| seed.to_owned()),
                tested: self.samples.len(),
                chance: Some(chance),
                ..cause.clone()
            })
        })
    }
}

/// If the bet agrees under this client seed, with `offset` added to its nonce: the chance that it
/// does so by luck.
fn chance_of_fit(bet: &Bet, client_seed: &str, offset: i64) -> Option<f64> {
    let Origin::Seeds { pair, nonce } = &bet.origin else { return None };
    let (generator, nonce) = (bet.generator(), nonce.checked_add_signed(offset)?);
    let words = Keyed::new(&pair.server).words(client_seed, nonce, generator.words());
    let comparison = bet.wager.compare(&generator.values(&words))?;
    comparison.agrees().then_some(comparison.chance)
}

impl Cause {
    /// What its correction changes in one of its rows.
    fn fix_for(&self, inputs: &Form) -> Option<Form> {
        if let Some(seed) = &self.client_seed {
            return Some(Form::of(Key::ClientSeed, seed.as_str()));
        }
        let nonce: u64 = inputs.get(Key::Nonce)?.parse().ok()?;
        Some(Form::of(Key::Nonce, nonce.checked_add_signed(self.offset?)?.to_string()))
    }
}

/// Lets each cause and its rows learn from one another. Many rows together can show a slip that is
/// only chance in any one of them, and a row's diagnosis can show that a seed was only mistyped.
pub(super) fn share_with_findings(causes: &mut [Cause], findings: &mut [Finding]) {
    let mut is_mistyped = vec![None; causes.len()];
    for finding in findings {
        let Some(index) = finding.cause.filter(|&index| index < causes.len()) else { continue };
        let fields = Fields::of_form(&finding.inputs);
        let is_mended = !finding.explained
            && !fields.has(Key::Source)
            && causes[index]
                .fix_for(&finding.inputs)
                .is_some_and(|fix| agrees_after(&fields, &fix));
        finding.explain_if(is_mended);
        *is_mistyped[index].get_or_insert(true) &=
            finding.hints.iter().all(|hint| hint.code != HintCode::WrongSeedPair);
    }
    for (cause, is_mistyped) in causes.iter_mut().zip(is_mistyped) {
        if cause.code == CauseCode::WrongSeedPair && is_mistyped == Some(true) {
            cause.code = CauseCode::MiscopiedSeed;
        }
    }
}
