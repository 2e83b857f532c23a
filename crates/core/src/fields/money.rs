//! What a bet says about its stake and its payout.

use rules::exact::{Decimal, Ratio, SHOWN_DECIMALS};
use rules::payment::{Figure, Money, Paid, Sum};

use super::field::Field;
use super::{Entry, Fields};
use crate::base::{ErrorCode, Key, Quantity, Result, Unit};

pub(crate) const FIELDS: &[Field] = &[
    Field::decimal(Key::Amount),
    Field::decimal(Key::Paid),
    Field::decimal(Key::ClaimedMultiplier),
    Field::decimal(Key::Edge),
];

/// Sites show at least this many decimals. So `10` is taken as 10.00, and not as anything near ten.
const FEWEST_DECIMALS: u32 = 2;

rules::choice! {
    /// Where a bet's values came from, if nobody typed them.
    Source {
        /// The casino's own record.
        Casino "casino",
        /// The same, but a spreadsheet or a bot has written its sums again, and may have rounded them.
        CasinoRounded "casino-rounded",
        /// The claim is a drawing that the user was shown and agreed with.
        Eye "eye",
    }
}

impl Source {
    pub fn is_casino(self) -> bool {
        matches!(self, Source::Casino | Source::CasinoRounded)
    }

    pub fn of(fields: &Fields) -> Result<Option<Source>> {
        fields.optional(Key::Source, Entry::choice)
    }
}

fn as_written(value: Decimal) -> Figure {
    Figure { value, decimals: value.decimals.clamp(FEWEST_DECIMALS, SHOWN_DECIMALS) }
}

/// The casino's own record is exact, however few decimals it writes.
fn to_sum(entry: Entry, given: Quantity, source: Option<Source>) -> Result<Sum> {
    let currency = match given.unit {
        Unit::Unstated => None,
        Unit::Currency(currency) => Some(currency),
        Unit::Times | Unit::Percent => return Err(entry.error(ErrorCode::NotSum)),
    };
    let figure = if source == Some(Source::Casino) { Figure::exact } else { as_written };
    Ok(Sum { figure: figure(given.size), currency, is_negative: given.is_negative })
}

pub(crate) fn read_stake(entry: Entry, source: Option<Source>) -> Result<Sum> {
    let sum = to_sum(entry, entry.quantity()?, source)?;
    if sum.is_negative { Err(entry.error(ErrorCode::NotDecimal)) } else { Ok(sum) }
}

fn read_paid(entry: Entry, source: Option<Source>) -> Result<Paid> {
    let given = entry.quantity()?;
    match given.unit {
        Unit::Times => read_multiplier(entry).map(Paid::Multiplier),
        _ => to_sum(entry, given, source).map(Paid::Sum),
    }
}

pub(crate) fn read_multiplier(entry: Entry) -> Result<Figure> {
    match entry.quantity()? {
        Quantity { size, is_negative: false, unit: Unit::Unstated | Unit::Times } => {
            Ok(as_written(size))
        }
        _ => Err(entry.error(ErrorCode::NotDecimal)),
    }
}

pub(crate) fn read_edge(entry: Entry) -> Result<Decimal> {
    let edge = entry.decimal()?;
    if edge.ratio() >= Ratio::whole(100) {
        return Err(entry.error(ErrorCode::OutOfRange).with_range(0, "99.99"));
    }
    Ok(edge)
}

pub(crate) fn read(fields: &Fields, source: Option<Source>) -> Result<Money> {
    Ok(Money {
        edge: fields.optional(Key::Edge, read_edge)?,
        amount: fields.optional(Key::Amount, |amount| read_stake(amount, source))?,
        paid: fields.optional(Key::Paid, |paid| read_paid(paid, source))?,
        multiplier: fields.optional(Key::ClaimedMultiplier, read_multiplier)?,
    })
}
