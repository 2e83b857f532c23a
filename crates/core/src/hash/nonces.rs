//! The streams of consecutive nonces, four at a time.

use std::ops::{Range, RangeInclusive};

use wide::u32x4;

use super::sha256::{BLOCK_BYTES, LANES, blocks, compress, finish_hmac, keyed_states, padded};
use super::stream::WORDS_IN_BLOCK;

/// The end of one block's message, `…:nonce:block`, for nonces with one number of digits.
struct Tail {
    /// Padded, and holding the next nonce to hash.
    bytes: Vec<u8>,
    digits: Range<usize>,
    lanes: Vec<[u32x4; 16]>,
}

impl Tail {
    fn new(start: &[u8], absorbed: usize, nonce: &str, block: usize) -> Self {
        let bytes = padded(&[start, format!("{nonce}:{block}").as_bytes()].concat(), absorbed);
        let lanes = blocks(&bytes).map(|block| block.map(u32x4::splat)).collect();
        Tail { digits: start.len()..start.len() + nonce.len(), bytes, lanes }
    }

    /// Puts the next four nonces in the lanes. Only the words that hold digits change.
    fn advance(&mut self) {
        for lane in 0..LANES {
            for word in self.digits.start / 4..self.digits.end.div_ceil(4) {
                self.lanes.as_flattened_mut()[word].as_mut_array()[lane] =
                    u32::from_be_bytes(self.bytes.as_chunks().0[word]);
            }
            for digit in self.bytes[self.digits.clone()].iter_mut().rev() {
                if *digit < b'9' {
                    *digit += 1;
                    break;
                }
                *digit = b'0';
            }
        }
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
    let [inner, outer] = keyed_states(server_seed);
    let prefix = format!("{client_seed}:").into_bytes();
    let (whole_blocks, start) = prefix.split_at(prefix.len() / BLOCK_BYTES * BLOCK_BYTES);
    let inner = blocks(whole_blocks).fold(inner, |state, block| compress(&state, &block));
    let (inner, outer) = (inner.map(u32x4::splat), outer.map(u32x4::splat));
    let absorbed = BLOCK_BYTES + whole_blocks.len();
    let block_count = count.div_ceil(WORDS_IN_BLOCK);
    let mut digests = vec![outer; block_count];
    let mut words = vec![0; count];

    let mut nonce = *nonces.start();
    while nonce <= *nonces.end() {
        // The lanes of a batch must be of one length, so a batch never crosses a power of ten.
        let digits = nonce.to_string();
        let end = (nonces.end() + 1).min(10u64.pow(digits.len() as u32));
        let mut tails: Vec<_> =
            (0..block_count).map(|block| Tail::new(start, absorbed, &digits, block)).collect();
        while nonce < end {
            for (tail, digest) in tails.iter_mut().zip(&mut digests) {
                tail.advance();
                let mut hashed = compress(&inner, &tail.lanes[0]);
                if let Some(second) = tail.lanes.get(1) {
                    hashed = compress(&hashed, second);
                }
                *digest = finish_hmac(&outer, &hashed);
            }
            for lane in 0..(end - nonce).min(LANES as u64) as usize {
                for (word, lanes) in words.iter_mut().zip(digests.as_flattened()) {
                    *word = lanes.as_array()[lane];
                }
                visit(nonce, &words);
                nonce += 1;
            }
        }
    }
}
