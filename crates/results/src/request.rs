//! Takes typed values out of a request. It forgives nothing, and reads no number from text.

use std::ops::RangeInclusive;

use serde_json::{Map, Value, json};

/// The details of the package's `VerifierError`.
pub type Refusal = Value;

/// The members of an object that have not been taken yet.
pub struct Members {
    /// What stands before a member's name in its path.
    prefix: String,
    left: Map<String, Value>,
}

impl Members {
    pub fn of(path: &str, object: Value) -> Result<Self, Refusal> {
        let Value::Object(mut left) = object else {
            let got = object.to_string();
            return Err(
                json!({ "code": "wrong_type", "field": path, "got": got, "choices": ["object"] }),
            );
        };
        left.retain(|_, value| !value.is_null());
        Ok(Members {
            prefix: if path.is_empty() { String::new() } else { format!("{path}.") },
            left,
        })
    }

    pub fn refusal(&self, code: &str, name: &str, got: Value) -> Refusal {
        let got = got.as_str().map_or_else(|| got.to_string(), str::to_owned);
        json!({ "code": code, "field": format!("{}{name}", self.prefix), "got": got })
    }

    pub fn has(&self, name: &str) -> bool {
        self.left.contains_key(name)
    }

    fn take(&mut self, name: &str) -> Result<Value, Refusal> {
        let missing =
            || json!({ "code": "missing_field", "field": format!("{}{name}", self.prefix) });
        self.left.remove(name).ok_or_else(missing)
    }

    pub fn group(&mut self, name: &str) -> Result<Members, Refusal> {
        Members::of(name, self.take(name).unwrap_or(json!({})))
    }

    pub fn text(&mut self, name: &str) -> Result<String, Refusal> {
        match self.take(name)? {
            Value::String(text) => Ok(text),
            other => {
                let mut refusal = self.refusal("wrong_type", name, other);
                refusal["choices"] = json!(["string"]);
                Err(refusal)
            }
        }
    }

    pub fn hash(&mut self, name: &str) -> Result<[u8; 32], Refusal> {
        let (text, mut hash) = (self.text(name)?, [0; 32]);
        let decoded = hex::decode_to_slice(&text, &mut hash);
        decoded.map(|()| hash).map_err(|_| self.refusal("not_hash", name, text.into()))
    }

    pub fn whole(&mut self, name: &str, range: RangeInclusive<u64>) -> Result<u64, Refusal> {
        let value = self.take(name)?;
        value.as_u64().filter(|number| range.contains(number)).ok_or_else(|| {
            let code = if value.is_i64() { "out_of_range" } else { "not_whole_number" };
            let mut refusal = self.refusal(code, name, value);
            refusal["min"] = range.start().to_string().into();
            refusal["max"] = range.end().to_string().into();
            refusal
        })
    }

    pub fn whole_or(&mut self, name: &str, usual: u64, most: u64) -> Result<u64, Refusal> {
        if self.has(name) { self.whole(name, 1..=most) } else { Ok(usual.min(most)) }
    }

    /// The place of the member's value among `choices`.
    pub fn choice(&mut self, name: &str, choices: Vec<Value>) -> Result<usize, Refusal> {
        let value = self.take(name)?;
        choices.iter().position(|choice| *choice == value).ok_or_else(|| {
            let mut refusal = self.refusal("unknown_choice", name, value);
            refusal["choices"] = choices.iter().map(|it| it.to_string().replace('"', "")).collect();
            refusal
        })
    }

    /// A misspelt setting would otherwise give another result in silence.
    pub fn refuse_the_rest(&self) -> Result<(), Refusal> {
        let first = self.left.iter().next();
        first
            .map_or(Ok(()), |(name, value)| Err(self.refusal("unknown_field", name, value.clone())))
    }
}
