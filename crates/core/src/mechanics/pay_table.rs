//! Pay tables, chosen by a risk and a size.

use std::sync::LazyLock;

use super::RulePart;
use super::comparison::Comparison;
use super::settlement::Settlement;
use crate::base::choice::{Choice, choice};
use crate::base::exact::{Decimal, Ratio};

choice! {
    Risk { Classic "classic", Low "low", Medium "medium", High "high", Expert "expert" }
}

pub(crate) struct PayTable {
    pub risk: Risk,
    /// By slot, segment or number of hits.
    pub multipliers: Vec<Ratio>,
    /// For each of them, whether a recorded bet of the operator's has reached it.
    pub confirmed: Vec<bool>,
}

impl PayTable {
    /// A bet that reached entry `index`, where entry `i` comes up in `ways[i]` ways.
    pub(super) fn settle(&self, ways: &[u64], index: usize) -> Settlement {
        Settlement::from_table(&self.multipliers, ways, index).confirmed_if(self.confirmed[index])
    }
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

    /// The table with so many entries.
    pub fn get(self, risk: Risk, entries: usize) -> &'static PayTable {
        let fits = |table: &&PayTable| table.risk == risk && table.multipliers.len() == entries;
        self.0.iter().find(fits).expect("every setting has a table")
    }
}

/// The multiplier that a player saw, given in place of the slot or segment that it was on.
#[derive(Clone, Copy)]
pub(crate) struct SeenMultiplier {
    pub multiplier: Decimal,
    pub table: &'static [Ratio],
}

impl SeenMultiplier {
    /// Tables have at most two decimals, so anything nearer than half a hundredth is the entry.
    fn is(&self, entry: &Ratio) -> bool {
        self.multiplier.ratio().distance(entry) < Ratio::new(1, 200)
    }

    /// The first entry of the table that pays this.
    pub fn entry(&self) -> Option<usize> {
        self.table.iter().position(|entry| self.is(entry))
    }

    /// Compares it with entry `index`, where entry `i` comes up in `ways[i]` ways.
    pub(super) fn compare(&self, ways: &[u64], index: usize) -> Comparison {
        let text = |multiplier: &Ratio| format!("{}x", multiplier.decimal_text()).into();
        let alike = self.table.iter().zip(ways).filter(|(entry, _)| self.is(entry));
        let chance =
            alike.map(|(_, ways)| ways).sum::<u64>() as f64 / ways.iter().sum::<u64>() as f64;
        let computed = Some(&self.table[index]).filter(|entry| !self.is(entry)).map(text);
        let comparison = Comparison::of_value(text(&self.multiplier.ratio()), computed, chance);
        Comparison { rests_on: RulePart::Amount, ..comparison }
    }
}
