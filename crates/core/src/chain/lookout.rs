//! A walk that looks out for many hashes at once.

use super::known::LANDMARKS;
use crate::hash::chain::{Link, Walker};

const FILTER_BITS: usize = 1 << 16;

pub(crate) struct Lookout {
    sorted: Vec<Link>,
    /// A bit for the start of each hash, so that nearly every step skips the search.
    filter: Vec<u64>,
}

fn bit(link: &Link) -> usize {
    link[0] as usize % FILTER_BITS
}

impl Lookout {
    /// Looks out for these hashes and all the built-in ones.
    pub fn new(watched: &[Link]) -> Self {
        let mut sorted: Vec<_> = LANDMARKS.iter().map(|landmark| landmark.link).collect();
        sorted.extend_from_slice(watched);
        sorted.sort_unstable();
        let mut filter = vec![0; FILTER_BITS / 64];
        sorted.iter().for_each(|link| filter[bit(link) / 64] |= 1 << (bit(link) % 64));
        Lookout { sorted, filter }
    }

    fn sees(&self, link: &Link) -> bool {
        self.filter[bit(link) / 64] >> (bit(link) % 64) & 1 == 1
            && self.sorted.binary_search(link).is_ok()
    }

    /// Walks until a hash is seen or the steps are used up. Gives where it stands, and the steps.
    pub fn walk(&self, from: Link, steps: u64) -> (Link, u64) {
        let (mut walker, mut taken) = (Walker::new(from), 0);
        while taken < steps {
            walker.step();
            taken += 1;
            if self.sees(&walker.link) {
                break;
            }
        }
        (walker.link, taken)
    }
}
