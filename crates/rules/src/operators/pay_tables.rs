//! Stake's pay tables. Shuffle publishes none, so they stand for Shuffle's too.

use std::sync::LazyLock;

use crate::codes::Choice;
use crate::exact::Ratio;
use crate::mechanics::pay_table::{PayTable, Risk};

pub(super) static PLINKO: LazyLock<Vec<PayTable>> = LazyLock::new(|| tables_of("plinko"));
pub(super) static KENO: LazyLock<Vec<PayTable>> = LazyLock::new(|| tables_of("keno"));
pub(super) static WHEEL: LazyLock<Vec<PayTable>> = LazyLock::new(|| tables_of("wheel"));

/// Each line of the file is a game, a risk, and the multipliers in order.
fn tables_of(game: &str) -> Vec<PayTable> {
    let multiplier = |word: &str| {
        let figure: f64 = word.parse().expect("a table holds numbers");
        Ratio::new((figure * 100.0).round() as u64, 100)
    };
    let table = |line: &str| {
        let (name, words) = line.strip_prefix(game)?.trim_start().split_once(' ')?;
        Some(PayTable {
            risk: *Risk::ALL.iter().find(|risk| risk.name() == name)?,
            multipliers: words.split(' ').map(multiplier).collect(),
        })
    };
    include_str!("pay_tables.txt").lines().filter_map(table).collect()
}
