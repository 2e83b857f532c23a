//! What the streams of consecutive nonces need from a kernel.

use super::blocks::{BlockBytes, KeyStates};

/// How many messages are hashed together.
pub(super) const LANES: usize = 4;

/// Four messages of one length, which are changed in place and hashed again under one HMAC key.
pub(super) trait HmacBatch {
    /// Four copies of a message. `key` has absorbed its start, and `tail` is the rest, padded.
    fn new(key: &KeyStates, tail: &[BlockBytes]) -> Self;

    /// Rewrites one byte of one message's tail.
    fn change_byte(&mut self, lane: usize, at: usize, change: impl FnOnce(u8) -> u8);

    /// Makes the HMAC of each message.
    fn hash(&mut self);

    /// One of the eight words of a message's last HMAC.
    fn word(&self, lane: usize, index: usize) -> u32;
}
