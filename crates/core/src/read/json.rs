//! Parses one JSON record with serde_json, within the limits.
//!
//! A sum's digits say how exact it is, so each value is taken as the text that it was written in.
//! serde_json's own way to keep digits would change how every program that links us reads JSON.

use std::fmt;

use serde::Deserializer;
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::file::splitter::without_trailing_commas;
use crate::base::text::is_same;
use crate::base::{Error, ErrorCode, MAX_SAFE_INTEGER, Result, Value};

pub(crate) const MAX_RECORD_BYTES: usize = 1 << 20;
pub(crate) const MAX_DEPTH: usize = 32;

pub(crate) fn too_large(most_bytes: usize) -> Error {
    Error::new(ErrorCode::RecordTooLarge, "").with_max(most_bytes)
}

pub(crate) fn too_deep() -> Error {
    Error::new(ErrorCode::TooDeep, "").with_max(MAX_DEPTH)
}

pub(crate) fn parse(text: &str) -> Result<Value> {
    let mut value = Value::Null;
    parse_into(text, &mut value).map(|()| value)
}

/// Parses over an earlier value. An archive's records have one shape, so their memory is reused.
pub(crate) fn parse_into(text: &str, value: &mut Value) -> Result<()> {
    let mut fill = |text: &str| {
        let whole = if text.starts_with('{') {
            text
        } else {
            serde_json::from_str::<&RawValue>(text).ok()?.get()
        };
        Slot { value, depth: 0 }.fill(whole)
    };
    let filled = fill(text).or_else(|| fill(&without_trailing_commas(text)));
    filled.ok_or_else(|| match serde_json::from_str::<Value>(text) {
        Err(error) if !error.to_string().starts_with("recursion limit") => {
            Error::new(ErrorCode::BadJson, "").with_got(&error.to_string())
        }
        _ => too_deep(),
    })
}

/// Where a value goes.
struct Slot<'a> {
    value: &'a mut Value,
    depth: usize,
}

fn fill_text(held: &mut String, quoted: &str) -> Option<()> {
    let inner = &quoted[1..quoted.len() - 1];
    if inner.contains('\\') {
        *held = serde_json::from_str(quoted).ok()?;
    } else if !is_same(held, inner) {
        inner.clone_into(held);
    }
    Some(())
}

/// A number stays text if a float would lose some of it: the zeros of `0.0010`, or a long id.
fn number(text: &str) -> Option<Value> {
    let digits = text.split(['e', 'E']).next()?;
    let is_long_id = || text.parse().is_ok_and(|whole: u64| whole > MAX_SAFE_INTEGER);
    if digits.ends_with('0') && digits.contains('.') || is_long_id() {
        return Some(text.into());
    }
    text.parse().ok().filter(|float: &f64| float.is_finite()).map(Value::Number)
}

impl Slot<'_> {
    /// `raw` is an object, or else any value that is known to be sound.
    fn fill(self, raw: &str) -> Option<()> {
        match (raw.as_bytes()[0], &mut *self.value) {
            (b'{' | b'[', _) => {
                let mut parser = serde_json::Deserializer::from_str(raw);
                (self.depth < MAX_DEPTH).then(|| parser.deserialize_any(self))?.ok()?;
                parser.end().ok()?;
            }
            (b'"', Value::Text(held)) => fill_text(held, raw)?,
            (b'"', value) => *value = Value::Text(serde_json::from_str(raw).ok()?),
            (b'n', value) => *value = Value::Null,
            (letter @ (b't' | b'f'), value) => *value = Value::Bool(letter == b't'),
            (_, value) => *value = number(raw)?,
        }
        Some(())
    }
}

/// The item at `index`, which is added if the list ends just before it.
fn item_at<T>(items: &mut Vec<T>, index: usize, blank: T) -> &mut T {
    items.extend((index == items.len()).then_some(blank));
    &mut items[index]
}

impl<'de> Visitor<'de> for Slot<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<(), A::Error> {
        let (mut items, mut count) = (Vec::new(), 0);
        if let Value::List(earlier) = self.value {
            items = std::mem::take(earlier);
        }
        while let Some(raw) = source.next_element::<&RawValue>()? {
            let slot =
                Slot { value: item_at(&mut items, count, Value::Null), depth: self.depth + 1 };
            slot.fill(raw.get()).ok_or_else(|| de::Error::custom("a bad item"))?;
            count += 1;
        }
        items.truncate(count);
        *self.value = Value::List(items);
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<(), A::Error> {
        let (mut members, mut count) = (Vec::new(), 0);
        if let Value::Object(earlier) = self.value {
            members = std::mem::take(earlier);
        }
        while let Some((raw_name, raw)) = source.next_entry::<&RawValue, &RawValue>()? {
            let (name, value) = item_at(&mut members, count, (String::new(), Value::Null));
            let slot = Slot { value, depth: self.depth + 1 };
            let filled = fill_text(name, raw_name.get()).and_then(|()| slot.fill(raw.get()));
            filled.ok_or_else(|| de::Error::custom("a bad member"))?;
            count += 1;
        }
        members.truncate(count);
        *self.value = Value::Object(members);
        Ok(())
    }
}
