//! Watches for many hashes at once during a walk.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::operators::chain::LANDMARKS;
use crate::stream::chain::{Link, earlier_links};

const FILTER_BITS: usize = 1 << 16;

/// The hashes that a walk stops to look at. Clones share them, since a history may have millions.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Vec<Link>", into = "Vec<Link>")]
pub(in crate::jobs) struct Lookout {
    sorted: Arc<[Link]>,
    /// A bit for the start of each hash, so that nearly every step skips the search.
    filter: Arc<[u64]>,
}

fn bit(link: &Link) -> usize {
    link[0] as usize % FILTER_BITS
}

impl Lookout {
    /// Watches for these hashes and all the built-in ones.
    pub fn new(watched: impl Iterator<Item = Link>) -> Self {
        Vec::from_iter(LANDMARKS.iter().map(|landmark| landmark.link).chain(watched)).into()
    }

    pub fn sees(&self, link: &Link) -> bool {
        self.filter[bit(link) / 64] >> (bit(link) % 64) & 1 == 1
            && self.sorted.binary_search(link).is_ok()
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

impl From<Vec<Link>> for Lookout {
    fn from(mut links: Vec<Link>) -> Self {
        links.sort_unstable();
        let mut filter = vec![0; FILTER_BITS / 64];
        links.iter().for_each(|link| filter[bit(link) / 64] |= 1 << (bit(link) % 64));
        Lookout { sorted: links.into(), filter: filter.into() }
    }
}

impl From<Lookout> for Vec<Link> {
    fn from(lookout: Lookout) -> Self {
        lookout.sorted.to_vec()
    }
}
