//! Slips that several games share.

use super::prelude::*;
use crate::base::{Form, list_text};

/// More values, and greater ones, than any board has.
const MOST_TILES: usize = 100;

/// The claim, the picks or both with `shift` added to every tile, for someone who counted from
/// another number.
pub(super) fn recounted(fields: &Fields, shift: i64) -> Vec<Hint> {
    let recount = |keys: &[Key]| {
        let mut fix = Form::default();
        for &key in keys {
            fix.set(key, shifted(fields, key, shift)?);
        }
        Some(Hint { fix: Some(fix), ..Hint::about(HintCode::WrongParams, keys[0]) })
    };
    let ways: [&[Key]; 3] = [&[Key::Claimed, Key::Picks], &[Key::Claimed], &[Key::Picks]];
    ways.into_iter().filter_map(recount).collect()
}

/// The claim with its hands put in another order. `reorder` is given at least two.
pub(super) fn hands_reordered(fields: &Fields, reorder: fn(&mut [&str])) -> Option<Hint> {
    let claim = fields.get(Key::Claimed)?.to_text();
    let mut hands: Vec<_> = list_text::groups(&claim).map(str::trim).collect();
    (hands.len() > 1).then(|| {
        reorder(&mut hands);
        Hint::fixing(HintCode::HandsSwapped, Key::Claimed, hands.join("/"))
    })
}

fn shifted(fields: &Fields, key: Key, shift: i64) -> Option<String> {
    let shift_list = |list: Entry| {
        let tiles = list.numbers(MOST_TILES, 0..=MOST_TILES as u64).ok()?;
        let tiles = tiles.into_iter().map(|tile| Some(tile.checked_add_signed(shift)?.to_string()));
        Some(tiles.collect::<Option<Vec<_>>>()?.join(" "))
    };
    let lists = fields.get(key)?.groups(MOST_TILES).ok()?.into_iter().map(shift_list);
    Some(lists.collect::<Option<Vec<_>>>()?.join("/"))
}
