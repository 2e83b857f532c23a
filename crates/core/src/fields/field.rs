//! The description of one field of a form.

use std::ops::RangeInclusive;

use super::{Entry, Fields, Input};
use crate::base::{Key, Role, apply, code, data};

/// What a field holds.
#[apply(code)]
pub enum FieldKind {
    /// Any text, byte for byte.
    Text,
    /// 64 hex digits.
    Hash,
    /// A whole number from `min` to `max`.
    Whole,
    /// A decimal number.
    Decimal,
    /// One of `choices`.
    Choice,
    /// A value or list in the game's own notation.
    List,
}

/// One field of a game's form.
#[apply(data)]
#[derive(Copy)]
pub struct Field {
    /// Its flat name.
    pub name: Key,
    /// Its place in a JSON request.
    pub path: &'static str,
    /// What it is for.
    pub role: Role,
    /// What it holds.
    pub kind: FieldKind,
    /// Whether a request must have it.
    pub required: bool,
    /// The least whole number allowed.
    pub min: Option<u64>,
    /// The greatest whole number allowed.
    pub max: Option<u64>,
    /// The choices, or the words that a list is made of.
    pub choices: &'static [&'static str],
    /// What is used when it is left out.
    pub default: Option<&'static str>,
    /// The game's modes that it belongs to; empty for all.
    pub modes: &'static [&'static str],
}

impl Field {
    pub(crate) const fn new(name: Key, kind: FieldKind) -> Self {
        let (path, role) = (name.path(), name.role());
        let (min, max, default) = (None, None, None);
        Field {
            name,
            path,
            role,
            kind,
            required: false,
            min,
            max,
            choices: &[],
            default,
            modes: &[],
        }
    }

    pub(crate) const fn whole(name: Key, range: RangeInclusive<u64>) -> Self {
        Field {
            min: Some(*range.start()),
            max: Some(*range.end()),
            ..Field::new(name, FieldKind::Whole)
        }
    }

    pub(crate) const fn decimal(name: Key) -> Self {
        Field::new(name, FieldKind::Decimal)
    }

    pub(crate) const fn choice(name: Key, choices: &'static [&'static str]) -> Self {
        Field { choices, ..Field::new(name, FieldKind::Choice) }
    }

    /// A choice among names that are only known once the program runs. The catalogue is built
    /// once, so they are kept for good.
    pub(crate) fn choice_among(name: Key, choices: Vec<&'static str>) -> Self {
        Field::choice(name, choices.leak())
    }

    pub(crate) const fn list(name: Key) -> Self {
        Field::new(name, FieldKind::List)
    }

    pub(crate) const fn words(name: Key, choices: &'static [&'static str]) -> Self {
        Field { choices, ..Field::list(name) }
    }

    pub(crate) const fn required(self) -> Self {
        Field { required: true, ..self }
    }

    pub(crate) const fn or(self, default: &'static str) -> Self {
        Field { default: Some(default), ..self }
    }

    pub(crate) const fn in_modes(self, modes: &'static [&'static str]) -> Self {
        Field { modes, ..self }
    }

    /// Every number or choice that this field allows, but for the one that it has in `fields`.
    pub(crate) fn other_values(&self, fields: &Fields) -> Vec<String> {
        let default = self.default.map(|text| Entry::new(self.name, Input::Text(text)));
        let given = fields.get(self.name).or(default);
        let number = given.and_then(|given| given.whole(0..=u64::MAX).ok());
        let choice =
            given.and_then(|given| Some(self.choices[given.position_in(self.choices).ok()?]));
        let given = number.map(|number| number.to_string()).or(choice.map(str::to_owned));
        let mut values: Vec<String> = match self.min.zip(self.max) {
            Some((min, max)) => (min..=max).map(|number| number.to_string()).collect(),
            None => self.choices.iter().map(|&choice| choice.to_owned()).collect(),
        };
        values.retain(|value| Some(value) != given.as_ref());
        values
    }
}
