//! When a history's nonces are consecutive, hashes the coming ones early, four at a time.

use super::nonces::for_each_stream;

/// How many nonces are hashed together. A window starts at a multiple of this, and not at the
/// present nonce, so that it also helps a file whose nonces fall.
const WINDOW: u64 = 128;
/// How many rows must have consecutive nonces before a window is hashed.
const RUN: u32 = 32;

/// The streams hashed ahead under one server seed. Another server seed needs a new one.
#[derive(Default)]
pub(crate) struct WordsAhead {
    client_seed: String,
    count: usize,
    last_nonce: u64,
    run: u32,
    first_nonce: Option<u64>,
    /// The window's streams, one after another.
    words: Vec<u32>,
}

impl WordsAhead {
    /// The first `count` words of a bet's stream. `None` until enough consecutive nonces have come
    /// with this client seed and count.
    pub fn words(
        &mut self,
        [server, client]: [&str; 2],
        nonce: u64,
        count: usize,
    ) -> Option<&[u32]> {
        if count != self.count || client != self.client_seed {
            client.clone_into(&mut self.client_seed);
            (self.count, self.run, self.first_nonce) = (count, 0, None);
        }
        self.run = if nonce.abs_diff(self.last_nonce) == 1 { self.run + 1 } else { 0 };
        self.last_nonce = nonce;
        let first = nonce - nonce % WINDOW;
        if self.first_nonce != Some(first) {
            if self.run < RUN {
                return None;
            }
            self.first_nonce = Some(first);
            self.words.clear();
            for_each_stream(server, client, first..=first + WINDOW - 1, count, |_, words| {
                self.words.extend_from_slice(words);
            });
        }
        let at = (nonce - first) as usize * count;
        Some(&self.words[at..at + count])
    }
}
