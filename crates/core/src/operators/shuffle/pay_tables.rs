//! The pay tables of Plinko, Keno and Wheel. Shuffle publishes none, so these are Stake's.

use std::sync::LazyLock;

use crate::mechanics::pay_table::{PayTable, Risk};
use crate::operators::stake::pay_tables as stake;

/// Shuffle has no expert risk, and Stake's bets confirm nothing about Shuffle.
fn borrowed(tables: &[PayTable]) -> Vec<PayTable> {
    let unconfirmed = |table: &PayTable| PayTable {
        risk: table.risk,
        multipliers: table.multipliers.clone(),
        confirmed: vec![false; table.multipliers.len()],
    };
    tables.iter().filter(|table| table.risk != Risk::Expert).map(unconfirmed).collect()
}

pub(super) static PLINKO: LazyLock<Vec<PayTable>> = LazyLock::new(|| borrowed(&stake::PLINKO));
pub(super) static KENO: LazyLock<Vec<PayTable>> = LazyLock::new(|| borrowed(&stake::KENO));
pub(super) static WHEEL: LazyLock<Vec<PayTable>> = LazyLock::new(|| borrowed(&stake::WHEEL));
