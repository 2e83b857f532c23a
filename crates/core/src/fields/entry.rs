//! One value of one field, and the ways to read it.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use rules::codes::Choice;
use rules::exact::Decimal;

use super::{json_text, names};
use crate::base::list_text::{self, is_list_punctuation};
use crate::base::numeral::{self, cut_to_hundredths, hundredths_text};
use crate::base::quantity::quantity;
use crate::base::text::{hash_bytes, starts_plainly};
use crate::base::{Error, ErrorCode, Key, Quantity, Result, Unit, Value};

pub(crate) const MAX_SEED_BYTES: usize = 1024;

pub(crate) fn names_of<C: Choice>(choices: &[C]) -> Vec<&'static str> {
    choices.iter().map(|choice| choice.name()).collect()
}

#[derive(Clone, Copy)]
pub(crate) enum Input<'a> {
    Text(&'a str),
    /// Any JSON but a string, which is `Text`.
    Json(&'a Value),
}

impl<'a> From<&'a Value> for Input<'a> {
    fn from(value: &'a Value) -> Self {
        match value {
            Value::Text(text) => Input::Text(text),
            other => Input::Json(other),
        }
    }
}

impl Input<'_> {
    pub fn is_blank(self, key: Key) -> bool {
        match self {
            Input::Text(text) if starts_plainly(text) => false,
            Input::Text(text) if key.is_verbatim() => text.is_empty(),
            Input::Text(text) => text.chars().all(is_list_punctuation),
            Input::Json(value) => value.is_blank(),
        }
    }

    /// The value as an error repeats it.
    fn quote(self) -> String {
        match self {
            Input::Text(text) => text.to_owned(),
            Input::Json(Value::Number(number)) => number.to_string(),
            Input::Json(value) => serde_json::to_string(value).unwrap_or_default(),
        }
    }

    pub fn wrong_type(self, path: &str, expected: &str) -> Error {
        Error::new(ErrorCode::WrongType, path).with_choices(&[expected]).with_got(&self.quote())
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub key: Key,
    pub input: Input<'a>,
    /// The place in the field's list, from 1.
    step: Option<u32>,
}

impl<'a> Entry<'a> {
    pub fn new(key: Key, input: Input<'a>) -> Self {
        Entry { key, input, step: None }
    }

    /// A part of this value, whose errors are reported at the same place.
    pub fn part(self, input: Input<'a>) -> Self {
        Entry { input, ..self }
    }

    pub fn error(self, code: ErrorCode) -> Error {
        Error::new(code, self.key.path()).with_got(&self.input.quote()).at_step(self.step)
    }

    /// An error that was found by reading this value as another field, moved to this one.
    pub fn adopt(self, error: Error) -> Error {
        error.at_field(self.key.path()).at_step(self.step)
    }

    fn wrong_type(self, expected: &str) -> Error {
        self.input.wrong_type(self.key.path(), expected).at_step(self.step)
    }

    /// The value as a form or a link holds it. Reading that text gives the same bet.
    pub fn as_text(self) -> Cow<'a, str> {
        match self.input {
            Input::Text(text) if self.key.is_verbatim() => text.into(),
            Input::Text(text) => text.trim().into(),
            Input::Json(value) => json_text::text_of_json(self.key, value).into(),
        }
    }

    pub fn to_text(self) -> String {
        self.as_text().into_owned()
    }

    pub fn text(self) -> Result<&'a str> {
        match self.input {
            Input::Text(text) => Ok(text),
            Input::Json(_) => Err(self.wrong_type("string")),
        }
    }

    pub fn seed(self) -> Result<&'a str> {
        let seed = self.text()?;
        if seed.len() > MAX_SEED_BYTES {
            return Err(self.error(ErrorCode::TooLong).with_max(MAX_SEED_BYTES));
        }
        Ok(seed)
    }

    /// 64 hex digits, whatever their case and the white space around them.
    pub fn hash(self) -> Result<[u8; 32]> {
        hash_bytes(self.text()?).ok_or_else(|| self.error(ErrorCode::NotHash))
    }

    pub fn flag(self) -> Result<bool> {
        match self.input {
            Input::Json(Value::Bool(flag)) => Ok(*flag),
            _ => Err(self.wrong_type("boolean")),
        }
    }

    fn numeral(self) -> Result<Cow<'a, str>> {
        match self.input {
            Input::Text(text) => Ok(text.into()),
            Input::Json(value @ Value::Number(_)) => Ok(value.to_string().into()),
            Input::Json(_) => Err(self.wrong_type("number")),
        }
    }

    /// The value, if it is a number with no sign, unit or grouping, as nearly all are.
    fn plain(self) -> Option<Decimal> {
        match self.input {
            Input::Text(text) => numeral::plain_decimal(text),
            Input::Json(&Value::Number(number)) => numeral::decimal_of_float(number),
            Input::Json(_) => None,
        }
    }

    pub fn whole(self, range: RangeInclusive<u64>) -> Result<u64> {
        let refuse = |code| self.error(code).with_range(range.start(), range.end());
        let plain = self.plain().filter(|number| number.decimals == 0);
        let number = match plain.and_then(|number| number.digits.try_into().ok()) {
            Some(number) => number,
            None => numeral::whole(&self.numeral()?).map_err(refuse)?,
        };
        if range.contains(&number) { Ok(number) } else { Err(refuse(ErrorCode::OutOfRange)) }
    }

    pub fn decimal(self) -> Result<Decimal> {
        let written = || numeral::decimal(&self.numeral()?).map_err(|code| self.error(code));
        self.plain().map_or_else(written, Ok)
    }

    pub fn quantity(self) -> Result<Quantity> {
        match self.plain() {
            Some(size) => Ok(Quantity { size, is_negative: false, unit: Unit::Unstated }),
            None => quantity(&self.numeral()?).map_err(|code| self.error(code)),
        }
    }

    /// A decimal of at most two places, in hundredths.
    pub fn hundredths(self, range: RangeInclusive<u64>) -> Result<u64> {
        match cut_to_hundredths(self.decimal()?) {
            Some((_, true)) => Err(self.error(ErrorCode::TooPrecise).with_max(2)),
            cut => self.in_range(cut, range),
        }
    }

    /// A decimal in hundredths, without any further places that it has.
    pub fn cut_to_hundredths(self, range: RangeInclusive<u64>) -> Result<u64> {
        self.in_range(cut_to_hundredths(self.decimal()?), range)
    }

    fn in_range(self, cut: Option<(u128, bool)>, range: RangeInclusive<u64>) -> Result<u64> {
        let number = cut.and_then(|(number, _)| u64::try_from(number).ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            self.error(ErrorCode::OutOfRange)
                .with_range(hundredths_text(*range.start()), hundredths_text(*range.end()))
        })
    }

    /// Refuses a number that is written with this unit, since it then means something else.
    pub fn not_in(self, unit: Unit) -> Result<Self> {
        let is_digit = |byte: Option<u8>| byte.is_some_and(|byte| byte.is_ascii_digit());
        let may_have_unit = matches!(self.input, Input::Text(text)
            if !is_digit(text.bytes().next()) || !is_digit(text.bytes().next_back()));
        if may_have_unit && self.quantity().is_ok_and(|given| given.unit == unit) {
            return Err(self.error(ErrorCode::NotDecimal));
        }
        Ok(self)
    }

    /// Where among `names` the one given is, in any case, spacing or known language.
    pub fn position_in(self, names: &[&str]) -> Result<usize> {
        let found = self.text().ok().and_then(|text| names::find_choice(text, names));
        found.ok_or_else(|| self.error(ErrorCode::UnknownChoice).with_choices(names))
    }

    pub fn choice<C: Choice>(self) -> Result<C> {
        Ok(C::ALL[self.position_in(C::NAMES)?])
    }

    pub fn choice_among<C: Choice>(self, offered: &[C]) -> Result<C> {
        Ok(offered[self.position_in(&names_of(offered))?])
    }

    /// The values of a list of at most `most`. A lone value is a list of one.
    pub fn items(self, most: usize) -> Result<Vec<Entry<'a>>> {
        match self.input {
            Input::Text(text) => self.numbered(&mut list_text::items(text).map(Input::Text), most),
            Input::Json(Value::List(items)) => {
                self.numbered(&mut items.iter().map(Input::from), most)
            }
            Input::Json(_) => Ok(vec![self]),
        }
    }

    /// The lists in a list of at most `most` lists. A flat list is a list of one.
    pub fn groups(self, most: usize) -> Result<Vec<Entry<'a>>> {
        match self.input {
            Input::Text(text) => self.numbered(&mut list_text::groups(text).map(Input::Text), most),
            Input::Json(Value::List(items)) if matches!(items[..], [Value::List(_), ..]) => {
                self.items(most)
            }
            Input::Json(_) => Ok(vec![self]),
        }
    }

    fn numbered(
        self,
        inputs: &mut dyn Iterator<Item = Input<'a>>,
        most: usize,
    ) -> Result<Vec<Entry<'a>>> {
        let entry = |(input, step)| Entry { key: self.key, input, step: Some(step) };
        let entries: Vec<_> = inputs.take(most + 1).zip(1..).map(entry).collect();
        if entries.len() > most {
            return Err(self
                .error(ErrorCode::TooMany)
                .with_max(most)
                .at_step(Some(most as u32 + 1)));
        }
        Ok(entries)
    }

    pub fn numbers(self, most: usize, range: RangeInclusive<u64>) -> Result<Vec<u64>> {
        self.items(most)?.into_iter().map(|item| item.whole(range.clone())).collect()
    }

    /// A list of numbers in which none stands twice.
    pub fn distinct_numbers(self, most: usize, range: RangeInclusive<u64>) -> Result<Vec<u64>> {
        let mut numbers = Vec::new();
        for item in self.items(most)? {
            let number = item.whole(range.clone())?;
            if numbers.contains(&number) {
                return Err(item.error(ErrorCode::RepeatedValue));
            }
            numbers.push(number);
        }
        Ok(numbers)
    }

    pub fn choices<C: Choice>(self, most: usize) -> Result<Vec<C>> {
        self.items(most)?.into_iter().map(Entry::choice).collect()
    }

    /// The members of a JSON object with these names and no others; `None` if it is no object.
    pub fn members<const N: usize>(self, names: [&str; N]) -> Result<Option<[Option<Self>; N]>> {
        let Input::Json(object @ Value::Object(members)) = self.input else { return Ok(None) };
        if let Some((name, _)) = members.iter().find(|(name, _)| !names.contains(&name.as_str())) {
            let path = format!("{}.{name}", self.key.path());
            return Err(Error::new(ErrorCode::UnknownField, &path).at_step(self.step));
        }
        Ok(Some(names.map(|name| object.get(name).map(|value| self.part(value.into())))))
    }
}
