//! Estimates the chance of a low return by replaying the gambles many times.
//!
//! A plain simulation would never reach a rare loss. So the odds are tilted until the return that
//! was seen is the average, and each replay is weighted by how much the tilt favoured it.

use rand_distr::{Binomial, Distribution, StandardNormal, StandardUniform};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::SeedableRng;

use super::pools::{Pools, Urn};

/// Replays stop at this standard error, as a share of the chance.
const ERROR_AIMED_AT: f64 = 0.015;
/// An estimate that the budget leaves rougher than this is not given.
const GREATEST_ERROR: f64 = 0.05;
const FEWEST_REPLAYS: u32 = 500;
/// Pools are widened until one replay takes no more draws than this.
const DRAWS_IN_REPLAY: usize = 400;
const DRAWS_IN_STEP: usize = 100_000;
/// A pool with fewer gambles than this has each drawn by itself.
const FEW: u64 = 4;

pub(super) struct Replays {
    /// With their tilted odds.
    urns: Vec<Urn>,
    /// Each outcome's chance is multiplied by e^(−tilt × its return).
    tilt: f64,
    /// The logarithm of the weight of a replay that returns just the limit.
    log_weight: f64,
    limit: f64,
    /// It has a fixed seed, so that the same bets give the same report.
    random: Xoshiro256PlusPlus,
    draws_left: usize,
    count: u32,
    /// The sum of the weights of the replays at or below the limit, and of their squares.
    sums: [f64; 2],
}

fn draws_for(urn: &Urn) -> usize {
    if urn.count < FEW { urn.count as usize } else { 2 * urn.outcomes.len() }
}

/// Each outcome's share and its tilted chance, before those are scaled to add up to 1.
fn tilted(urn: &Urn, tilt: f64) -> impl Iterator<Item = (f64, f64)> {
    let rate = tilt * urn.top_prize.mean;
    urn.outcomes.iter().map(move |&(share, chance)| (share, chance * libm::exp(-rate * share)))
}

fn tilted_mean(urn: &Urn, tilt: f64) -> f64 {
    let add = |(sum, all), (share, chance): (f64, f64)| (sum + share * chance, all + chance);
    let (sum, all) = tilted(urn, tilt).fold((0.0, 0.0), add);
    urn.count as f64 * urn.top_prize.mean * sum / all
}

/// The tilt under which the urns return `limit` on average, or next to none if they do not exceed it.
fn tilt_towards(urns: &[Urn], limit: f64) -> f64 {
    let (mut low, mut high) = (-80.0, 40.0);
    for _ in 0..24 {
        let middle = f64::midpoint(low, high);
        let mean: f64 = urns.iter().map(|urn| tilted_mean(urn, libm::exp(middle))).sum();
        *if mean > limit { &mut low } else { &mut high } = middle;
    }
    libm::exp(high)
}

impl Replays {
    pub fn new(mut pools: Pools, limit: f64, draws_left: usize) -> Self {
        while pools.urns().map(|urn| draws_for(&urn)).sum::<usize>() > DRAWS_IN_REPLAY
            && pools.widen()
        {}
        let mut urns = Vec::from_iter(pools.urns());
        let tilt = tilt_towards(&urns, limit);
        let mut log_weight = tilt * limit;
        for urn in &mut urns {
            let all: f64 = tilted(urn, tilt).map(|(_, chance)| chance).sum();
            log_weight += urn.count as f64 * libm::log(all);
            urn.outcomes = tilted(urn, tilt).map(|(share, chance)| (share, chance / all)).collect();
        }
        let random = Xoshiro256PlusPlus::seed_from_u64(0);
        Replays { urns, tilt, log_weight, limit, random, draws_left, count: 0, sums: [0.0; 2] }
    }

    /// The sum of the shares that an urn's gambles return, and of their squares.
    fn draw(urn: &Urn, random: &mut Xoshiro256PlusPlus) -> [f64; 2] {
        let mut sums = [0.0; 2];
        let mut add = |share: f64, times: f64| {
            sums = [sums[0] + times * share, sums[1] + times * share * share];
        };
        if urn.count < FEW {
            for _ in 0..urn.count {
                let mut rest: f64 = StandardUniform.sample(random);
                let is_drawn = |&&(_, chance): &&(f64, f64)| {
                    rest -= chance;
                    rest < 0.0
                };
                add(urn.outcomes.iter().find(is_drawn).map_or(0.0, |it| it.0), 1.0);
            }
            return sums;
        }
        let (mut left, mut rest) = (urn.count, 1.0);
        for &(share, chance) in urn.outcomes[1..].iter().rev() {
            let binomial = Binomial::new(left, (chance / rest).clamp(0.0, 1.0));
            let times = binomial.map_or(0, |it| it.sample(random));
            add(share, times as f64);
            (left, rest) = (left - times, rest - chance);
        }
        sums
    }

    fn replay(&mut self) {
        let (mut total, mut variance) = (0.0, 0.0);
        for urn in &self.urns {
            let [shares, squares] = Replays::draw(urn, &mut self.random);
            total += urn.top_prize.mean * shares;
            // The prizes in a pool differ a little, and it is chance which of them were won.
            let spread = (squares - shares * shares / urn.count as f64).max(0.0);
            variance += spread * urn.top_prize.deviation().powi(2);
        }
        let noise: f64 = StandardNormal.sample(&mut self.random);
        if total + noise * variance.sqrt() <= self.limit {
            let weight = libm::exp(self.tilt * (total - self.limit));
            self.sums = [self.sums[0] + weight, self.sums[1] + weight * weight];
        }
        self.count += 1;
    }

    fn is_within(&self, error: f64) -> bool {
        let [sum, squares] = self.sums;
        let variance = squares / (sum * sum) - 1.0 / f64::from(self.count);
        self.count >= FEWEST_REPLAYS && variance <= error * error
    }

    /// Does a few milliseconds of replays, and says whether it wants more.
    pub fn step(&mut self) -> bool {
        let draws = self.urns.iter().map(draws_for).sum::<usize>().max(1);
        for _ in 0..DRAWS_IN_STEP.div_ceil(draws) {
            if self.draws_left < draws || self.is_within(ERROR_AIMED_AT) {
                return false;
            }
            self.draws_left -= draws;
            self.replay();
        }
        true
    }

    /// With two digits, since no more are sure.
    pub fn chance(&self) -> Option<f64> {
        let chance = libm::exp(self.log_weight) * self.sums[0] / f64::from(self.count);
        let rounded = format!("{:.1e}", chance.clamp(1e-300, 1.0)).parse().ok();
        rounded.filter(|_| self.is_within(GREATEST_ERROR))
    }
}
