//! Steps along a hash chain, and the words that its rounds' multipliers come from.

use wide::u32x4;

use super::sha256::{
    BLOCK_BYTES, INITIAL, INNER_PAD, LANES, OUTER_PAD, OuterBlock, Schedule, Word, blocks,
    compress, keyed_states, padded, unrolled,
};

/// A round's hash, as big-endian words.
pub(crate) type Link = [u32; 8];

pub(crate) const STRETCHES_AT_ONCE: usize = LANES;

pub(crate) fn link_bytes(link: &Link) -> [u8; 32] {
    let mut bytes = [0; 32];
    unrolled!(8, |i| { bytes.as_chunks_mut().0[i] = link[i].to_be_bytes() });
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

/// Writes a hash's text, which fills one block exactly.
fn write_text<W: Word>(link: &[W; 8], block: &mut [W; 16]) {
    unrolled!(8, |i| {
        block[2 * i] = hex_digits(link[i].right(16));
        block[2 * i + 1] = hex_digits(link[i] & W::splat(0xffff));
    });
}

fn schedules<W: Word>(tail: &[u8], absorbed: usize) -> Vec<Schedule<W>> {
    blocks(&padded(tail, absorbed)).map(|block| Schedule::of(&block)).collect()
}

/// Stands at one hash, or at four, and steps to the round before.
pub(crate) struct Walker<W = u32> {
    pub link: [W; 8],
    text: [W; 16],
    initial: [W; 8],
    padding: Schedule<W>,
}

impl<W: Word> Walker<W> {
    pub fn new(link: [W; 8]) -> Self {
        let padding = schedules(&[], BLOCK_BYTES).remove(0);
        Walker { link, text: [W::splat(0); 16], initial: INITIAL.map(W::splat), padding }
    }

    pub fn step(&mut self) {
        write_text(&self.link, &mut self.text);
        compress(&self.initial, &self.text, &mut self.link);
        self.padding.compress(&mut self.link);
    }
}

/// The hashes of the rounds before `start`, without end.
pub(crate) fn earlier_links(start: Link) -> impl Iterator<Item = Link> {
    let mut walker = Walker::new(start);
    std::iter::repeat_with(move || {
        walker.step();
        walker.link
    })
}

/// Lanes beyond the last hash repeat it.
fn write_lanes(links: &[Link], lanes: &mut [u32x4; 8]) {
    let link = |lane: usize| &links[lane.min(links.len() - 1)];
    let (a, b, c, d) = (link(0), link(1), link(2), link(3));
    unrolled!(8, |i| { lanes[i] = u32x4::from_array([a[i], b[i], c[i], d[i]]) });
}

/// Where each of up to four hashes stands after `steps` steps.
pub(crate) fn walk_stretches(starts: &[Link], steps: u64) -> Vec<Link> {
    let mut walker = Walker::new([u32x4::splat(0); 8]);
    if !starts.is_empty() {
        write_lanes(starts, &mut walker.link);
        (0..steps).for_each(|_| walker.step());
    }
    (0..starts.len().min(LANES)).map(|lane| walker.link.map(|word| word.as_array()[lane])).collect()
}

/// `start` writes HMAC's inner digest and its outer state, given the hashes' texts.
type Start<'a> = &'a dyn Fn(&mut [u32x4; 16], &mut [u32x4; 8], &mut [u32x4; 8]);

fn first_words(links: &[Link], start: Start) -> Vec<u32> {
    let (mut lanes, mut outer, mut text) =
        ([u32x4::splat(0); 8], [u32x4::splat(0); 8], [u32x4::splat(0); 16]);
    let (mut last, mut words) = (OuterBlock::new(), Vec::new());
    for batch in links.chunks(LANES) {
        write_lanes(batch, &mut lanes);
        write_text(&lanes, &mut text);
        start(&mut text, last.inner_digest(), &mut outer);
        compress(&outer, &last.0, &mut lanes);
        words.push(lanes[0].to_array());
    }
    words.as_flattened()[..links.len()].to_vec()
}

/// The first word of the HMAC of one message, with each hash's text as the key.
pub(crate) fn words_keyed_by_links(links: &[Link], message: &str) -> Vec<u32> {
    let message = schedules(message.as_bytes(), BLOCK_BYTES);
    let initial = INITIAL.map(u32x4::splat);
    let absorb = |key: &mut [u32x4; 16], pad: u32, state: &mut [u32x4; 8]| {
        unrolled!(16, |i| { key[i] ^= <u32x4 as Word>::splat(pad) });
        compress(&initial, key, state);
    };
    first_words(links, &|key, inner, outer| {
        absorb(key, INNER_PAD, inner);
        absorb(key, INNER_PAD ^ OUTER_PAD, outer);
        message.iter().for_each(|block| block.compress(inner));
    })
}

/// The first word of the HMAC of each hash's text, under one key.
pub(crate) fn words_of_links(links: &[Link], key: &str) -> Vec<u32> {
    let [keyed_inner, keyed_outer] = keyed_states(key).map(|state| state.map(u32x4::splat));
    let padding = schedules(&[], 2 * BLOCK_BYTES).remove(0);
    first_words(links, &|text, inner, outer| {
        compress(&keyed_inner, text, inner);
        padding.compress(inner);
        *outer = keyed_outer;
    })
}
