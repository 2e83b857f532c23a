//! A bet as flat text fields.

use serde::{Serialize, Serializer};

use super::key::Key;

/// A bet as flat text fields: what a form, a link or a row holds.
///
/// ```
/// use shuffle_verifier_core::{Form, Key, Request, verify};
///
/// let form = Form::from_link("#game=dice&serverSeed=def&clientSeed=abc&nonce=1")?;
/// assert_eq!(form.get(Key::Nonce), Some("1"));
/// assert_eq!(verify(&Request::from(&form))?.result, "43.05".into());
/// # Ok::<(), shuffle_verifier_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "{ [key in Key]?: string }"))]
pub struct Form(Vec<(Key, String)>);

impl Form {
    /// The text of one field.
    pub fn get(&self, key: Key) -> Option<&str> {
        self.iter().find(|&(held, _)| held == key).map(|(_, text)| text)
    }

    /// The fields, in a fixed order.
    pub fn iter(&self) -> impl Iterator<Item = (Key, &str)> {
        self.0.iter().map(|(key, text)| (*key, text.as_str()))
    }

    pub(crate) fn of(key: Key, text: impl Into<String>) -> Self {
        Form(vec![(key, text.into())])
    }

    pub(crate) fn remove(&mut self, keys: &[Key]) {
        self.0.retain(|(key, _)| !keys.contains(key));
    }

    pub(crate) fn set(&mut self, key: Key, text: impl Into<String>) {
        match self.0.binary_search_by_key(&key, |&(held, _)| held) {
            Ok(index) => self.0[index].1 = text.into(),
            Err(index) => self.0.insert(index, (key, text.into())),
        }
    }
}

impl Serialize for Form {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.iter().map(|(key, text)| (key.name(), text)))
    }
}
