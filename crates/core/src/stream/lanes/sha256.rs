//! SHA-256's compression, for four messages at once.

use std::array::from_fn;

use wide::u32x4;

use crate::stream::blocks::{self, BlockBytes};

pub(super) type State = [u32x4; 8];

pub(super) const INITIAL: State = in_every_lane(blocks::INITIAL);

/// FIPS 180-4, 4.2.2.
static K: [u32x4; 64] = in_every_lane([
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
]);

/// The same words for all four messages.
pub(super) const fn in_every_lane<const N: usize>(words: [u32; N]) -> [u32x4; N] {
    // A `const fn` cannot call `map`.
    let (mut lanes, mut i) = ([u32x4::splat(0); N], 0);
    while i < N {
        lanes[i] = u32x4::splat(words[i]);
        i += 1;
    }
    lanes
}

// A rotation is two shifts, since WebAssembly's vectors have none. Chromium runs these functions
// faster when the right shifts stand together, and then the left ones.

/// The standard's Σ: three rotations to the right.
fn big_sigma(word: u32x4, [a, b, c]: [u32; 3]) -> u32x4 {
    let right = (word >> a) ^ (word >> b) ^ (word >> c);
    right ^ ((word << (32 - a)) ^ (word << (32 - b)) ^ (word << (32 - c)))
}

/// The standard's σ: two rotations and a shift, all to the right.
fn small_sigma(word: u32x4, [a, b]: [u32; 2], shift: u32) -> u32x4 {
    let right = (word >> a) ^ (word >> b) ^ (word >> shift);
    right ^ ((word << (32 - a)) ^ (word << (32 - b)))
}

/// One round. `added` is its word of the schedule plus its constant. Sums in lanes wrap around.
fn round([a, b, c, d, e, f, g, h]: State, added: u32x4) -> State {
    let choice = g ^ (e & (f ^ g));
    let majority = b ^ ((a ^ b) & (b ^ c));
    let t1 = h + added + choice + big_sigma(e, [6, 11, 25]);
    let t2 = majority + big_sigma(a, [2, 13, 22]);
    [t1 + t2, a, b, c, d + t1, e, f, g]
}

/// A block's 16 words, with room after them for the rest of its schedule. Callers keep a block and
/// rewrite its words, because clearing or copying that room is slow in WebAssembly.
pub(super) struct LaneBlock([u32x4; 64]);

impl LaneBlock {
    /// The same bytes for all four messages.
    pub fn of(bytes: &BlockBytes) -> Self {
        let mut block = LaneBlock([u32x4::splat(0); 64]);
        *block.words() = in_every_lane(from_fn(|i| u32::from_be_bytes(bytes.as_chunks().0[i])));
        block
    }

    pub fn words(&mut self) -> &mut [u32x4; 16] {
        self.0.first_chunk_mut().expect("a schedule starts with its block")
    }

    /// Works out the word of the schedule that stands 16 places after word `i`.
    #[inline(always)]
    fn expand(&mut self, i: usize) {
        let w = &mut self.0;
        w[i + 16] = w[i]
            + small_sigma(w[i + 1], [7, 18], 3)
            + w[i + 9]
            + small_sigma(w[i + 14], [17, 19], 10);
    }

    /// The state after this block. Each round waits for the one before, so the schedule is worked
    /// out between them, when the processor has time to spare.
    pub fn compress(&mut self, state: &State) -> State {
        let mut mixed = *state;
        for (i, &k) in K[..48].iter().enumerate() {
            self.expand(i);
            mixed = round(mixed, self.0[i] + k);
        }
        for (&word, &k) in self.0[48..].iter().zip(&K[48..]) {
            mixed = round(mixed, word + k);
        }
        from_fn(|i| mixed[i] + state[i])
    }
}

/// A block that never changes, such as padding, expanded once to what each round adds.
pub(super) struct FixedBlock([u32x4; 64]);

impl FixedBlock {
    pub fn of(bytes: &BlockBytes) -> Self {
        let mut block = LaneBlock::of(bytes);
        (0..48).for_each(|i| block.expand(i));
        FixedBlock(from_fn(|i| block.0[i] + K[i]))
    }

    /// The state after this block.
    pub fn compress(&self, state: &State) -> State {
        let mixed = self.0.iter().copied().fold(*state, round);
        from_fn(|i| mixed[i] + state[i])
    }
}
