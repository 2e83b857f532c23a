//! Hashes with the processor's SHA instructions, through the `sha2` crate.
//!
//! Each of those instructions waits for the one before. So the loops here go from message to
//! message, and the processor starts on the next while it finishes the last.

use std::array::from_fn;

use rules::chain::Link;
use rules::stream::{Keyed, words_of};
use sha2::block_api::compress256;

use super::batch::{HmacBatch, LANES};
use super::blocks::{BlockBytes, KeyStates, outer_block};
use super::chain::{link_before, link_bytes, link_digits};

pub(super) struct BatchInTurn {
    inner: [u32; 8],
    outer: [u32; 8],
    tails: [Vec<BlockBytes>; LANES],
    outer_blocks: [BlockBytes; LANES],
    digests: [[u32; 8]; LANES],
}

impl HmacBatch for BatchInTurn {
    fn new(key: &KeyStates, tail: &[BlockBytes]) -> Self {
        BatchInTurn {
            inner: key.inner,
            outer: key.outer,
            tails: from_fn(|_| tail.to_vec()),
            outer_blocks: [outer_block(); LANES],
            digests: Default::default(),
        }
    }

    fn change_byte(&mut self, lane: usize, at: usize, change: impl FnOnce(u8) -> u8) {
        let byte = &mut self.tails[lane].as_flattened_mut()[at];
        *byte = change(*byte);
    }

    fn hash(&mut self) {
        let mut inner = [self.inner; LANES];
        for (state, tail) in inner.iter_mut().zip(&self.tails) {
            compress256(state, tail);
        }
        for (block, digest) in self.outer_blocks.iter_mut().zip(&inner) {
            let digest = link_bytes(digest);
            block[..digest.len()].copy_from_slice(&digest);
        }
        self.digests = [self.outer; LANES];
        for (state, block) in self.digests.iter_mut().zip(&self.outer_blocks) {
            compress256(state, std::slice::from_ref(block));
        }
    }

    fn word(&self, lane: usize, index: usize) -> u32 {
        self.digests[lane][index]
    }
}

pub(super) fn walk_stretches(starts: &[Link], steps: u64) -> Vec<Link> {
    let mut links = starts.to_vec();
    for _ in 0..steps {
        links.iter_mut().for_each(|link| *link = link_before(link));
    }
    links
}

pub(super) fn words_keyed_by_links(links: &[Link], message: &str) -> Vec<u32> {
    links.iter().map(|link| words_of(&Keyed::new(link_digits(link)).digest(message))[0]).collect()
}

pub(super) fn words_of_links(links: &[Link], key: &str) -> Vec<u32> {
    let keyed = Keyed::new(key);
    links.iter().map(|link| words_of(&keyed.digest(&link_digits(link)))[0]).collect()
}
