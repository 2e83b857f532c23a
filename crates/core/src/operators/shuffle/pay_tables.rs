//! The pay tables of Plinko, Keno and Wheel. Shuffle publishes none, so these are Stake's.

use std::sync::LazyLock;

use crate::mechanics::pay_table::PayTable;
use crate::operators::pay_tables::parse;

const TABLES: &str = include_str!("pay_tables.txt");

pub(super) static PLINKO: LazyLock<Vec<PayTable>> = LazyLock::new(|| parse(TABLES, "plinko"));
pub(super) static KENO: LazyLock<Vec<PayTable>> = LazyLock::new(|| parse(TABLES, "keno"));
pub(super) static WHEEL: LazyLock<Vec<PayTable>> = LazyLock::new(|| parse(TABLES, "wheel"));
