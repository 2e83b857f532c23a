//! The streams of consecutive nonces, four at a time.

use std::ops::{Range, RangeInclusive};

use rules::stream::{WORDS_IN_BLOCK, message};

use super::batch::{HmacBatch, LANES};
use super::blocks::{BLOCK_BYTES, KeyStates, last_blocks};
use super::kernel::Kernel;

/// Calls `visit` with each nonce in order, and the first `count` words of its stream.
pub(crate) fn for_each_stream(
    server_seed: &str,
    client_seed: &str,
    nonces: RangeInclusive<u64>,
    count: usize,
    visit: impl FnMut(u64, &[u32]),
) {
    Kernel::quickest().for_each_stream(server_seed, client_seed, nonces, count, visit);
}

/// Adds a number below ten to the nonce of one message, in place, as text. A nonce that would gain
/// a digit wraps around, and its HMAC is never used.
fn count_up(batch: &mut impl HmacBatch, lane: usize, digits: Range<usize>, mut added: u8) {
    for at in digits.rev() {
        batch.change_byte(lane, at, |digit| {
            let sum = digit + added;
            added = u8::from(sum > b'9');
            sum - 10 * added
        });
        if added == 0 {
            return;
        }
    }
}

pub(super) fn for_each_in_batches<B: HmacBatch>(
    [server_seed, client_seed]: [&str; 2],
    nonces: RangeInclusive<u64>,
    count: usize,
    mut visit: impl FnMut(u64, &[u32]),
) {
    // Messages are alike up to their nonce, so the whole blocks before it are hashed only once.
    let [zero, one] = [0, 1].map(|nonce| message(client_seed, nonce, 0).into_bytes());
    let nonce_at = zero.iter().zip(&one).take_while(|(a, b)| a == b).count();
    let (whole_blocks, start) = zero[..nonce_at].as_chunks();
    let key = KeyStates::of(server_seed).absorbing(whole_blocks);
    let (skipped, absorbed) = (nonce_at - start.len(), (1 + whole_blocks.len()) * BLOCK_BYTES);

    let mut stream = vec![0; count];

    let mut first = *nonces.start();
    while first <= *nonces.end() {
        // Messages that share a batch must be equally long, so each power of ten starts afresh.
        let length = first.checked_ilog10().unwrap_or(0) + 1;
        let end = (nonces.end() + 1).min(10u64.pow(length));
        let digits = start.len()..start.len() + length as usize;
        let batch_of_block = |block| {
            let text = message(client_seed, first, block);
            let mut batch = B::new(&key, &last_blocks(&text.as_bytes()[skipped..], absorbed));
            (1..LANES).for_each(|lane| count_up(&mut batch, lane, digits.clone(), lane as u8));
            batch
        };
        let mut batches: Vec<_> = (0..count.div_ceil(WORDS_IN_BLOCK)).map(batch_of_block).collect();
        for lowest in (first..end).step_by(LANES) {
            for batch in &mut batches {
                batch.hash();
                (0..LANES).for_each(|lane| count_up(batch, lane, digits.clone(), LANES as u8));
            }
            for (lane, nonce) in (lowest..end).take(LANES).enumerate() {
                for (index, word) in stream.iter_mut().enumerate() {
                    *word = batches[index / WORDS_IN_BLOCK].word(lane, index % WORDS_IN_BLOCK);
                }
                visit(nonce, &stream);
            }
        }
        first = end;
    }
}
