//! Plain JSON values, the form that requests, claims and results take.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::ser::{Serialize, Serializer};

use crate::input::as_one_item;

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
        let member = self.members().iter().find(|(key, _)| key == name);
        member.map(|(_, value)| value).filter(|value| **value != Value::Null)
    }

    pub(crate) fn members(&self) -> &[(String, Value)] {
        match self {
            Value::Object(members) => members,
            _ => &[],
        }
    }

    pub(crate) fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
        Value::List(items.into_iter().map(Into::into).collect())
    }

    pub(crate) fn object<const N: usize>(members: [(&str, Value); N]) -> Value {
        Value::Object(members.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
    }
}

/// The text form that links, form fields and cells use.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let item = |value: &Value| match value {
            Value::Text(text) => as_one_item(text),
            other => other.to_string(),
        };
        let joined = |items: &[Value], separator| {
            // Each part of a list of lists is a list itself, and keeps its separators.
            let text = |value| if separator == "/" { Value::to_string(value) } else { item(value) };
            items.iter().map(text).collect::<Vec<_>>().join(separator)
        };
        match self {
            Value::Null => Ok(()),
            Value::Bool(flag) => write!(out, "{flag}"),
            // Adding zero turns −0 into 0, which the readers would refuse with its sign.
            Value::Number(number) => write!(out, "{}", number + 0.0),
            Value::Text(text) => out.write_str(text),
            Value::List(items) => {
                let nested = items.iter().any(|item| matches!(item, Value::List(_)));
                out.write_str(&joined(items, if nested { "/" } else { " " }))
            }
            Value::Object(_) => {
                let member = |name| self.get(name).cloned().unwrap_or(Value::Null);
                match (self.get("stake"), self.get("numbers")) {
                    (Some(stake), Some(Value::List(numbers))) => {
                        write!(out, "{}:{}", joined(numbers, "+"), item(stake))
                    }
                    (Some(stake), numbers) => {
                        write!(out, "{}:{}", item(numbers.unwrap_or(&member("on"))), item(stake))
                    }
                    _ => {
                        let table = joined(&["player", "banker", "winner"].map(member), "/");
                        out.write_str(table.trim_end_matches('/'))
                    }
                }
            }
        }
    }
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
