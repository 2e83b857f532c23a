//! From a pair of seeds to numbers: the commitment, the stream of words, and the draws.

use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

use crate::codes::Operation;

pub const WORDS_IN_BLOCK: usize = 8;

/// The hash that a casino shows before play, to commit itself to a server seed.
pub fn commitment_to(server_seed: &str) -> [u8; 32] {
    Sha256::digest(server_seed).into()
}

/// What is hashed for one block of a bet's stream. The fast paths take their text from here too.
pub fn message(client_seed: &str, nonce: u64, block: usize) -> String {
    format!("{client_seed}:{nonce}:{block}")
}

/// A digest as big-endian words.
pub fn words_of(digest: &[u8; 32]) -> [u32; WORDS_IN_BLOCK] {
    std::array::from_fn(|i| u32::from_be_bytes(digest.as_chunks().0[i]))
}

/// HMAC-SHA256 under one key.
#[derive(Clone)]
pub struct Keyed(Hmac<Sha256>);

impl Keyed {
    pub fn new(key: impl AsRef<[u8]>) -> Self {
        Keyed(Hmac::new_from_slice(key.as_ref()).expect("HMAC takes a key of any length"))
    }

    pub fn digest(&self, message: &(impl AsRef<[u8]> + ?Sized)) -> [u8; 32] {
        self.0.clone().chain_update(message).finalize().into_bytes().into()
    }

    /// The first `count` words of a bet's stream.
    pub fn words(&self, client_seed: &str, nonce: u64, count: usize) -> Vec<u32> {
        let block = |index| words_of(&self.digest(&message(client_seed, nonce, index)));
        (0..).flat_map(block).take(count).collect()
    }
}

/// A revealed server seed, and the client seed that was played with it.
#[derive(Clone)]
#[non_exhaustive]
pub struct SeedPair {
    #[doc(hidden)]
    pub server: String,
    #[doc(hidden)]
    pub client: String,
    /// Whether the server seed meets its commitment. `None` if none is given.
    pub is_committed: Option<bool>,
    #[doc(hidden)]
    pub key: Keyed,
}

impl SeedPair {
    /// `commitment` is the hash that the casino showed before play. Both seeds are used as text.
    pub fn new(server: &str, client: &str, commitment: Option<[u8; 32]>) -> Self {
        SeedPair {
            server: server.to_owned(),
            client: client.to_owned(),
            is_committed: commitment.map(|hash| hash == commitment_to(server)),
            key: Keyed::new(server),
        }
    }

    /// The first `count` words of a bet's stream.
    pub fn words(&self, nonce: u64, count: usize) -> Vec<u32> {
        self.key.words(&self.client, nonce, count)
    }
}

/// `floor(word / 2^32 × n)`, in whole numbers.
pub fn below(word: u32, n: u64) -> u64 {
    (u64::from(word) * n) >> 32
}

/// How one value was drawn, for a report's working.
#[derive(Clone, Copy)]
pub struct DrawStep {
    pub operation: Operation,
    pub n: u64,
    /// What the formula gave, before it was turned into a tile or card.
    pub number: u64,
}

/// The words of one bet, and the values drawn from them so far: one value for each word.
pub struct Draws<'a> {
    pub words: &'a [u32],
    pub values: &'a mut Vec<u64>,
    /// Where each step is written down, if anywhere.
    pub steps: Option<&'a mut Vec<DrawStep>>,
}

impl Draws<'_> {
    pub fn next_word(&self) -> u32 {
        self.words[self.values.len()]
    }

    /// Uses up the next word, which gave `value`.
    pub fn push(&mut self, step: DrawStep, value: u64) {
        self.values.push(value);
        if let Some(steps) = &mut self.steps {
            steps.push(step);
        }
    }

    /// Draws a number below `n`.
    pub fn below(&mut self, n: u64) {
        self.below_as(n, |number| number);
    }

    pub fn below_as(&mut self, n: u64, to_value: impl FnOnce(u64) -> u64) {
        let number = below(self.next_word(), n);
        self.push(DrawStep { operation: Operation::Below, n, number }, to_value(number));
    }

    /// Takes `count` items out of the list 0..n.
    pub fn distinct(&mut self, count: u64, n: u64) {
        self.take_out(count, (0, n), Operation::Distinct, below);
    }

    /// Takes `count` items out of the list that starts at `first`. `index(word, left)` says which
    /// of the items that are left a word takes.
    pub fn take_out(
        &mut self,
        count: u64,
        (first, n): (u64, u64),
        operation: Operation,
        index: impl Fn(u32, u64) -> u64,
    ) {
        let words = &self.words[self.values.len()..][..count as usize];
        let index_of = |draw: usize| index(words[draw], n - draw as u64);
        for draw in 0..words.len() {
            let number = index_of(draw);
            // Putting an earlier item back moves this one up, if it stood at or before it.
            let put_back = |at: u64, earlier| at + u64::from(at >= index_of(earlier));
            let item = first + (0..draw).rev().fold(number, put_back);
            self.push(DrawStep { operation, n: n - draw as u64, number }, item);
        }
    }
}
