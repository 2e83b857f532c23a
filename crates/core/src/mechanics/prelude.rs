//! What nearly every mechanic uses.

pub(super) use std::convert::identity;

pub(super) use super::comparison::{Comparison, ResultPart};
pub(super) use super::drawing::Drawing;
pub(super) use super::measure::{Measure, MeasureKind};
pub(super) use super::settlement::{Outcome, Settlement};
pub(super) use super::{Generator, Mechanic, RulePart};
pub(super) use crate::base::choice::{Choice, choice, names_of};
pub(super) use crate::base::exact::{Ratio, choose, hundredths_text};
pub(super) use crate::base::hint::HintCode;
pub(super) use crate::base::macros::{apply, code, data};
pub(super) use crate::base::operation::Operation;
pub(super) use crate::base::value::Value;
pub(super) use crate::stream::draws::{DrawStep, Draws};
