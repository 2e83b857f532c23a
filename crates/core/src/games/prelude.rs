//! What every game's file uses.

pub(super) use super::Drawing;
pub(super) use crate::catalogue::{Field, FieldKind};
pub(super) use crate::check::HintCode;
pub(super) use crate::draws::{Draws, Operation, Step};
pub(super) use crate::error::{Error, ErrorCode, Result};
pub(super) use crate::exact::{Ratio, choose, hundredths_text};
pub(super) use crate::input::{Entry, Fields, Input, Key, distinct_numbers};
pub(super) use crate::macros::{apply, code, data};
pub(super) use crate::rules::{
    Assumption, Comparison, DECIMAL_RANGE, Edge, Measure, MeasureKind, Outcome, Rules, Settlement,
    Spec, Stakes, WHOLE_RANGE,
};
pub(super) use crate::value::Value;
