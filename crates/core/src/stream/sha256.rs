//! SHA-256 and HMAC for four messages at once. Each `u32x4` holds the same word of all four, one
//! to a lane. The `sha2` crate hashes only one message at a time.

use std::array::from_fn;

use wide::u32x4;

pub(super) type State = [u32x4; 8];
pub(super) type Block = [u32x4; 16];

pub(super) const LANES: usize = 4;
pub(super) const BLOCK_BYTES: usize = 64;
const INNER_PAD: u32 = 0x3636_3636;
const OUTER_PAD: u32 = 0x5c5c_5c5c;

/// FIPS 180-4, 5.3.3.
pub(super) const INITIAL: State = in_every_lane([
    0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
]);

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

fn rotated(word: u32x4, bits: u32) -> u32x4 {
    (word >> bits) | (word << (32 - bits))
}

/// The next word of the message schedule, from those that stand 16, 15, 7 and 2 places before it.
fn expanded(back16: u32x4, back15: u32x4, back7: u32x4, back2: u32x4) -> u32x4 {
    let sigma0 = rotated(back15, 7) ^ rotated(back15, 18) ^ (back15 >> 3);
    let sigma1 = rotated(back2, 17) ^ rotated(back2, 19) ^ (back2 >> 10);
    back16 + sigma0 + back7 + sigma1
}

/// One round. `added` is its word of the schedule plus its constant. Sums in lanes wrap around.
fn round([a, b, c, d, e, f, g, h]: State, added: u32x4) -> State {
    let choice = g ^ (e & (f ^ g));
    let majority = b ^ ((a ^ b) & (b ^ c));
    let t1 = h + added + choice + (rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25));
    let t2 = majority + (rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22));
    [t1 + t2, a, b, c, d + t1, e, f, g]
}

/// A block expanded to what each of the 64 rounds adds. One that is hashed many times, such as
/// padding, need be expanded only once.
pub(super) struct Schedule([u32x4; 64]);

impl Schedule {
    pub fn of(block: &Block) -> Self {
        let mut w = [u32x4::splat(0); 64];
        w[..16].copy_from_slice(block);
        for i in 16..64 {
            w[i] = expanded(w[i - 16], w[i - 15], w[i - 7], w[i - 2]);
        }
        Schedule(from_fn(|i| w[i] + K[i]))
    }

    /// The state after this block.
    pub fn compress(&self, state: &State) -> State {
        let mixed = self.0.iter().copied().fold(*state, round);
        from_fn(|i| mixed[i] + state[i])
    }
}

/// The state after one more block. It expands the block between the rounds, which is quicker than
/// making a [`Schedule`] first.
pub(super) fn compress(state: &State, block: &Block) -> State {
    // The schedule looks back only 16 words, so each new word overwrites the oldest.
    let (mut mixed, mut w) = (*state, *block);
    for (&word, &k) in w.iter().zip(&K) {
        mixed = round(mixed, word + k);
    }
    for constants in K[16..].as_chunks::<16>().0 {
        for (i, &k) in constants.iter().enumerate() {
            w[i] = expanded(w[i], w[(i + 1) % 16], w[(i + 9) % 16], w[(i + 14) % 16]);
            mixed = round(mixed, w[i] + k);
        }
    }
    from_fn(|i| mixed[i] + state[i])
}

/// The end of a message with its padding, when `absorbed` bytes came before it.
pub(super) fn padded(tail: &[u8], absorbed: usize) -> Vec<u8> {
    let mut bytes = [tail, &[0x80]].concat();
    bytes.resize((bytes.len() + 8).next_multiple_of(BLOCK_BYTES) - 8, 0);
    bytes.extend((8 * (absorbed + tail.len()) as u64).to_be_bytes());
    bytes
}

/// The whole blocks in these bytes, as big-endian words in every lane.
pub(super) fn blocks(bytes: &[u8]) -> impl Iterator<Item = Block> {
    let words = |block: &[u8; BLOCK_BYTES]| from_fn(|i| u32::from_be_bytes(block.as_chunks().0[i]));
    bytes.as_chunks().0.iter().map(words).map(in_every_lane)
}

/// HMAC's inner and outer states once they have absorbed a key of one block.
pub(super) fn states_after_key(key: &Block) -> [State; 2] {
    [INNER_PAD, OUTER_PAD].map(|pad| compress(&INITIAL, &key.map(|word| word ^ u32x4::splat(pad))))
}

/// The same for a key of any length, which all four messages share.
pub(super) fn keyed_states(key: &str) -> [State; 2] {
    let is_long = key.len() > BLOCK_BYTES;
    let mut bytes = if is_long { super::sha256(key.as_bytes()).to_vec() } else { key.into() };
    bytes.resize(BLOCK_BYTES, 0);
    states_after_key(&blocks(&bytes).next().expect("the key was made one block long"))
}

/// HMAC's last step: the hash of the inner digest, going on from the key's outer state.
pub(super) fn outer_digest(outer: &State, inner_digest: &State) -> State {
    // The padding of a 32-byte message after one block: a 1 bit, zeros, and the length in bits.
    let padding = in_every_lane([0x8000_0000, 0, 0, 0, 0, 0, 0, 8 * (BLOCK_BYTES as u32 + 32)]);
    compress(outer, &from_fn(|i| if i < 8 { inner_digest[i] } else { padding[i - 8] }))
}
