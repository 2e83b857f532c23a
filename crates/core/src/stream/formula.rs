//! How the hash of a chain's round becomes the word that its result is drawn from.

use super::chain::{Link, link_text};
use super::kernel::Kernel;
use super::reference::{Keyed, message};
use super::words_of;
use crate::base::choice::choice;

choice! {
    #[derive(serde::Serialize, serde::Deserialize)]
    Formula {
        /// The round's hash is the HMAC key, and the block hash is the message.
        HashKey "hash-key",
        /// The block hash is the key, and the round's hash is the message.
        BlockKey "block-key",
        /// The round's hash is the key, and the message is `blockHash:0:0`.
        Stream "stream",
    }
}

impl Formula {
    /// The message, for the formulas whose key is the round's hash.
    fn message(self, block_hash: &str) -> Option<String> {
        match self {
            Formula::HashKey => Some(block_hash.to_owned()),
            Formula::Stream => Some(message(block_hash, 0, 0)),
            Formula::BlockKey => None,
        }
    }

    pub fn key_and_message(self, link: &Link, block_hash: &str) -> (String, String) {
        match self.message(block_hash) {
            Some(message) => (link_text(link), message),
            None => (block_hash.to_owned(), link_text(link)),
        }
    }

    /// The word of one round, by the reference.
    pub fn word(self, link: &Link, block_hash: &str) -> u32 {
        let (key, message) = self.key_and_message(link, block_hash);
        words_of(&Keyed::new(&key).digest(&message))[0]
    }

    /// The words of many rounds, by the fast path.
    pub fn words(self, links: &[Link], block_hash: &str) -> Vec<u32> {
        match self.message(block_hash) {
            Some(message) => Kernel::quickest().words_keyed_by_links(links, &message),
            None => Kernel::quickest().words_of_links(links, block_hash),
        }
    }
}
