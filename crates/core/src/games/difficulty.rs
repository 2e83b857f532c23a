//! The `difficulty` of Tower, Chicken and Floor is Lava.

use rules::mechanics::ByDifficulty;

use super::prelude::*;

fn names<M>(levels: &ByDifficulty<M>) -> Vec<&'static str> {
    levels.0.iter().map(|(difficulty, _)| difficulty.name()).collect()
}

pub(super) fn field<M>(levels: &ByDifficulty<M>) -> Field {
    Field::choice_among(Key::Difficulty, names(levels)).required()
}

pub(super) fn read<M: Copy>(levels: &ByDifficulty<M>, fields: &Fields) -> Result<M> {
    Ok(levels.0[fields.need(Key::Difficulty)?.position_in(&names(levels))?].1)
}
