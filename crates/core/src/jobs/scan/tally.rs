//! The counts of a stretch of nonces. Joining two gives the same as counting them as one.

use serde::{Deserialize, Serialize};

use crate::base::{apply, data};

const MAX_LISTED: usize = 10_000;

/// Consecutive nonces that all match, or that all do not.
#[apply(data)]
#[derive(Copy, Deserialize)]
pub struct Streak {
    /// The first of them.
    pub from: u64,
    /// How many they are.
    pub length: u64,
}

/// The streaks of one kind, matches or misses.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Streaks {
    /// How long the one at the start is.
    leading: u64,
    /// How long the one at the end is.
    trailing: u64,
    /// The earliest of the longest.
    pub longest: Streak,
}

impl Streaks {
    fn consider(&mut self, streak: Streak) {
        if streak.length > self.longest.length {
            self.longest = streak;
        }
    }

    fn add(&mut self, nonce: u64, counted: u64, continues: bool) {
        self.trailing = (self.trailing + 1) * u64::from(continues);
        self.leading += u64::from(self.trailing > counted);
        self.consider(Streak { from: nonce + 1 - self.trailing, length: self.trailing });
    }

    fn append(&mut self, count: u64, later: &Tally, next: &Streaks) {
        self.consider(Streak {
            from: later.from - self.trailing,
            length: self.trailing + next.leading,
        });
        self.consider(next.longest);
        self.leading += if self.leading == count { next.leading } else { 0 };
        self.trailing =
            next.trailing + if next.trailing == later.count { self.trailing } else { 0 };
    }
}

#[derive(Serialize, Deserialize)]
pub(in crate::jobs) struct Tally {
    from: u64,
    pub(super) count: u64,
    pub(super) matched: u64,
    /// The first matches.
    pub(super) nonces: Vec<u64>,
    pub(super) bins: Vec<u64>,
    pub(super) runs: Streaks,
    pub(super) droughts: Streaks,
}

impl Tally {
    pub(super) fn new(from: u64, bins: usize) -> Self {
        let none = Streaks { leading: 0, trailing: 0, longest: Streak { from, length: 0 } };
        Tally {
            from,
            count: 0,
            matched: 0,
            nonces: Vec::new(),
            bins: vec![0; bins],
            runs: none,
            droughts: none,
        }
    }

    pub(super) fn add(&mut self, nonce: u64, bin: usize, matches: bool) {
        self.runs.add(nonce, self.count, matches);
        self.droughts.add(nonce, self.count, !matches);
        self.count += 1;
        self.matched += u64::from(matches);
        self.bins[bin] += 1;
        if self.nonces.len() < MAX_LISTED && matches {
            self.nonces.push(nonce);
        }
    }

    pub(super) fn append(&mut self, later: &Tally) {
        self.runs.append(self.count, later, &later.runs);
        self.droughts.append(self.count, later, &later.droughts);
        self.count += later.count;
        self.matched += later.matched;
        self.nonces.extend(later.nonces.iter().take(MAX_LISTED - self.nonces.len()));
        self.bins.iter_mut().zip(&later.bins).for_each(|(count, more)| *count += more);
    }
}
