//! The streams of consecutive nonces, four at a time.

use std::ops::{Range, RangeInclusive};

use super::reference::WORDS_IN_BLOCK;
use super::sha256::{
    BLOCK_BYTES, Block, LANES, State, blocks, compress, keyed_states, outer_digest, padded,
};

/// The end of the message `clientSeed:nonce:block`, for one block number and a rising nonce.
///
/// The nonce is counted up in place, as text, so it must not gain a digit.
struct Tail {
    /// The padded message for the next nonce, as big-endian words.
    words: Vec<u32>,
    /// Which of its bytes are the nonce's digits.
    digits: Range<usize>,
    /// The messages of four nonces, side by side.
    lanes: Vec<Block>,
}

impl Tail {
    /// `start` is the part of `clientSeed:` that is left after `absorbed` bytes have been hashed.
    fn new(start: &[u8], absorbed: usize, nonce: &str, block: usize) -> Self {
        let bytes = padded(&[start, format!("{nonce}:{block}").as_bytes()].concat(), absorbed);
        Tail {
            words: blocks(&bytes).flatten().map(|word| word.as_array()[0]).collect(),
            digits: start.len()..start.len() + nonce.len(),
            lanes: blocks(&bytes).collect(),
        }
    }

    /// Adds one to the nonce's text, carrying over any nines.
    fn count_up(&mut self) {
        for digit in self.digits.clone().rev() {
            let (word, shift) = (&mut self.words[digit / 4], 24 - 8 * (digit % 4));
            if (*word >> shift) as u8 != b'9' {
                *word += 1 << shift;
                return;
            }
            *word -= 9 << shift;
        }
    }

    /// The messages of the next four nonces. Only the words that hold digits are rewritten.
    fn next_four(&mut self) -> &[Block] {
        for lane in 0..LANES {
            for word in self.digits.start / 4..self.digits.end.div_ceil(4) {
                self.lanes.as_flattened_mut()[word].as_mut_array()[lane] = self.words[word];
            }
            self.count_up();
        }
        &self.lanes
    }
}

/// Calls `visit` with each nonce in order, and the first `count` words of its stream.
pub(crate) fn for_each_stream(
    server_seed: &str,
    client_seed: &str,
    nonces: RangeInclusive<u64>,
    count: usize,
    mut visit: impl FnMut(u64, &[u32]),
) {
    // Every message starts with the client seed, so its whole blocks are hashed only once.
    let [inner, outer] = keyed_states(server_seed);
    let prefix = format!("{client_seed}:").into_bytes();
    let (whole_blocks, start) = prefix.split_at(prefix.len() / BLOCK_BYTES * BLOCK_BYTES);
    let inner = blocks(whole_blocks).fold(inner, |state, block| compress(&state, &block));
    let hmac = |message: &[Block]| {
        outer_digest(&outer, &message.iter().fold(inner, |state, block| compress(&state, block)))
    };
    let block_count = count.div_ceil(WORDS_IN_BLOCK);
    let mut digests = vec![State::default(); block_count];
    let mut stream = vec![0; count];

    let mut first = *nonces.start();
    while first <= *nonces.end() {
        // Messages that share a batch must be equally long, so each power of ten starts afresh.
        let digits = first.to_string();
        let end = (nonces.end() + 1).min(10u64.pow(digits.len() as u32));
        let tail = |block| Tail::new(start, BLOCK_BYTES + whole_blocks.len(), &digits, block);
        let mut tails: Vec<_> = (0..block_count).map(tail).collect();
        for batch in (first..end).step_by(LANES) {
            for (digest, tail) in digests.iter_mut().zip(&mut tails) {
                *digest = hmac(tail.next_four());
            }
            for (lane, nonce) in (batch..end).take(LANES).enumerate() {
                for (word, lanes) in stream.iter_mut().zip(digests.as_flattened()) {
                    *word = lanes.as_array()[lane];
                }
                visit(nonce, &stream);
            }
        }
        first = end;
    }
}
