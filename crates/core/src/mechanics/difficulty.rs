//! Games whose board depends on a difficulty.

use crate::base::choice::choice;

choice! {
    Difficulty {
        Easy "easy",
        Medium "medium",
        Hard "hard",
        Expert "expert",
        Master "master",
        Toxic "toxic",
    }
}

/// The difficulties that a game offers, each with the mechanic that it sets up.
pub(crate) struct ByDifficulty<M: 'static>(pub &'static [(Difficulty, M)]);
