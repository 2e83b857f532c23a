//! The parts of SHA-256 and HMAC that both kernels do once, before their loops: padding and keying.

use sha2::block_api::compress256;

pub(super) const BLOCK_BYTES: usize = 64;
pub(super) const DIGEST_BYTES: usize = 32;
pub(super) type BlockBytes = [u8; BLOCK_BYTES];

/// FIPS 180-4, 5.3.3.
pub(super) const INITIAL: [u32; 8] = [
    0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
];

/// What HMAC mixes into each byte of its key, for the inner hash and for the outer one.
pub(super) const KEY_PADS: [u8; 2] = [0x36, 0x5c];

/// The blocks that end a message, padding included, when `absorbed` bytes came before `tail`.
pub(super) fn last_blocks(tail: &[u8], absorbed: usize) -> Vec<BlockBytes> {
    let mut bytes = [tail, &[0x80]].concat();
    bytes.resize((bytes.len() + 8).next_multiple_of(BLOCK_BYTES) - 8, 0);
    bytes.extend((8 * (absorbed + tail.len()) as u64).to_be_bytes());
    bytes.as_chunks().0.to_vec()
}

/// The block that HMAC hashes last, with zeros at its start in place of the inner digest.
pub(super) fn outer_block() -> BlockBytes {
    last_blocks(&[0; DIGEST_BYTES], BLOCK_BYTES)[0]
}

/// HMAC's two states, once they have absorbed a key.
pub(super) struct KeyStates {
    pub inner: [u32; 8],
    pub outer: [u32; 8],
}

impl KeyStates {
    pub fn of(key: &str) -> Self {
        let is_long = key.len() > BLOCK_BYTES;
        let key = if is_long { &super::sha256(key.as_bytes()) } else { key.as_bytes() };
        let mut block = [0; BLOCK_BYTES];
        block[..key.len()].copy_from_slice(key);
        let [inner, outer] = KEY_PADS.map(|pad| {
            let mut state = INITIAL;
            compress256(&mut state, &[block.map(|byte| byte ^ pad)]);
            state
        });
        KeyStates { inner, outer }
    }

    /// Goes on through the first blocks of a message.
    pub fn absorbing(mut self, blocks: &[BlockBytes]) -> Self {
        compress256(&mut self.inner, blocks);
        self
    }
}
