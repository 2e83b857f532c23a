//! Steps along four stretches of a chain at once, and the words of four rounds at once.

use std::array::from_fn;

use rules::chain::Link;
use wide::u32x4;

use super::hmac::OuterBlock;
use super::sha256::{FixedBlock, INITIAL, LaneBlock, State, in_every_lane};
use crate::stream::batch::LANES;
use crate::stream::blocks::{BLOCK_BYTES, KEY_PADS, KeyStates, last_blocks};
use crate::stream::chain::TEXT_PADDING;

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
struct TextBlock(LaneBlock);

impl TextBlock {
    fn new() -> Self {
        TextBlock(LaneBlock::of(&[0; BLOCK_BYTES]))
    }

    fn holding(&mut self, links: &State) -> &mut LaneBlock {
        for (pair, &word) in self.0.words().as_chunks_mut().0.iter_mut().zip(links) {
            *pair = [hex_digits(word >> 16), hex_digits(word & u32x4::splat(0xffff))];
        }
        &mut self.0
    }
}

pub(in crate::stream) fn walk_stretches(starts: &[Link], steps: u64) -> Vec<Link> {
    let (mut text, padding) = (TextBlock::new(), FixedBlock::of(&TEXT_PADDING));
    let walk = |starts: &[Link]| {
        let mut links = in_lanes(starts);
        for _ in 0..steps {
            links = padding.compress(&text.holding(&links).compress(&INITIAL));
        }
        (0..starts.len()).map(move |lane| links.map(|word| word.as_array()[lane]))
    };
    starts.chunks(LANES).flat_map(walk).collect()
}

/// The first word of each hash's HMAC. `hmac` gets the texts of four hashes at a time.
fn first_words(links: &[Link], mut hmac: impl FnMut(&mut LaneBlock) -> State) -> Vec<u32> {
    let mut text = TextBlock::new();
    let batch_words = |batch| hmac(text.holding(&in_lanes(batch)))[0].to_array();
    links.chunks(LANES).flat_map(batch_words).take(links.len()).collect()
}

pub(in crate::stream) fn words_keyed_by_links(links: &[Link], message: &str) -> Vec<u32> {
    let message = last_blocks(message.as_bytes(), BLOCK_BYTES);
    let message: Vec<_> = message.iter().map(FixedBlock::of).collect();
    let mut outer_block = OuterBlock::new();
    first_words(links, |block| {
        let key = *block.words();
        let [inner, outer] = KEY_PADS.map(|pad| {
            let pad = u32x4::splat(u32::from_be_bytes([pad; 4]));
            *block.words() = key.map(|word| word ^ pad);
            block.compress(&INITIAL)
        });
        outer_block.digest(&outer, &message.iter().fold(inner, |state, next| next.compress(&state)))
    })
}

pub(in crate::stream) fn words_of_links(links: &[Link], key: &str) -> Vec<u32> {
    let key = KeyStates::of(key);
    let [inner, outer] = [key.inner, key.outer].map(in_every_lane);
    // The key and the text are a block each.
    let padding = FixedBlock::of(&last_blocks(&[], 2 * BLOCK_BYTES)[0]);
    let mut outer_block = OuterBlock::new();
    first_words(links, |text| outer_block.digest(&outer, &padding.compress(&text.compress(&inner))))
}
