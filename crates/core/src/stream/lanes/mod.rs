//! Hashes four messages at once with SIMD. Each `u32x4` holds the same word of all four, one to a
//! lane. The `sha2` crate hashes only one message at a time.

mod chain;
mod hmac;
mod sha256;

pub(super) use chain::{walk_stretches, words_keyed_by_links, words_of_links};
pub(super) use hmac::BatchInLanes;
