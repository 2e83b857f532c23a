//! Watches for many hashes at once during a walk.

use std::sync::Arc;

use rules::chain::Link;
use serde::{Deserialize, Serialize};

use crate::operators::chain::LANDMARKS;
use crate::stream::chain::earlier_links;

const LEAST_FILTER_BITS: usize = 1 << 16;
const FILTER_BITS_FOR_HASH: usize = 16;

/// The hashes that a walk stops to look at. Clones share them, since a history may have millions.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Vec<Link>", into = "Vec<Link>")]
pub(in crate::jobs) struct StopHashes {
    sorted: Arc<Vec<Link>>,
    /// A bit for the start of each hash, so that nearly every step skips the search.
    filter: Arc<[u64]>,
}

/// A hash's word in a filter whose length is a power of two, and its bit there.
fn place_in(filter: &[u64], link: &Link) -> (usize, u64) {
    ((link[0] as usize / 64) & (filter.len() - 1), 1 << (link[0] % 64))
}

impl StopHashes {
    /// Watches for these hashes and all the built-in ones.
    pub fn new(watched: impl Iterator<Item = Link>) -> Self {
        Vec::from_iter(LANDMARKS.iter().map(|landmark| landmark.link).chain(watched)).into()
    }

    pub fn count(&self) -> usize {
        self.sorted.len()
    }

    /// Which of the watched hashes this is.
    pub fn index_of(&self, link: &Link) -> Option<usize> {
        let (word, bit) = place_in(&self.filter, link);
        (self.filter[word] & bit != 0).then(|| self.sorted.binary_search(link).ok())?
    }

    pub fn sees(&self, link: &Link) -> bool {
        self.index_of(link).is_some()
    }

    /// Walks until it sees a hash or has taken `steps`. Gives where it stands, and the steps taken.
    pub fn walk(&self, from: Link, steps: u64) -> (Link, u64) {
        let mut reached = (from, 0);
        for (taken, link) in (1..=steps).zip(earlier_links(from)) {
            reached = (link, taken);
            if self.sees(&link) {
                break;
            }
        }
        reached
    }
}

impl From<Vec<Link>> for StopHashes {
    fn from(mut links: Vec<Link>) -> Self {
        links.sort_unstable();
        links.dedup();
        let bits = LEAST_FILTER_BITS.max(FILTER_BITS_FOR_HASH * links.len()).next_power_of_two();
        let mut filter = vec![0; bits / 64];
        for link in &links {
            let (word, bit) = place_in(&filter, link);
            filter[word] |= bit;
        }
        StopHashes { sorted: links.into(), filter: filter.into() }
    }
}

impl From<StopHashes> for Vec<Link> {
    fn from(stop_hashes: StopHashes) -> Self {
        stop_hashes.sorted.to_vec()
    }
}
