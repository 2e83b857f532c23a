//! Slips that several games share.

use super::prelude::*;

/// More values, and greater ones, than any board has.
const MOST_TILES: usize = 100;

/// The claim with `shift` added to every tile, for someone who counted from another number.
pub(super) fn recounted(fields: &Fields, shift: i64) -> Vec<Hint> {
    let claimed = shifted(fields, Key::Claimed, shift);
    claimed
        .map(|text| Hint::fixing(HintCode::WrongParams, Key::Claimed, text))
        .into_iter()
        .collect()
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
