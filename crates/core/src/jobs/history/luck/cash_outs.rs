//! Where a player meant to stop, in a game with a cash-out. A loss hides that.
//!
//! A lost bet was meant to go at least as far as it went. It is taken to have had one of the
//! player's own further stops, each as often as their wins show: Kaplan and Meier's estimate.

use std::collections::BTreeMap;

use super::gamble::Gamble;
use super::pools::Moments;

/// Multipliers and stakes within one such band count as their mean.
const BANDS_IN_OCTAVE: f64 = 16.0;
/// Past this many bands of stakes, further ones are an octave wide.
const MAX_BANDS: usize = 2_000;

fn band(value: f64) -> i32 {
    (value.log2() * BANDS_IN_OCTAVE).floor() as i32
}

/// The bets that ended at about one multiplier.
#[derive(Default)]
struct Ending {
    fair_multiplier: Moments,
    wins: f64,
    /// The stakes that were lost on the step to it, less the edge.
    losses: BTreeMap<i32, Moments>,
}

#[derive(Default)]
pub(super) struct CashOuts {
    stops: BTreeMap<i32, Ending>,
    stakes: usize,
}

impl CashOuts {
    pub fn add(&mut self, kept_stake: f64, fair_multiplier: f64, won: bool) {
        let stop = self.stops.entry(band(fair_multiplier)).or_default();
        stop.fair_multiplier.add(Moments::of(fair_multiplier, 1.0));
        if won {
            stop.wins += 1.0;
            return;
        }
        let width = if self.stakes < MAX_BANDS { 1 } else { BANDS_IN_OCTAVE as i32 };
        let losses = stop.losses.entry(band(kept_stake).div_euclid(width) * width).or_default();
        self.stakes += usize::from(losses.weight == 0.0);
        losses.add(Moments::of(kept_stake, 1.0));
    }

    /// The gamble that each kind of lost bet was, and how many there are of it.
    pub fn lost_gambles(&self) -> Vec<(Gamble, u64)> {
        let (mut gambles, mut further) = (Vec::new(), 0.0);
        // The `(fair multiplier, share)` of each plan that goes at least as far as this stop.
        let mut plans: Vec<(f64, f64)> = Vec::new();
        for stop in self.stops.values().rev() {
            let stops_here = if further == 0.0 { 1.0 } else { stop.wins / (stop.wins + further) };
            plans.iter_mut().for_each(|(_, share)| *share *= 1.0 - stops_here);
            plans.extend((stops_here > 0.0).then_some((stop.fair_multiplier.mean, stops_here)));
            further += stop.fair_multiplier.weight;
            for stakes in stop.losses.values() {
                let wins = plans.iter().map(|&(times, share)| (stakes.mean * times, share / times));
                let lost = 1.0 - wins.clone().map(|(_, chance)| chance).sum::<f64>();
                gambles
                    .push((Gamble::new(wins.chain([(0.0, lost)]).collect()), stakes.weight as u64));
            }
        }
        gambles
    }
}
