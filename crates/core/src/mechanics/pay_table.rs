//! Pay tables, chosen by a risk and a size.

use std::sync::LazyLock;

use crate::base::choice::{Choice, choice};
use crate::base::exact::Ratio;

choice! {
    Risk { Classic "classic", Low "low", Medium "medium", High "high" }
}

pub(crate) struct PayTable {
    pub risk: Risk,
    /// By slot, segment or number of hits.
    pub multipliers: Vec<Ratio>,
}

/// All the tables of one game.
#[derive(Clone, Copy)]
pub(crate) struct PayTables(pub &'static LazyLock<Vec<PayTable>>);

impl PayTables {
    /// The risks that there are tables for.
    pub fn risks(self) -> Vec<Risk> {
        let has_table = |risk: &Risk| self.0.iter().any(|table| table.risk == *risk);
        Risk::ALL.iter().copied().filter(has_table).collect()
    }

    /// The multipliers of the table with so many entries.
    pub fn get(self, risk: Risk, entries: usize) -> &'static [Ratio] {
        let fits = |table: &&PayTable| table.risk == risk && table.multipliers.len() == entries;
        &self.0.iter().find(fits).expect("every setting has a table").multipliers
    }
}
