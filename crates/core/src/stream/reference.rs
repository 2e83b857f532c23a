//! The stream, exactly as the rules state it, on the `hmac` and `sha2` crates.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

pub(crate) const WORDS_IN_BLOCK: usize = 8;

/// HMAC-SHA256 with its key already absorbed.
#[derive(Clone)]
pub(crate) struct Keyed(Hmac<Sha256>);

impl Keyed {
    pub fn new(key: impl AsRef<[u8]>) -> Self {
        Keyed(Hmac::new_from_slice(key.as_ref()).expect("HMAC takes a key of any length"))
    }

    pub fn digest(&self, message: &(impl AsRef<[u8]> + ?Sized)) -> [u8; 32] {
        self.0.clone().chain_update(message).finalize().into_bytes().into()
    }

    /// The first `count` words of a bet's stream.
    pub fn words(&self, client_seed: &str, nonce: u64, count: usize) -> Vec<u32> {
        let mut words = Vec::with_capacity(count.next_multiple_of(WORDS_IN_BLOCK));
        for block in 0..count.div_ceil(WORDS_IN_BLOCK) {
            words.extend(super::words_of(&self.digest(&message(client_seed, nonce, block))));
        }
        words.truncate(count);
        words
    }
}

pub(crate) fn message(client_seed: &str, nonce: u64, block: usize) -> String {
    format!("{client_seed}:{nonce}:{block}")
}
