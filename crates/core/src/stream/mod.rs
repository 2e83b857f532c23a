//! Fast hashing for scans, walks and audits. Tests hold it equal to the rules' own stream.

pub(crate) mod ahead;
mod batch;
mod blocks;
pub(crate) mod chain;

mod instructions;
pub(crate) mod kernel;
mod lanes;
pub(crate) mod nonces;

#[cfg(test)]
mod tests;

use sha2::{Digest, Sha256};

pub(crate) fn sha256(bytes: &[u8]) -> [u8; 32] {
    Sha256::digest(bytes).into()
}

pub(crate) fn sha256_hex(text: &str) -> String {
    hex::encode(sha256(text.as_bytes()))
}
