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

/// More than any game pays, in hundredths.
const HIGHEST_MULTIPLIER: u64 = 1 << 40;

/// A list of at most `most` multipliers, in hundredths.
pub(super) fn read_multipliers(list: Entry, most: usize) -> Result<Vec<u64>> {
    // A lone multiplier may have a decimal comma, which would part a list.
    let items = if most == 1 { vec![list] } else { list.items(most)? };
    items.into_iter().map(|item| item.cut_to_hundredths(0..=HIGHEST_MULTIPLIER)).collect()
}

/// A list of at most `most` of these words, as their places among them.
pub(super) fn read_words(list: Entry, most: usize, words: &[&str]) -> Result<Vec<u64>> {
    list.items(most)?.into_iter().map(|item| Ok(item.position_in(words)? as u64)).collect()
}

pub(super) fn texts_of(hundredths: impl IntoIterator<Item = u64>) -> Vec<String> {
    hundredths.into_iter().map(hundredths_text).collect()
}

/// The filters of a scan whose measure has decimals.
pub(super) const DECIMAL_RANGE: &[Field] =
    &[Field::decimal(Key::WhereAtLeast), Field::decimal(Key::WhereAtMost)];

/// The filters of a scan whose measure is a whole number.
pub(super) const WHOLE_RANGE: &[Field] = &[
    Field::new(Key::WhereAtLeast, FieldKind::Whole),
    Field::new(Key::WhereAtMost, FieldKind::Whole),
];
