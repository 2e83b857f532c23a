//! A map that is as quick as a list while its keys come in rising order, as a history's nonces do.

use std::collections::BTreeMap;

/// A seed pair's index, and a nonce.
pub(super) type Slot = (u32, u64);

pub(super) struct RisingMap<V> {
    rising: Vec<(Slot, V)>,
    /// Those that came after a greater key.
    late: BTreeMap<Slot, V>,
}

impl<V> Default for RisingMap<V> {
    fn default() -> Self {
        RisingMap { rising: Vec::new(), late: BTreeMap::new() }
    }
}

impl<V: Copy> RisingMap<V> {
    pub fn get(&self, key: Slot) -> Option<V> {
        let found = self.rising.binary_search_by_key(&key, |&(key, _)| key).ok();
        found.map(|index| self.rising[index].1).or_else(|| self.late.get(&key).copied())
    }

    /// Keeps the first value of each key, and gives it back if there was one.
    pub fn insert_first(&mut self, key: Slot, value: V) -> Option<V> {
        if self.rising.last().is_none_or(|&(last, _)| key > last) {
            self.rising.push((key, value));
            return None;
        }
        let first = self.get(key);
        if first.is_none() {
            self.late.insert(key, value);
        }
        first
    }

    /// Visits the keys in order.
    pub fn for_each_key(&self, mut visit: impl FnMut(Slot)) {
        let mut late = self.late.keys();
        let mut next_late = late.next();
        for &(key, _) in &self.rising {
            while let Some(&earlier) = next_late.filter(|&&other| other < key) {
                visit(earlier);
                next_late = late.next();
            }
            visit(key);
        }
    }
}
