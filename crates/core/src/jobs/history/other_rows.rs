//! What the rest of a history says about a row that its file's form might excuse.

use std::collections::BTreeMap;

use super::agreement::Agreement;
use super::ledger::Ledger;
use crate::excuse::Ruling;
use crate::excuse::columns::PayoutColumn;
use crate::excuse::sides::Sides;
use crate::read::bet::{Seeding, StatedBet};

/// A commitment and a client seed.
type PairKey = ([u8; 32], String);

#[derive(Default)]
pub(super) struct OtherRows {
    /// By the index of their file.
    columns: Vec<PayoutColumn>,
    /// The rows that wait for this are not in the ledger yet, but count against their pair's proof.
    waiting: BTreeMap<PairKey, Agreement>,
    /// The sides of those rows.
    pub sides: Sides,
    /// Set once every row has been seen.
    pub is_one_sided: Option<bool>,
}

fn key_of(bet: &StatedBet) -> Option<PairKey> {
    let Seeding::Pair { pair, .. } = &bet.seeding else { return None };
    Some((pair.hash, pair.client.clone()))
}

impl OtherRows {
    pub fn add(&mut self, file: usize, bet: &StatedBet, ruling: &Ruling) {
        self.columns.resize(self.columns.len().max(file + 1), PayoutColumn::default());
        self.columns[file].add(bet, ruling);
    }

    pub fn add_waiting(&mut self, bet: &StatedBet, ruling: &Ruling, sides: Sides) {
        self.sides.add(sides);
        key_of(bet).into_iter().for_each(|key| self.waiting.entry(key).or_default().add(ruling));
    }

    /// Puts what is known so far into a bet's caveats.
    pub fn tell(&self, file: usize, bet: &mut StatedBet, ledger: &Ledger) {
        self.columns.get(file).into_iter().for_each(|column| column.tell(&mut bet.caveats));
        bet.caveats.is_one_sided = self.is_one_sided == Some(true);
        bet.caveats.is_client_seed_proved = key_of(bet).is_some_and(|key| {
            let waiting = self.waiting.get(&key).copied().unwrap_or_default();
            ledger.agreement_of(key.0, &key.1).with(waiting).is_proof()
        });
    }
}
