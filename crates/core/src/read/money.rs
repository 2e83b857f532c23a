//! What a bet says about its stake and its payout.

use super::field::Field;
use super::{Entry, Fields};
use crate::base::error::{ErrorCode, Result};
use crate::base::exact::{Decimal, Ratio, SHOWN_DECIMALS};
use crate::base::key::Key;
use crate::base::quantity::{Quantity, Unit};

pub(super) const FIELDS: &[Field] = &[
    Field::decimal(Key::Amount),
    Field::decimal(Key::Paid),
    Field::decimal(Key::ClaimedMultiplier),
    Field::decimal(Key::Edge),
];

/// Sites show at least this many decimals. So `10` is taken as 10.00, and not as anything near ten.
const FEWEST_DECIMALS: u32 = 2;
/// The casino's own record is exact to this many decimals, however few it writes.
const RECORD_DECIMALS: u32 = SHOWN_DECIMALS;

/// A sum or a multiplier. It stands for every value that is rounded or cut to it.
#[derive(Clone, Copy)]
pub(crate) struct Figure {
    pub value: Decimal,
    /// How many decimals it is good for.
    pub decimals: u32,
}

impl Figure {
    pub fn as_written(value: Decimal) -> Self {
        Figure { value, decimals: value.decimals.clamp(FEWEST_DECIMALS, RECORD_DECIMALS) }
    }

    pub fn of_sum(value: Decimal, is_casino_record: bool) -> Self {
        if is_casino_record {
            Figure { value, decimals: RECORD_DECIMALS }
        } else {
            Figure::as_written(value)
        }
    }

    pub fn is_zero(self) -> bool {
        self.value.digits == 0
    }

    /// Whether it has all the decimals that money has, so that nothing has rounded it for show.
    pub fn is_exact(self) -> bool {
        self.decimals == RECORD_DECIMALS
    }

    /// One unit of its last decimal.
    pub fn last_unit(self) -> Ratio {
        Ratio::unit(self.decimals)
    }
}

#[derive(Clone)]
pub(crate) struct Sum {
    pub figure: Figure,
    pub currency: Option<String>,
    /// Only a payout can be negative. Some sites write a loss as minus the stake.
    pub is_negative: bool,
}

#[derive(Clone)]
pub(crate) enum Paid {
    Sum(Sum),
    /// Some sites label the multiplier "Payout". A figure with `x` is never a sum.
    Multiplier(Figure),
}

#[derive(Clone)]
pub(crate) struct Money {
    pub amount: Option<Sum>,
    pub paid: Option<Paid>,
    pub multiplier: Option<Figure>,
    /// The house edge that the bet gives, as a percentage.
    pub edge: Option<Decimal>,
}

fn to_sum(entry: Entry, given: Quantity) -> Result<Sum> {
    let currency = match given.unit {
        Unit::Unstated => None,
        Unit::Currency(currency) => Some(currency),
        Unit::Times | Unit::Percent => return Err(entry.error(ErrorCode::NotSum)),
    };
    Ok(Sum { figure: Figure::as_written(given.size), currency, is_negative: given.is_negative })
}

pub(super) fn read_stake(entry: Entry) -> Result<Sum> {
    let sum = to_sum(entry, entry.quantity()?)?;
    if sum.is_negative { Err(entry.error(ErrorCode::NotDecimal)) } else { Ok(sum) }
}

fn read_paid(entry: Entry) -> Result<Paid> {
    let given = entry.quantity()?;
    match given.unit {
        Unit::Times => read_multiplier(entry).map(Paid::Multiplier),
        _ => to_sum(entry, given).map(Paid::Sum),
    }
}

pub(super) fn read_multiplier(entry: Entry) -> Result<Figure> {
    match entry.quantity()? {
        Quantity { size, is_negative: false, unit: Unit::Unstated | Unit::Times } => {
            Ok(Figure::as_written(size))
        }
        _ => Err(entry.error(ErrorCode::NotDecimal)),
    }
}

pub(super) fn read_edge(entry: Entry) -> Result<Decimal> {
    let edge = entry.decimal()?;
    if edge.ratio() >= Ratio::whole(100) {
        return Err(entry.error(ErrorCode::OutOfRange).with_range(0, "99.99"));
    }
    Ok(edge)
}

impl Money {
    pub(super) fn read(fields: &Fields, is_casino_record: bool) -> Result<Self> {
        let in_source =
            |sum: Sum| Sum { figure: Figure::of_sum(sum.figure.value, is_casino_record), ..sum };
        Ok(Money {
            edge: fields.optional(Key::Edge, read_edge)?,
            amount: fields.optional(Key::Amount, read_stake)?.map(in_source),
            paid: fields.optional(Key::Paid, read_paid)?.map(|paid| match paid {
                Paid::Sum(sum) => Paid::Sum(in_source(sum)),
                multiplier => multiplier,
            }),
            multiplier: fields.optional(Key::ClaimedMultiplier, read_multiplier)?,
        })
    }

    pub fn paid_sum(&self) -> Option<&Sum> {
        if let Some(Paid::Sum(sum)) = &self.paid { Some(sum) } else { None }
    }

    /// The currency that its sums are written with, if any is.
    pub fn currency(&self) -> Option<&str> {
        self.amount.iter().chain(self.paid_sum()).find_map(|sum| sum.currency.as_deref())
    }

    pub fn claims_payout(&self) -> bool {
        self.paid.is_some() || self.multiplier.is_some()
    }
}
