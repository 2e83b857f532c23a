//! What nearly every game's notation uses.

pub(super) use super::{ClaimOf, Notation, PlayOf};
pub(super) use crate::base::choice::{Choice, names_of};
pub(super) use crate::base::error::{Error, ErrorCode, Result};
pub(super) use crate::base::hint::{Hint, HintCode};
pub(super) use crate::base::key::Key;
pub(super) use crate::base::quantity::Unit;
pub(super) use crate::base::value::Value;
pub(super) use crate::mechanics::Generator;
pub(super) use crate::mechanics::measure::Measure;
pub(super) use crate::read::field::{Field, FieldKind};
pub(super) use crate::read::{Entry, Fields, Input};

/// The filters of a scan whose measure has decimals.
pub(super) const DECIMAL_RANGE: &[Field] =
    &[Field::decimal(Key::WhereAtLeast), Field::decimal(Key::WhereAtMost)];

/// The filters of a scan whose measure is a whole number.
pub(super) const WHOLE_RANGE: &[Field] = &[
    Field::new(Key::WhereAtLeast, FieldKind::Whole),
    Field::new(Key::WhereAtMost, FieldKind::Whole),
];
