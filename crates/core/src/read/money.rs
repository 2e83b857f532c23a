//! What a bet says about its stake and its payout.

use super::field::Field;
use super::{Entry, Fields};
use crate::base::error::{ErrorCode, Result};
use crate::base::exact::{Decimal, Ratio};
use crate::base::key::Key;

pub(super) const FIELDS: &[Field] = &[
    Field::decimal(Key::Amount),
    Field::decimal(Key::Paid),
    Field::decimal(Key::ClaimedMultiplier),
    Field::decimal(Key::Edge),
];

#[derive(Clone)]
pub(crate) struct Money {
    pub amount: Option<Decimal>,
    pub paid: Option<Decimal>,
    pub multiplier: Option<Decimal>,
    /// The house edge that the bet gives, as a percentage.
    pub edge: Option<Decimal>,
}

pub(super) fn read_edge(entry: Entry) -> Result<Decimal> {
    let edge = entry.decimal()?;
    if edge.ratio() >= Ratio::whole(100) {
        return Err(entry.error(ErrorCode::OutOfRange).with_range(0, "99.99"));
    }
    Ok(edge)
}

impl Money {
    pub(super) fn read(fields: &Fields) -> Result<Self> {
        let decimal = |key| fields.optional(key, Entry::decimal);
        Ok(Money {
            edge: fields.optional(Key::Edge, read_edge)?,
            amount: decimal(Key::Amount)?,
            paid: decimal(Key::Paid)?,
            multiplier: decimal(Key::ClaimedMultiplier)?,
        })
    }

    pub fn claims_payout(&self) -> bool {
        self.paid.is_some() || self.multiplier.is_some()
    }
}
