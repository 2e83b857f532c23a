//! The stream of one bet, without the reference's allocations, for histories of millions of rows.

use super::sha256::{BLOCK_BYTES, compress, keyed_states, unrolled};
use super::stream::WORDS_IN_BLOCK;

/// The longest message that shares one block with its padding.
const MAX_MESSAGE: usize = 55;

pub(crate) struct QuickKey([[u32; 8]; 2]);

/// Writes a number's digits at `at`, and gives where they end.
fn write_number(bytes: &mut [u8; BLOCK_BYTES], at: usize, mut number: u64) -> usize {
    let end = at + digit_count(number);
    let mut place = end;
    while place > at {
        place -= 1;
        bytes[place] = b'0' + (number % 10) as u8;
        number /= 10;
    }
    end
}

fn digit_count(number: u64) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}

impl QuickKey {
    pub fn new(key: &str) -> Self {
        QuickKey(keyed_states(key))
    }

    /// The first `count` words of a bet's stream; `None` if its messages need a second block.
    pub fn words(&self, client_seed: &str, nonce: u64, count: usize) -> Option<Vec<u32>> {
        let block_count = count.div_ceil(WORDS_IN_BLOCK);
        if client_seed.len() + digit_count(nonce) + digit_count(block_count as u64) + 2
            > MAX_MESSAGE
        {
            return None;
        }
        let mut bytes = [0; BLOCK_BYTES];
        bytes[..client_seed.len()].copy_from_slice(client_seed.as_bytes());
        bytes[client_seed.len()] = b':';
        let colon = write_number(&mut bytes, client_seed.len() + 1, nonce);
        bytes[colon] = b':';

        let (mut block, mut inner) = ([0; 16], [0; 8]);
        let mut words = vec![0; block_count * WORDS_IN_BLOCK];
        for index in 0..block_count {
            let end = write_number(&mut bytes, colon + 1, index as u64);
            bytes[end] = 0x80;
            unrolled!(16, |i| {
                block[i] = u32::from_be_bytes([
                    bytes[4 * i],
                    bytes[4 * i + 1],
                    bytes[4 * i + 2],
                    bytes[4 * i + 3],
                ]);
            });
            block[15] = 8 * (BLOCK_BYTES + end) as u32;
            compress(&self.0[0], &block, &mut inner);
            unrolled!(8, |i| { (block[i], block[8 + i]) = (inner[i], 0) });
            (block[8], block[15]) = (0x8000_0000, 8 * (BLOCK_BYTES as u32 + 32));
            compress(&self.0[1], &block, &mut words.as_chunks_mut().0[index]);
        }
        words.truncate(count);
        Some(words)
    }
}
