//! SHA-256's compression function, for one message or for four in SIMD lanes.
//!
//! The wasm is compiled for size, so nothing here may count on the compiler to unroll a loop, inline
//! a call or elide a copy: loops are unrolled by macro, and results are written in place.

use std::ops::{BitAnd, BitOr, BitXor};

use wide::u32x4;

pub(super) const LANES: usize = 4;
pub(super) const BLOCK_BYTES: usize = 64;
pub(super) const INNER_PAD: u32 = 0x3636_3636;
pub(super) const OUTER_PAD: u32 = 0x5c5c_5c5c;

/// FIPS 180-4, 5.3.3.
pub(super) const INITIAL: [u32; 8] = [
    0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
];

/// FIPS 180-4, 4.2.2.
const K: [u32; 64] = [
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
];

/// A 32-bit word of each message being hashed.
pub(crate) trait Word:
    'static + Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// `K`, ready to add. Read from memory, since V8 builds a vector constant in four steps.
    fn constants() -> &'static [Self; 64];
    fn splat(word: u32) -> Self;
    fn plus(self, other: Self) -> Self;
    fn left(self, bits: u32) -> Self;
    fn right(self, bits: u32) -> Self;

    #[inline(always)]
    fn rotated(self, bits: u32) -> Self {
        self.right(bits) | self.left(32 - bits)
    }
}

impl Word for u32 {
    #[inline(always)]
    fn constants() -> &'static [Self; 64] {
        &K
    }
    #[inline(always)]
    fn splat(word: u32) -> Self {
        word
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }
    #[inline(always)]
    fn left(self, bits: u32) -> Self {
        self << bits
    }
    #[inline(always)]
    fn right(self, bits: u32) -> Self {
        self >> bits
    }
}

impl Word for u32x4 {
    #[inline(always)]
    fn constants() -> &'static [Self; 64] {
        static SPLATTED: [u32x4; 64] = {
            let (mut all, mut i) = ([u32x4::splat(0); 64], 0);
            while i < 64 {
                all[i] = u32x4::splat(K[i]);
                i += 1;
            }
            all
        };
        std::hint::black_box(&SPLATTED)
    }
    #[inline(always)]
    fn splat(word: u32) -> Self {
        // Not `u32x4::splat`, which a build for size leaves as a call.
        u32x4::from_array([word, word, word, word])
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }
    #[inline(always)]
    fn left(self, bits: u32) -> Self {
        self << bits
    }
    #[inline(always)]
    fn right(self, bits: u32) -> Self {
        self >> bits
    }
}

/// A block expanded to the word that each round adds, its constant included. A block that never
/// changes, such as padding, is expanded once.
pub(super) struct Schedule<W>([W; 64]);

#[inline(always)]
fn expanded<W: Word>(back16: W, back15: W, back7: W, back2: W) -> W {
    let sigma0 = back15.rotated(7) ^ back15.rotated(18) ^ back15.right(3);
    let sigma1 = back2.rotated(17) ^ back2.rotated(19) ^ back2.right(10);
    back16.plus(sigma0).plus(back7).plus(sigma1)
}

#[inline(always)]
fn round<W: Word>([a, b, c, d, e, f, g, h]: [W; 8], added: W) -> [W; 8] {
    let choice = g ^ (e & (f ^ g));
    let majority = b ^ ((a ^ b) & (b ^ c));
    let t1 = h.plus(added).plus(choice).plus(e.rotated(6) ^ e.rotated(11) ^ e.rotated(25));
    let t2 = majority.plus(a.rotated(2) ^ a.rotated(13) ^ a.rotated(22));
    [t1.plus(t2), a, b, c, d.plus(t1), e, f, g]
}

/// Repeats a block for each index, so that indices are constants and arrays stay in registers.
macro_rules! unrolled {
    (4, |$i:ident| $body:block) => {
        unrolled!($i $body 0 1 2 3)
    };
    (8, |$i:ident| $body:block) => {
        unrolled!($i $body 0 1 2 3 4 5 6 7)
    };
    (16, |$i:ident| $body:block) => {
        unrolled!($i $body 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($i:ident $body:block $($index:literal)*) => {
        $({ let $i: usize = $index; $body })*
    };
}
pub(crate) use unrolled;

#[inline(never)]
pub(super) fn compress<W: Word>(state: &[W; 8], block: &[W; 16], out: &mut [W; 8]) {
    let (mut mixed, mut w, k) = (*state, *block, W::constants());
    unrolled!(16, |i| { mixed = round(mixed, w[i].plus(k[i])) });
    let mut first = 16;
    while first < 64 {
        unrolled!(16, |i| {
            w[i] = expanded(w[i], w[(i + 1) % 16], w[(i + 9) % 16], w[(i + 14) % 16]);
            mixed = round(mixed, w[i].plus(k[first + i]));
        });
        first += 16;
    }
    unrolled!(8, |i| { out[i] = mixed[i].plus(state[i]) });
}

fn compressed(state: [u32; 8], block: [u32; 16]) -> [u32; 8] {
    let mut out = state;
    compress(&state, &block, &mut out);
    out
}

/// The state after these whole blocks.
pub(super) fn absorbed(state: [u32; 8], bytes: &[u8]) -> [u32; 8] {
    blocks(bytes).fold(state, compressed)
}

impl<W: Word> Schedule<W> {
    pub fn of(block: &[u32; 16]) -> Self {
        let mut w = [0; 64];
        w[..16].copy_from_slice(block);
        for i in 16..64 {
            w[i] = expanded(w[i - 16], w[i - 15], w[i - 7], w[i - 2]);
        }
        Schedule(std::array::from_fn(|i| W::splat(w[i].wrapping_add(K[i]))))
    }

    #[inline(never)]
    pub fn compress(&self, state: &mut [W; 8]) {
        let (mut mixed, mut first) = (*state, 0);
        while first < 64 {
            unrolled!(16, |i| { mixed = round(mixed, self.0[first + i]) });
            first += 16;
        }
        unrolled!(8, |i| { state[i] = mixed[i].plus(state[i]) });
    }
}

/// The end of a message with its padding, when `absorbed` bytes came before it.
pub(super) fn padded(tail: &[u8], absorbed: usize) -> Vec<u8> {
    let mut bytes = [tail, &[0x80]].concat();
    bytes.resize((bytes.len() + 8).next_multiple_of(BLOCK_BYTES) - 8, 0);
    bytes.extend((8 * (absorbed + tail.len()) as u64).to_be_bytes());
    bytes
}

/// The whole blocks in these bytes, as words.
pub(super) fn blocks(bytes: &[u8]) -> impl Iterator<Item = [u32; 16]> {
    let words = |block: &[u8; BLOCK_BYTES]| {
        std::array::from_fn(|i| u32::from_be_bytes(block.as_chunks().0[i]))
    };
    bytes.as_chunks().0.iter().map(words)
}

/// HMAC's inner and outer states once they have absorbed a key.
pub(super) fn keyed_states(key: &str) -> [[u32; 8]; 2] {
    let is_long = key.len() > BLOCK_BYTES;
    let mut bytes = if is_long { super::sha256(key.as_bytes()).to_vec() } else { key.into() };
    bytes.resize(BLOCK_BYTES, 0);
    let block = blocks(&bytes).next().unwrap_or_default();
    [INNER_PAD, OUTER_PAD].map(|pad| compressed(INITIAL, block.map(|word| word ^ pad)))
}

/// The block of HMAC's last step: the inner digest, then its padding.
pub(super) struct OuterBlock(pub [u32x4; 16]);

impl OuterBlock {
    pub fn new() -> Self {
        let mut block = [0; 16];
        (block[8], block[15]) = (0x8000_0000, 8 * (BLOCK_BYTES as u32 + 32));
        OuterBlock(block.map(u32x4::splat))
    }

    #[inline(always)]
    pub fn inner_digest(&mut self) -> &mut [u32x4; 8] {
        self.0.first_chunk_mut().expect("a block holds a digest")
    }
}
