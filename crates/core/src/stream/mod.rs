//! Hashing. [`reference`] is the plain reference; the rest is the same, faster, and tests hold them
//! equal.

pub(crate) mod ahead;
pub(crate) mod chain;
pub(crate) mod draws;
pub(crate) mod formula;
pub(crate) mod nonces;
pub(crate) mod reference;
mod sha256;
#[cfg(test)]
mod tests;

use sha2::{Digest, Sha256};
use sha256::unrolled;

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
