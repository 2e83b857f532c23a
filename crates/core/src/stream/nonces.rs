//! The streams of consecutive nonces, four at a time.

use std::ops::{Range, RangeInclusive};

use wide::u32x4;

use super::reference::WORDS_IN_BLOCK;
use super::sha256::{
    BLOCK_BYTES, LANES, OuterBlock, Word, absorbed, blocks, compress, keyed_states, padded,
    unrolled,
};

/// The end of one block's message, `…:nonce:block`, for nonces with one number of digits.
struct Tail {
    /// Padded, and holding the next nonce to hash.
    words: Vec<u32>,
    /// Where its digits are, in bytes.
    digits: Range<usize>,
    lanes: Vec<[u32x4; 16]>,
}

impl Tail {
    fn new(start: &[u8], before: usize, nonce: &str, block: usize) -> Self {
        let bytes = padded(&[start, format!("{nonce}:{block}").as_bytes()].concat(), before);
        Tail {
            words: blocks(&bytes).flatten().collect(),
            digits: start.len()..start.len() + nonce.len(),
            lanes: blocks(&bytes).map(|block| block.map(u32x4::splat)).collect(),
        }
    }

    /// Puts the next four nonces in the lanes. Only the words that hold digits change.
    fn advance(&mut self) {
        let (words, lanes) = (self.words.as_mut_slice(), self.lanes.as_flattened_mut());
        let (last_word, shift) = ((self.digits.end - 1) / 4, 24 - 8 * ((self.digits.end - 1) % 4));
        let mut lane = 0;
        // More often than not, only the last digit changes.
        if words[last_word] >> shift & 0xff < u32::from(b'6') {
            let (mut word, one) = (self.digits.start / 4, 1 << shift);
            while word < last_word {
                lanes[word] = Word::splat(words[word]);
                word += 1;
            }
            let next = words[word];
            lanes[word] = u32x4::from_array([next, next + one, next + 2 * one, next + 3 * one]);
            words[word] += 4 * one;
            return;
        }
        while lane < LANES {
            let mut word = self.digits.start / 4;
            while 4 * word < self.digits.end {
                lanes[word].as_mut_array()[lane] = words[word];
                word += 1;
            }
            let mut digit = self.digits.end;
            while digit > self.digits.start {
                digit -= 1;
                let shift = 24 - 8 * (digit % 4);
                if words[digit / 4] >> shift & 0xff < u32::from(b'9') {
                    words[digit / 4] += 1 << shift;
                    break;
                }
                words[digit / 4] -= 9 << shift;
            }
            lane += 1;
        }
    }
}

/// One block of the stream, for four nonces at a time.
struct Hasher {
    inner: [u32x4; 8],
    outer: [u32x4; 8],
    last: OuterBlock,
    digest: [u32x4; 8],
}

impl Hasher {
    fn hash(&mut self, tail: &mut Tail) {
        tail.advance();
        if let [first, second] = &tail.lanes[..] {
            compress(&self.inner, first, &mut self.digest);
            compress(&self.digest, second, self.last.inner_digest());
        } else {
            compress(&self.inner, &tail.lanes[0], self.last.inner_digest());
        }
        compress(&self.outer, &self.last.0, &mut self.digest);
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
    let (inner, outer) = (absorbed(inner, whole_blocks).map(u32x4::splat), outer.map(u32x4::splat));
    let mut hasher = Hasher { inner, outer, last: OuterBlock::new(), digest: outer };
    let block_count = count.div_ceil(WORDS_IN_BLOCK);
    // Each lane's stream, one after another.
    let mut streams = vec![0; LANES * count];

    let mut nonce = *nonces.start();
    while nonce <= *nonces.end() {
        // The lanes of a batch must be of one length, so a batch never crosses a power of ten.
        let digits = nonce.to_string();
        let end = (nonces.end() + 1).min(10u64.pow(digits.len() as u32));
        let tail = |block| Tail::new(start, BLOCK_BYTES + whole_blocks.len(), &digits, block);
        let mut tails: Vec<_> = (0..block_count).map(tail).collect();
        while nonce < end {
            let mut index = 0;
            while index < block_count {
                hasher.hash(&mut tails[index]);
                let mut word = index * WORDS_IN_BLOCK;
                while word < count.min((index + 1) * WORDS_IN_BLOCK) {
                    let lanes = hasher.digest[word % WORDS_IN_BLOCK].as_array();
                    unrolled!(4, |lane| { streams[lane * count + word] = lanes[lane] });
                    word += 1;
                }
                index += 1;
            }
            let (mut first, batch_end) = (0, end.min(nonce + LANES as u64));
            while nonce < batch_end {
                visit(nonce, &streams[first..first + count]);
                (nonce, first) = (nonce + 1, first + count);
            }
        }
    }
}
