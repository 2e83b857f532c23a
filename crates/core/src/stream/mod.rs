//! Hashing. [`reference`] is the plain way. [`nonces`], [`ahead`] and [`kernel`] give the same
//! results faster, and tests compare them with it.

pub(crate) mod ahead;
mod batch;
mod blocks;
pub(crate) mod chain;
pub(crate) mod draws;
pub(crate) mod formula;
mod instructions;
pub(crate) mod kernel;
mod lanes;
pub(crate) mod nonces;
pub(crate) mod reference;
#[cfg(test)]
mod tests;

use sha2::{Digest, Sha256};

pub(crate) fn sha256(bytes: &[u8]) -> [u8; 32] {
    Sha256::digest(bytes).into()
}

pub(crate) fn sha256_hex(text: &str) -> String {
    hex::encode(sha256(text.as_bytes()))
}

/// A digest as big-endian words.
pub(crate) fn words_of(digest: &[u8; 32]) -> [u32; 8] {
    std::array::from_fn(|i| u32::from_be_bytes(digest.as_chunks().0[i]))
}
