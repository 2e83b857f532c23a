//! Hashing. [`stream`] is the plain reference; the rest is the same, faster, and tests hold them
//! equal.

pub(crate) mod ahead;
pub(crate) mod chain;
pub(crate) mod nonces;
mod sha256;
pub(crate) mod single;
pub(crate) mod stream;
#[cfg(test)]
mod tests;

use sha2::{Digest, Sha256};
pub(crate) use sha256::unrolled;

pub(crate) fn sha256(bytes: &[u8]) -> [u8; 32] {
    Sha256::digest(bytes).into()
}

pub(crate) fn sha256_hex(text: &str) -> String {
    hex::encode(sha256(text.as_bytes()))
}

/// A digest as big-endian words.
pub(crate) fn words_of(digest: &[u8; 32]) -> [u32; 8] {
    let mut words = [0; 8];
    unrolled!(8, |i| { words[i] = u32::from_be_bytes(digest.as_chunks().0[i]) });
    words
}

/// `==`, eight bytes at a time. Wasm's own goes byte by byte, and every row has long hashes.
pub(crate) fn same_bytes(a: &[u8], b: &[u8]) -> bool {
    let ((a_words, a_rest), (b_words, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    if a.len() != b.len() {
        return false;
    }
    let mut index = 0;
    while index < a_words.len()
        && u64::from_ne_bytes(a_words[index]) == u64::from_ne_bytes(b_words[index])
    {
        index += 1;
    }
    index == a_words.len() && (a_rest.is_empty() || a_rest == b_rest)
}
