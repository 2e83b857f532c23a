//! The pay tables of Plinko, Keno and Wheel.

use std::sync::LazyLock;

use crate::mechanics::pay_table::PayTable;
use crate::operators::pay_tables::parse;

const TABLES: &str = include_str!("pay_tables.txt");

pub(in crate::operators) static PLINKO: LazyLock<Vec<PayTable>> =
    LazyLock::new(|| parse(TABLES, "plinko"));
pub(in crate::operators) static KENO: LazyLock<Vec<PayTable>> =
    LazyLock::new(|| parse(TABLES, "keno"));
pub(in crate::operators) static WHEEL: LazyLock<Vec<PayTable>> =
    LazyLock::new(|| parse(TABLES, "wheel"));
