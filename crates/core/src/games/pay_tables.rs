//! The pay tables of Plinko, Keno and Wheel. They are Stake's; Shuffle publishes none.

use std::sync::LazyLock;

use super::Game;
use crate::exact::Ratio;
use crate::input::number::decimal;

pub(super) const RISKS: &[&str] = &["low", "medium", "high"];

struct PayTable {
    game: &'static str,
    risk: &'static str,
    multipliers: Vec<Ratio>,
}

/// A line of the file is a game, a risk, and the multipliers by slot, hits or segment.
static TABLES: LazyLock<Vec<PayTable>> = LazyLock::new(|| {
    let read = |line: &'static str| {
        let mut words = line.split(' ');
        let (game, risk) = (words.next()?, words.next()?);
        let multipliers =
            words.map(|word| Some(decimal(word).ok()?.ratio())).collect::<Option<_>>()?;
        Some(PayTable { game, risk, multipliers })
    };
    include_str!("pay_tables.txt").lines().filter_map(read).collect()
});

pub(super) fn pay_table(game: Game, risk: &str, entries: usize) -> &'static [Ratio] {
    let fits = |table: &&PayTable| {
        table.multipliers.len() == entries && table.game == game.id() && table.risk == risk
    };
    &TABLES.iter().find(fits).expect("every setting has a table").multipliers
}
