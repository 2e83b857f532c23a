//! HMAC, for four messages at once.

use super::sha256::{LaneBlock, State, in_every_lane};
use crate::stream::batch::HmacBatch;
use crate::stream::blocks::{BlockBytes, KeyStates, outer_block};

/// The block that HMAC hashes last: the inner digest, and padding that never changes.
pub(super) struct OuterBlock(LaneBlock);

impl OuterBlock {
    pub fn new() -> Self {
        OuterBlock(LaneBlock::of(&outer_block()))
    }

    /// The hash of the inner digest, going on from the key's outer state.
    pub fn digest(&mut self, outer: &State, inner_digest: &State) -> State {
        self.0.words()[..inner_digest.len()].copy_from_slice(inner_digest);
        self.0.compress(outer)
    }
}

pub(in crate::stream) struct BatchInLanes {
    inner: State,
    outer: State,
    tail: Vec<LaneBlock>,
    outer_block: OuterBlock,
    digests: State,
}

impl HmacBatch for BatchInLanes {
    fn new(key: &KeyStates, tail: &[BlockBytes]) -> Self {
        BatchInLanes {
            inner: in_every_lane(key.inner),
            outer: in_every_lane(key.outer),
            tail: tail.iter().map(LaneBlock::of).collect(),
            outer_block: OuterBlock::new(),
            digests: State::default(),
        }
    }

    fn change_byte(&mut self, lane: usize, at: usize, change: impl FnOnce(u8) -> u8) {
        let word = &mut self.tail[at / 64].words()[at % 64 / 4].as_mut_array()[lane];
        let shift = 24 - 8 * (at % 4);
        let byte = (*word >> shift) as u8;
        *word ^= u32::from(byte ^ change(byte)) << shift;
    }

    fn hash(&mut self) {
        let inner = self.tail.iter_mut().fold(self.inner, |state, block| block.compress(&state));
        self.digests = self.outer_block.digest(&self.outer, &inner);
    }

    fn word(&self, lane: usize, index: usize) -> u32 {
        self.digests[index].as_array()[lane]
    }
}
