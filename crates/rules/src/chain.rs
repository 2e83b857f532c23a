//! Games on a hash chain: how a round's hash is committed to, and how it becomes words.

use crate::codes::{Check, Missing};
use crate::spec::Assumed;
use crate::stream::{Keyed, commitment_to, message, words_of};

/// A round's hash, as big-endian words.
pub type Link = [u32; 8];

pub fn link_text(link: &Link) -> String {
    hex::encode(link.map(u32::to_be_bytes).as_flattened())
}

/// The hash of the round before, which commits to this one. Walks are tested against this.
pub fn link_before(link: &Link) -> Link {
    words_of(&commitment_to(&link_text(link)))
}

crate::choice! {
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
    pub fn message(self, block_hash: &str) -> Option<String> {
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

    /// The first `count` words of a round, which has eight.
    pub fn words(self, link: &Link, block_hash: &str, count: usize) -> Vec<u32> {
        let (key, message) = self.key_and_message(link, block_hash);
        words_of(&Keyed::new(&key).digest(&message))[..count].to_vec()
    }
}

/// What came of walking from a round's hash towards a hash that is known.
#[derive(Clone, Copy, PartialEq)]
pub enum Walked {
    /// No hash of the chain is known.
    NoAnchor,
    /// The walk needs this first, or proves nothing without it.
    Lacks(Missing),
    /// It stopped before it could tell.
    GaveUp,
    /// It reached the known hash, in as many steps as this round would.
    Reached { round: u64 },
    /// It went as far as the known hash could be, and did not meet it.
    Missed,
}

#[derive(Clone, Copy)]
pub struct ChainRound<'a> {
    pub link: Link,
    /// The round's number, if the bet states it.
    pub number: Option<u64>,
    pub block_hash: &'a str,
    pub formula: Formula,
    /// Whether the chain is another casino's, whose edge and formula we know nothing about.
    pub is_custom: bool,
    /// Whether the anchor and the block hash are the operator's, to our knowledge or the user's.
    pub is_vouched_for: bool,
    pub walked: Walked,
}

impl ChainRound<'_> {
    pub(crate) fn check_commitment(&self, assumed: Assumed, missing: &mut Vec<Missing>) -> Check {
        let has_known_formula = !self.is_custom && assumed.result.is_none();
        let needs = [
            (Missing::Anchor, self.walked == Walked::NoAnchor),
            (Missing::Round, self.number.is_none()),
            (Missing::TrustAnchor, !self.is_vouched_for),
            (Missing::ChainRules, has_known_formula && self.formula != Formula::HashKey),
        ];
        missing.extend(needs.into_iter().filter_map(|(need, applies)| applies.then_some(need)));
        match self.walked {
            Walked::NoAnchor | Walked::GaveUp => Check::Unchecked,
            Walked::Lacks(need) => {
                missing.push(need);
                Check::Unchecked
            }
            // Round 0 is the terminating hash, which was public before any bet.
            Walked::Reached { round } if round > 0 && self.number.is_none_or(|it| it == round) => {
                Check::Pass
            }
            Walked::Reached { .. } => Check::Fail,
            Walked::Missed => Check::of_difference(assumed.chain),
        }
    }
}
