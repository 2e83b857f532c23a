//! Pay tables, chosen by a risk and a size.

use std::sync::LazyLock;

use super::*;
use crate::exact::Decimal;

choice! {
    Risk { Classic "classic", Low "low", Medium "medium", High "high", Expert "expert" }
}

pub struct PayTable {
    pub risk: Risk,
    /// By slot, segment or number of hits.
    pub multipliers: Vec<Ratio>,
}

/// The tables of one game.
#[derive(Clone, Copy)]
pub struct PayTables {
    /// The risks on offer.
    pub risks: &'static [Risk],
    pub all: &'static LazyLock<Vec<PayTable>>,
}

impl PayTables {
    /// The table with so many entries.
    pub fn get(self, risk: Risk, entries: usize) -> &'static PayTable {
        let fits = |table: &&PayTable| table.risk == risk && table.multipliers.len() == entries;
        self.all.iter().find(fits).expect("every setting has a table")
    }

    /// A bet that reached entry `index`, where entry `i` comes up in `ways[i]` ways.
    pub(super) fn settle(
        self,
        risk: Risk,
        ways: &[u64],
        index: usize,
        needs_winner_rule: bool,
    ) -> Settlement {
        let table = self.get(risk, ways.len());
        Settlement { needs_winner_rule, ..Settlement::from_table(&table.multipliers, ways, index) }
    }
}

/// The multiplier that a player saw, given in place of the slot or segment that it was on.
#[derive(Clone, Copy)]
pub struct SeenMultiplier {
    pub multiplier: Decimal,
    pub table: &'static [Ratio],
}

impl SeenMultiplier {
    /// Tables have at most two decimals, so anything nearer than half a hundredth is the entry.
    fn is(&self, entry: &Ratio) -> bool {
        self.multiplier.ratio().distance(entry) < Ratio::new(1, 200)
    }

    /// The first entry of the table that pays this.
    pub fn entry(&self) -> Option<u64> {
        self.table.iter().position(|entry| self.is(entry)).map(|index| index as u64)
    }

    /// Compares it with entry `index`, where entry `i` comes up in `ways[i]` ways.
    pub(super) fn compare(&self, ways: &[u64], index: u64) -> Comparison {
        let alike = self.table.iter().zip(ways).filter(|(entry, _)| self.is(entry));
        let chance =
            alike.map(|(_, ways)| ways).sum::<u64>() as f64 / ways.iter().sum::<u64>() as f64;
        let comparison = Comparison::of_value(self.is(&self.table[index as usize]), index, chance);
        Comparison { rests_on: RulePart::Amount, ..comparison }
    }
}
