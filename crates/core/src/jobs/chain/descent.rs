//! Finds the hashes of rounds by their numbers, by walking down from later ones.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use rules::chain::Link;

use super::stop_hashes::StopHashes;
use crate::jobs::task::{Reply, Task};

/// The rounds of one chain. It proves nothing: a hash found is as sure as the one above it.
#[derive(Default)]
pub(in crate::jobs) struct Descent {
    pub known: BTreeMap<u64, Link>,
    pub wanted: BTreeSet<u64>,
    /// The round that the running task started from.
    walking_from: Option<u64>,
}

impl Descent {
    /// The latest round comes first, so that each walk starts where the last one ended.
    pub fn next_task(&mut self, compressions: u64) -> Option<Task> {
        static NO_STOPS: LazyLock<StopHashes> = LazyLock::new(|| Vec::new().into());
        while self.walking_from.is_none() {
            let &round = self.wanted.last()?;
            match self.known.range(round..).next() {
                Some((&above, &from)) if above > round => {
                    self.walking_from = Some(above);
                    let steps = (above - round).min(compressions / 2);
                    return Some(Task::Walk { from, steps, stop_hashes: NO_STOPS.clone() });
                }
                _ => self.wanted.pop_last(),
            };
        }
        None
    }

    pub fn accept(&mut self, reply: Reply) {
        if let (Some(above), Reply::Walk { at, steps }) = (self.walking_from.take(), reply) {
            self.known.insert(above - steps, at);
        }
    }

    /// Walks about this many steps on this thread, and says whether there is more to do.
    pub fn advance(&mut self, steps: u64) -> bool {
        let mut work = 0;
        while let Some(reply) = self.next_task(2 * steps).map(|task| task.run()) {
            work += if let Reply::Walk { steps, .. } = reply { steps } else { 0 };
            self.accept(reply);
            if work >= steps {
                return true;
            }
        }
        false
    }
}
