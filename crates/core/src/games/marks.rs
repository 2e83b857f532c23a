//! Tiles that a player saw: `20` for one that was drawn, and `not:4` for one that was not.

use std::ops::RangeInclusive;

use rules::mechanics::marks::Marks;

use super::prelude::*;

/// Written before a tile that was seen not to be drawn.
const NOT_DRAWN: &str = "not:";

pub(super) fn marks_value(marks: &Marks) -> Value {
    let not_drawn = marks.not_drawn.iter().map(|tile| Value::from(format!("{NOT_DRAWN}{tile}")));
    Value::list(marks.drawn.iter().map(|&tile| Value::from(tile)).chain(not_drawn))
}

/// Reads the marks on a board of these `tiles`, of which at most `most_drawn` can be drawn.
pub(super) fn read_marks(
    list: Entry,
    most_drawn: usize,
    tiles: RangeInclusive<u64>,
) -> Result<Marks> {
    if !list.to_text().contains(NOT_DRAWN) {
        return Ok(Marks { drawn: list.distinct_numbers(most_drawn, tiles)?, ..Marks::default() });
    }
    let mut marks = Marks::default();
    for item in list.items(tiles.clone().count())? {
        let not_drawn = item.text().ok().and_then(|text| text.strip_prefix(NOT_DRAWN));
        let tile = not_drawn.map_or(item, |text| item.part(Input::Text(text)));
        let tile = tile.whole(tiles.clone())?;
        if marks.drawn.contains(&tile) || marks.not_drawn.contains(&tile) {
            return Err(item.error(ErrorCode::RepeatedValue));
        }
        if not_drawn.is_some() {
            marks.not_drawn.push(tile);
        } else if marks.drawn.len() < most_drawn {
            marks.drawn.push(tile);
        } else {
            return Err(item.error(ErrorCode::TooMany).with_max(most_drawn));
        }
    }
    Ok(marks)
}
