//! A map from nonces to values. It takes hardly more room than a list while the nonces come in
//! order, rising or falling, as a history's do.

use std::collections::BTreeMap;

/// Values are kept in blocks of this many, so that growing never copies them all.
const BLOCK: usize = 4_096;

/// A seed pair's index, and a nonce.
pub(super) type Slot = (u32, u64);

/// Consecutive nonces whose values were added one after another.
struct Run {
    highest: u64,
    /// The index of the value that was added first.
    start: usize,
    is_falling: bool,
}

pub(super) struct NonceMap<V> {
    values: Vec<Vec<V>>,
    count: usize,
    /// By their lowest nonce.
    runs: BTreeMap<Slot, Run>,
    /// The run that was added to last.
    last: Option<Slot>,
}

impl<V> Default for NonceMap<V> {
    fn default() -> Self {
        NonceMap { values: Vec::new(), count: 0, runs: BTreeMap::new(), last: None }
    }
}

impl<V> NonceMap<V> {
    fn index_of(&self, (pair, nonce): Slot) -> Option<usize> {
        let (&(_, lowest), run) = self.runs.range((pair, 0)..=(pair, nonce)).next_back()?;
        let from_top = run.highest.checked_sub(nonce)?;
        Some(run.start + if run.is_falling { from_top } else { nonce - lowest } as usize)
    }

    pub fn get(&self, slot: Slot) -> Option<&V> {
        self.index_of(slot).map(|index| &self.values[index / BLOCK][index % BLOCK])
    }

    pub fn get_mut(&mut self, slot: Slot) -> Option<&mut V> {
        self.index_of(slot).map(|index| &mut self.values[index / BLOCK][index % BLOCK])
    }

    /// Adds the value of a nonce that has none yet, and says whether it starts a run.
    pub fn insert(&mut self, slot: Slot, value: V) -> bool {
        let starts_run = !self.extend_last_run(slot);
        if starts_run {
            self.runs.insert(slot, Run { highest: slot.1, start: self.count, is_falling: false });
            self.last = Some(slot);
        }
        if self.count.is_multiple_of(BLOCK) {
            self.values.push(Vec::new());
        }
        self.values[self.count / BLOCK].push(value);
        self.count += 1;
        starts_run
    }

    fn extend_last_run(&mut self, (pair, nonce): Slot) -> bool {
        let Some(last @ (_, lowest)) = self.last.filter(|last| last.0 == pair) else {
            return false;
        };
        let Some(run) = self.runs.get_mut(&last) else { return false };
        if nonce == run.highest + 1 && !run.is_falling {
            run.highest = nonce;
            return true;
        }
        let falls = nonce + 1 == lowest && (run.is_falling || run.highest == lowest);
        if let Some(run) = falls.then(|| self.runs.remove(&last)).flatten() {
            self.runs.insert((pair, nonce), Run { is_falling: true, ..run });
            self.last = Some((pair, nonce));
        }
        falls
    }

    /// Each run's pair, lowest nonce and highest, in order. Two runs may touch.
    pub fn runs(&self) -> impl Iterator<Item = (u32, u64, u64)> {
        self.runs.iter().map(|(&(pair, lowest), run)| (pair, lowest, run.highest))
    }
}
