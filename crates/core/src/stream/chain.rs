//! Steps along a hash chain, and the words that its rounds' multipliers come from.

use std::array::from_fn;

use wide::u32x4;

use super::sha256::{
    BLOCK_BYTES, Block, INITIAL, LANES, Schedule, State, blocks, compress, keyed_states,
    outer_digest, padded, states_after_key,
};
use crate::base::text::HASH_DIGITS;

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

/// The hash of the round before, which is the SHA-256 of this one's hex text.
fn link_before(link: &Link) -> Link {
    let mut text = [0; HASH_DIGITS];
    hex::encode_to_slice(link_bytes(link), &mut text).expect("32 bytes are 64 digits");
    super::words_of(&super::sha256(&text))
}

/// The hashes of the rounds before `link`, without end.
pub(crate) fn earlier_links(mut link: Link) -> impl Iterator<Item = Link> {
    std::iter::repeat_with(move || {
        link = link_before(&link);
        link
    })
}

/// Where a walk ends that hashes each hash's 32 bytes, as some other sites' chains do.
pub(crate) fn walk_bytes(start: Link, steps: u64) -> Link {
    super::words_of(&(0..steps).fold(link_bytes(&start), |bytes, _| super::sha256(&bytes)))
}

/// Puts one to four hashes side by side. Spare lanes repeat the last hash.
fn in_lanes(links: &[Link]) -> State {
    from_fn(|i| u32x4::from_array(from_fn(|lane| links[lane.min(links.len() - 1)][i])))
}

/// The four lower-case hex digits of a 16-bit number, as the four ASCII bytes of a word.
fn hex_digits(half: u32x4) -> u32x4 {
    // Spreads the four nibbles out, one to a byte.
    let bytes = (half | (half << 8)) & u32x4::splat(0x00ff_00ff);
    let nibbles = (bytes | (bytes << 4)) & u32x4::splat(0x0f0f_0f0f);
    // Adding 0x76 sets a byte's top bit if its nibble is above 9, and so needs a letter.
    let letters = (nibbles + u32x4::splat(0x7676_7676)) & u32x4::splat(0x8080_8080);
    // Such a byte must rise by 39, from ':' to 'a'. The top bit is shifted to make 32 + 4 + 2 + 1.
    let rise = (letters >> 2) | (letters >> 5) | (letters >> 6) | (letters >> 7);
    (nibbles | u32x4::splat(0x3030_3030)) + rise
}

/// Four hashes as hex text. The 64 digits of each fill one block exactly.
fn text_block(links: &State) -> Block {
    let mut block = Block::default();
    for (pair, &word) in block.as_chunks_mut().0.iter_mut().zip(links) {
        *pair = [hex_digits(word >> 16), hex_digits(word & u32x4::splat(0xffff))];
    }
    block
}

/// The blocks that end a message, padding included, when `absorbed` bytes came before `tail`.
fn last_blocks(tail: &[u8], absorbed: usize) -> Vec<Schedule> {
    blocks(&padded(tail, absorbed)).map(|block| Schedule::of(&block)).collect()
}

/// The hash that each of up to four hashes reaches after `steps` steps.
pub(crate) fn walk_stretches(starts: &[Link], steps: u64) -> Vec<Link> {
    if starts.is_empty() {
        return Vec::new();
    }
    let padding = last_blocks(&[], BLOCK_BYTES).remove(0);
    let mut links = in_lanes(starts);
    for _ in 0..steps {
        links = padding.compress(&compress(&INITIAL, &text_block(&links)));
    }
    (0..starts.len().min(LANES)).map(|lane| links.map(|word| word.as_array()[lane])).collect()
}

/// The first word of each hash's HMAC. `hmac` gets the texts of four hashes at a time.
fn first_words(links: &[Link], hmac: impl Fn(&Block) -> State) -> Vec<u32> {
    let batch_words = |batch| hmac(&text_block(&in_lanes(batch)))[0].to_array();
    links.chunks(LANES).flat_map(batch_words).take(links.len()).collect()
}

/// The first word of the HMAC of one message, with each hash's text as the key.
pub(crate) fn words_keyed_by_links(links: &[Link], message: &str) -> Vec<u32> {
    let message = last_blocks(message.as_bytes(), BLOCK_BYTES);
    first_words(links, |key| {
        let [inner, outer] = states_after_key(key);
        outer_digest(&outer, &message.iter().fold(inner, |state, block| block.compress(&state)))
    })
}

/// The first word of the HMAC of each hash's text, under one key.
pub(crate) fn words_of_links(links: &[Link], key: &str) -> Vec<u32> {
    let [inner, outer] = keyed_states(key);
    let padding = last_blocks(&[], 2 * BLOCK_BYTES).remove(0);
    first_words(links, |text| outer_digest(&outer, &padding.compress(&compress(&inner, text))))
}
