//! The hashes of a chain, and steps along it one at a time with the `sha2` crate.

use rules::chain::Link;
use rules::stream::words_of;
use sha2::block_api::compress256;

use super::batch::LANES;
use super::blocks::{BLOCK_BYTES, BlockBytes, INITIAL};
use crate::base::text::HASH_DIGITS;

pub(crate) const STRETCHES_AT_ONCE: usize = LANES;

/// A hash's text fills one block, so its padding is another: a 1 bit, zeros, and the length of 512
/// bits.
pub(super) const TEXT_PADDING: BlockBytes = {
    let mut block = [0; BLOCK_BYTES];
    block[0] = 0x80;
    [block[62], block[63]] = 512u16.to_be_bytes();
    block
};

pub(crate) fn link_bytes(link: &Link) -> [u8; 32] {
    let mut bytes = [0; 32];
    bytes.copy_from_slice(link.map(u32::to_be_bytes).as_flattened());
    bytes
}

/// A hash's text as bytes. The compiler makes SIMD of this loop, and not of the `hex` crate's.
pub(super) fn link_digits(link: &Link) -> [u8; HASH_DIGITS] {
    let digit = |nibble: u8| nibble + if nibble < 10 { b'0' } else { b'a' - 10 };
    let mut text = [0; HASH_DIGITS];
    for (pair, byte) in text.as_chunks_mut().0.iter_mut().zip(link_bytes(link)) {
        *pair = [digit(byte >> 4), digit(byte & 15)];
    }
    text
}

/// The hash of the round before, which is the SHA-256 of this one's hex text.
pub(super) fn link_before(link: &Link) -> Link {
    let mut state = INITIAL;
    compress256(&mut state, &[link_digits(link), TEXT_PADDING]);
    state
}

/// The hashes of the rounds before `link`, without end.
pub(crate) fn earlier_links(mut link: Link) -> impl Iterator<Item = Link> {
    std::iter::repeat_with(move || {
        link = link_before(&link);
        link
    })
}

/// The same, starting with `link` itself.
pub(crate) fn links_from(link: Link) -> impl Iterator<Item = Link> {
    std::iter::once(link).chain(earlier_links(link))
}

/// Where a walk ends that hashes each hash's 32 bytes, as some other sites' chains do.
pub(crate) fn walk_bytes(start: Link, steps: u64) -> Link {
    words_of(&(0..steps).fold(link_bytes(&start), |bytes, _| super::sha256(&bytes)))
}
