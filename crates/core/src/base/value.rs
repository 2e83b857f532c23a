//! Plain JSON values, the form that requests, claims and results take.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::ser::{Serialize, Serializer};

use super::list_text::{as_one_item, is_list_punctuation};
use super::text::is_same;

/// The largest whole number that JSON readers agree on: 2^53 − 1.
pub(crate) const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

/// A JSON value.
///
/// ```
/// use shuffle_verifier_core::Value;
///
/// assert_eq!(Value::from([[0, 1], [2, 3]]).to_string(), "0 1/2 3");
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(
    test,
    ts(type = "null | boolean | number | string | Value[] | { [name: string]: Value }")
)]
#[non_exhaustive]
pub enum Value {
    /// No value. In a request it is the same as leaving the field out.
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// A number. Money and multipliers are better given as text, which is exact.
    Number(f64),
    /// Text.
    Text(String),
    /// A list.
    List(Vec<Value>),
    /// Named values, in order.
    Object(Vec<(String, Value)>),
}

impl Value {
    /// The member called `name`, if this is an object that has it and it is not null.
    pub fn get(&self, name: &str) -> Option<&Value> {
        let member = self.members().iter().find(|(key, _)| is_same(key, name));
        member.map(|(_, value)| value).filter(|value| !matches!(value, Value::Null))
    }

    /// The value at a path such as `response.rolls.0`. A member's own name may have points too.
    pub(crate) fn at_path(&self, path: &str) -> Option<&Value> {
        let step = |name: &str| match self {
            Value::List(items) => items.get(name.parse::<usize>().ok()?),
            _ => self.get(name),
        };
        step(path).or_else(|| {
            let (first, rest) = path.split_once('.')?;
            step(first)?.at_path(rest)
        })
    }

    pub(crate) fn members(&self) -> &[(String, Value)] {
        match self {
            Value::Object(members) => members,
            _ => &[],
        }
    }

    /// Whether this is null, blank text, or a list or object that holds nothing else.
    pub(crate) fn is_blank(&self) -> bool {
        match self {
            Value::Null => true,
            Value::Text(text) => text.chars().all(is_list_punctuation),
            Value::List(items) => items.iter().all(Value::is_blank),
            Value::Object(members) => members.iter().all(|(_, member)| member.is_blank()),
            Value::Bool(_) | Value::Number(_) => false,
        }
    }

    /// The same as `to_string`, but quick for text and whole numbers.
    pub(crate) fn to_text(&self) -> Cow<'_, str> {
        match *self {
            Value::Text(ref text) => text.into(),
            Value::Number(number) if number == number as u64 as f64 && number < 1e15 => {
                itoa::Buffer::new().format(number as u64).to_owned().into()
            }
            _ => self.to_string().into(),
        }
    }

    pub(crate) fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
        Value::List(items.into_iter().map(Into::into).collect())
    }

    pub(crate) fn object<const N: usize>(members: [(&str, Value); N]) -> Value {
        Value::Object(members.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
    }
}

/// The text form that links, form fields and cells use. Spaces separate a list's items. A slash
/// separates the lists in a list, and the members of an object.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Null => Ok(()),
            Value::Bool(flag) => write!(out, "{flag}"),
            // Adding zero turns −0 into 0, which the readers would refuse with its sign.
            Value::Number(number) => write!(out, "{}", number + 0.0),
            Value::Text(text) => out.write_str(text),
            Value::List(items) if items.iter().any(|item| matches!(item, Value::List(_))) => {
                out.write_str(&joined(items, Value::to_string, "/"))
            }
            Value::List(items) => out.write_str(&joined(items, item_text, " ")),
            Value::Object(members) => {
                let values = members.iter().map(|(_, value)| value);
                out.write_str(joined(values, Value::to_string, "/").trim_end_matches('/'))
            }
        }
    }
}

/// A value inside a list. It is written without spaces or slashes, so that it stays one item.
fn item_text(value: &Value) -> String {
    match value {
        Value::Text(text) => as_one_item(text),
        Value::List(items) => joined(items, item_text, "+"),
        Value::Object(members) => joined(members.iter().map(|(_, value)| value), item_text, ":"),
        other => other.to_string(),
    }
}

fn joined<'a>(
    values: impl IntoIterator<Item = &'a Value>,
    text: fn(&Value) -> String,
    separator: &str,
) -> String {
    values.into_iter().map(text).collect::<Vec<_>>().join(separator)
}

macro_rules! from_number {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Value::Number(number as f64)
            }
        }
    )*};
}
from_number!(i32, u32, u64, f64);

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Value::Bool(flag)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Value::Text(text.to_owned())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Value::Text(text)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Value::list(items)
    }
}

impl<T: Into<Value>, const N: usize> From<[T; N]> for Value {
    fn from(items: [T; N]) -> Self {
        Value::list(items)
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::Null => out.serialize_none(),
            Value::Bool(flag) => out.serialize_bool(*flag),
            Value::Number(n) if n.fract() == 0.0 && n.abs() <= MAX_SAFE_INTEGER as f64 => {
                out.serialize_i64(*n as i64)
            }
            Value::Number(number) => out.serialize_f64(*number),
            Value::Text(text) => out.serialize_str(text),
            Value::List(items) => out.collect_seq(items),
            Value::Object(members) => out.collect_map(members.iter().map(|(k, v)| (k, v))),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(flag.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        // Long bet ids must not collapse into one float.
        Ok(if number > MAX_SAFE_INTEGER { number.to_string().into() } else { number.into() })
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = source.next_element()? {
            items.push(item);
        }
        Ok(Value::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        let mut members = Vec::new();
        while let Some(member) = source.next_entry()? {
            members.push(member);
        }
        Ok(Value::Object(members))
    }
}
