//! What nearly every game's file uses.

pub(super) use std::sync::Arc;

pub(super) use rules::codes::Choice;
pub(super) use rules::stream::DrawStep;
pub(super) use rules::wager::Wager;

pub(super) use super::drawing::Drawing;
pub(super) use super::measure::{Measure, MeasureKind};
pub(super) use super::{Notation, Shown, float_of};
pub(super) use crate::base::numeral::hundredths_text;
pub(super) use crate::base::{
    Error, ErrorCode, Hint, HintCode, Key, Result, Unit, Value, apply, data,
};
pub(super) use crate::fields::field::{Field, FieldKind};
pub(super) use crate::fields::{Entry, Fields, Input, names_of};

/// The filters of a scan whose measure has decimals.
pub(super) const DECIMAL_RANGE: &[Field] =
    &[Field::decimal(Key::WhereAtLeast), Field::decimal(Key::WhereAtMost)];

/// The filters of a scan whose measure is a whole number.
pub(super) const WHOLE_RANGE: &[Field] = &[
    Field::new(Key::WhereAtLeast, FieldKind::Whole),
    Field::new(Key::WhereAtMost, FieldKind::Whole),
];
