//! Steps along a hash chain, and the words that its rounds' multipliers come from.

use wide::u32x4;

use super::sha256::{
    BLOCK_BYTES, INITIAL, INNER_PAD, LANES, OUTER_PAD, Schedule, Word, blocks, compress,
    finish_hmac, keyed_states, padded,
};

/// A round's hash, as big-endian words.
pub(crate) type Link = [u32; 8];

pub(crate) const STRETCHES_AT_ONCE: usize = LANES;

pub(crate) fn link_bytes(link: &Link) -> [u8; 32] {
    let mut bytes = [0; 32];
    bytes.copy_from_slice(link.map(u32::to_be_bytes).as_flattened());
    bytes
}

pub(crate) fn link_text(link: &Link) -> String {
    hex::encode(link_bytes(link))
}

/// The four lower-case hex digits of a 16-bit number.
#[inline(always)]
fn hex_digits<W: Word>(half: W) -> W {
    let bytes = (half | half.left(8)) & W::splat(0x00ff_00ff);
    let nibbles = (bytes | bytes.left(4)) & W::splat(0x0f0f_0f0f);
    // Bit 7 of a byte is set where its nibble is above 9; those move up by 39, from ':' to 'a'.
    let letters = nibbles.plus(W::splat(0x7676_7676)) & W::splat(0x8080_8080);
    let shift = letters.right(2) | letters.right(5) | letters.right(6) | letters.right(7);
    (nibbles | W::splat(0x3030_3030)).plus(shift)
}

/// A hash's text, which fills one block exactly.
#[inline(always)]
fn hex_block<W: Word>(link: &[W; 8]) -> [W; 16] {
    let mut block = [W::splat(0); 16];
    for (pair, word) in block.as_chunks_mut::<2>().0.iter_mut().zip(link) {
        *pair = [hex_digits(word.right(16)), hex_digits(*word & W::splat(0xffff))];
    }
    block
}

fn schedules<W: Word>(tail: &[u8], absorbed: usize) -> Vec<Schedule<W>> {
    blocks(&padded(tail, absorbed)).map(|block| Schedule::of(&block)).collect()
}

#[inline(always)]
fn step<W: Word>(link: &[W; 8], padding: &Schedule<W>) -> [W; 8] {
    padding.compress(&compress(&INITIAL.map(W::splat), &hex_block(link)))
}

/// The hashes of the rounds before `start`, without end.
pub(crate) fn earlier_links(start: Link) -> impl Iterator<Item = Link> {
    let padding = schedules(&[], BLOCK_BYTES).remove(0);
    let mut link = start;
    std::iter::repeat_with(move || {
        link = step(&link, &padding);
        link
    })
}

fn to_lanes(links: &[Link]) -> [u32x4; 8] {
    let word = |i: usize, lane: usize| links.get(lane).map_or(0, |link| link[i]);
    std::array::from_fn(|i| u32x4::from_array(std::array::from_fn(|lane| word(i, lane))))
}

/// Where each of up to four hashes stands after `steps` steps.
pub(crate) fn walk_stretches(starts: &[Link], steps: u64) -> Vec<Link> {
    let padding = schedules(&[], BLOCK_BYTES).remove(0);
    let ends = (0..steps).fold(to_lanes(starts), |links, _| step(&links, &padding));
    (0..starts.len().min(LANES)).map(|lane| ends.map(|word| word.as_array()[lane])).collect()
}

fn first_words(links: &[Link], hmac: &dyn Fn(&[u32x4; 16]) -> [u32x4; 8]) -> Vec<u32> {
    let mut words = Vec::with_capacity(links.len());
    for batch in links.chunks(LANES) {
        words.extend(&hmac(&hex_block(&to_lanes(batch)))[0].as_array()[..batch.len()]);
    }
    words
}

/// The first word of the HMAC of one message, with each hash's text as the key.
pub(crate) fn words_keyed_by_links(links: &[Link], message: &str) -> Vec<u32> {
    let message = schedules(message.as_bytes(), BLOCK_BYTES);
    let initial = INITIAL.map(u32x4::splat);
    first_words(links, &|key| {
        let keyed = |pad| compress(&initial, &key.map(|word| word ^ u32x4::splat(pad)));
        let inner = message.iter().fold(keyed(INNER_PAD), |state, block| block.compress(&state));
        finish_hmac(&keyed(OUTER_PAD), &inner)
    })
}

/// The first word of the HMAC of each hash's text, under one key.
pub(crate) fn words_of_links(links: &[Link], key: &str) -> Vec<u32> {
    let [inner, outer] = keyed_states(key).map(|state| state.map(u32x4::splat));
    let padding = schedules(&[], 2 * BLOCK_BYTES).remove(0);
    first_words(links, &|text| finish_hmac(&outer, &padding.compress(&compress(&inner, text))))
}
