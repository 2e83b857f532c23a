//! Hashes a history's coming nonces in lanes, once its rows have shown that they run in order.

use super::nonces::for_each_stream;

/// Windows start at multiples of this, so that they serve a newest-first file too.
const WINDOW: u64 = 128;
/// How many neighbouring rows come before a window is worth hashing.
const RUN: u32 = 32;

/// Serves one server seed.
#[derive(Default)]
pub(crate) struct ReadAhead {
    client_seed: String,
    count: usize,
    last_nonce: u64,
    run: u32,
    first_nonce: Option<u64>,
    /// The window's streams, one after another.
    words: Vec<u32>,
}

impl ReadAhead {
    /// The first `count` words of a bet's stream; `None` outside a run of like bets.
    pub fn words(
        &mut self,
        [server, client]: [&str; 2],
        nonce: u64,
        count: usize,
    ) -> Option<&[u32]> {
        if count != self.count || client != self.client_seed {
            self.client_seed.clear();
            self.client_seed.push_str(client);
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
            self.words.resize(WINDOW as usize * count, 0);
            let mut at = 0;
            for_each_stream(server, client, first..=first + WINDOW - 1, count, |_, words| {
                self.words[at..at + count].copy_from_slice(words);
                at += count;
            });
        }
        let at = (nonce - first) as usize * count;
        Some(&self.words[at..at + count])
    }
}
