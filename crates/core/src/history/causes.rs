//! One cause behind many differing rows of a seed pair.

use super::report::{Cause, CauseCode, PairId};
use crate::bet::Bet;
use crate::check::diagnosis::{MAX_COINCIDENCE, NONCE_REACH, compare_fixed, nonce_hint, strays};
use crate::check::{Check, Hint, Judgement, SeedCache};
use crate::input::{Form, Key};

/// Fewer differing rows than this are reported one by one.
const MIN_ROWS: u32 = 3;
const SAMPLES_IN_PAIR: usize = 20;
const MAX_SAMPLES: usize = 10_000;

#[derive(Default)]
pub(super) struct Evidence {
    compared: u32,
    differing: u32,
    failed_commitments: u32,
    /// The links of the first differing rows.
    samples: Vec<String>,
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
        let Some(comparison) = judgement.comparison.as_ref().filter(|_| !judgement.is_unrevealed())
        else {
            return;
        };
        self.compared += 1;
        self.expected_by_chance += 1.0 - comparison.chance as f32;
        if judgement.checks.result.differs() {
            self.differing += 1;
            if self.samples.len() < SAMPLES_IN_PAIR && *sampled < MAX_SAMPLES {
                *sampled += 1;
                self.samples.push(crate::report::inputs(bet).to_link());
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
        // Some coin flips agree with any seeds, so "every row" means about as many as chance gives.
        let is_whole = self.differing == self.compared
            || self.differing as f32 >= 0.8 * self.expected_by_chance && self.differing >= 10;
        self.correction(&cause).or(is_whole.then_some(cause))
    }

    /// A change of nonce or client seed under which every sample agrees.
    fn correction(&self, cause: &Cause) -> Option<Cause> {
        let samples: Vec<_> = self.samples.iter().map(|link| Form::salvage_link(link).0).collect();
        let seeds = strays(Key::ClientSeed, &cause.pair.client_seed);
        let tried = (2 * NONCE_REACH) as f64 + seeds.len() as f64;
        let mut cache = SeedCache::default();
        let mut chance_if_all_fit = |fix: &dyn Fn(&Form) -> Option<Hint>| {
            let fit = |form| {
                compare_fixed(&Form::fields(form), &fix(form)?, &mut cache)
                    .filter(|claim| claim.agrees())
            };
            let chance = samples
                .iter()
                .map(fit)
                .try_fold(tried, |chance, claim| Some(chance * claim?.chance));
            chance.filter(|&chance| chance <= MAX_COINCIDENCE)
        };
        let found = Cause { tested: samples.len(), ..cause.clone() };
        for offset in (1..=NONCE_REACH as i64).flat_map(|away| [-away, away]) {
            let shift = |form: &Form| {
                form.get(Key::Nonce)?
                    .parse::<u64>()
                    .ok()?
                    .checked_add_signed(offset)
                    .map(nonce_hint)
            };
            if let chance @ Some(_) = chance_if_all_fit(&shift) {
                return Some(Cause {
                    code: CauseCode::NonceOffset,
                    offset: Some(offset),
                    chance,
                    ..found
                });
            }
        }
        let (hint, chance) = seeds
            .iter()
            .find_map(|hint| Some((hint, chance_if_all_fit(&|_| Some(hint.clone()))?)))?;
        let client_seed = hint.fix.as_ref()?.get(Key::ClientSeed).map(str::to_owned);
        Some(Cause { code: CauseCode::StrayCharacters, client_seed, chance: Some(chance), ..found })
    }
}
