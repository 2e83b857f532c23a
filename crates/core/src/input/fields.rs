//! The fields of one request, borrowed from its JSON or from a row of text.

use super::{Entry, Form, Input, Key};
use crate::error::{Error, ErrorCode, Result};
use crate::value::Value;

const GROUPS: [&str; 4] = ["params", "play", "where", "anchor"];

#[derive(Clone)]
pub(crate) struct Fields<'a> {
    inputs: [Input<'a>; Key::ALL.len()],
    /// One bit for each key that has a value.
    given: u64,
}

impl<'a> Fields<'a> {
    pub fn new() -> Self {
        const { Fields { inputs: [Input::Text(""); Key::ALL.len()], given: 0 } }
    }

    /// Reads a JSON request, refusing names that are unknown or repeated.
    pub fn of_request(request: &'a Value) -> Result<Self> {
        let mut fields = Fields::new();
        fields.add_members("", request)?;
        Ok(fields)
    }

    fn add_members(&mut self, group: &str, object: &'a Value) -> Result<()> {
        let Value::Object(members) = object else {
            return Err(Input::Json(object).wrong_type(group, "object"));
        };
        for (index, (name, value)) in members.iter().enumerate() {
            let path = if group.is_empty() { name.clone() } else { format!("{group}.{name}") };
            if members[..index].iter().any(|(earlier, _)| earlier == name) {
                return Err(Error::new(ErrorCode::RepeatedField, &path));
            }
            match Key::ALL.iter().find(|key| key.path() == path && !name.contains('.')) {
                Some(&key) => self.set(key, value.into()),
                None if !GROUPS.contains(&path.as_str()) => {
                    return Err(Error::new(ErrorCode::UnknownField, &path));
                }
                None if *value == Value::Null => {}
                None => self.add_members(&path, value)?,
            }
        }
        Ok(())
    }

    /// Sets a field. A blank value clears it.
    pub fn set(&mut self, key: Key, input: Input<'a>) {
        self.inputs[key as usize] = input;
        self.given &= !(1 << key as u32);
        self.given |= u64::from(!input.is_blank(key)) << key as u32;
    }

    pub fn remove(&mut self, key: Key) {
        self.set(key, Input::Text(""));
    }

    /// These fields with the changes in `form`.
    pub fn changed(&self, form: &'a Form) -> Self {
        let mut fields = self.clone();
        form.iter().for_each(|(key, text)| fields.set(key, Input::Text(text)));
        fields
    }

    pub fn has(&self, key: Key) -> bool {
        self.given >> key as u32 & 1 == 1
    }

    pub fn get(&self, key: Key) -> Option<Entry<'a>> {
        self.has(key).then(|| Entry::new(key, self.inputs[key as usize]))
    }

    pub fn need(&self, key: Key) -> Result<Entry<'a>> {
        self.get(key).ok_or_else(|| Error::new(ErrorCode::MissingField, key.path()))
    }

    /// Reads a field that may be absent.
    pub fn optional<T>(
        &self,
        key: Key,
        read: impl FnOnce(Entry<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub fn flag(&self, key: Key) -> Result<bool> {
        Ok(self.optional(key, Entry::flag)?.unwrap_or(false))
    }

    /// The keys that have a value.
    pub fn keys(&self) -> impl Iterator<Item = Key> + use<> {
        let mut rest = self.given;
        std::iter::from_fn(move || {
            let key = Key::ALL.get(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(*key)
        })
    }

    /// Whether a field outside these bits has a value.
    pub fn has_any_but(&self, key_bits: u64) -> bool {
        self.given & !key_bits != 0
    }

    pub fn keep_only(&mut self, key_bits: u64) {
        self.given &= key_bits;
    }

    pub fn refuse_all_but(&self, allowed: impl Fn(Key) -> bool) -> Result<()> {
        match self.keys().find(|&key| !allowed(key)) {
            Some(key) => Err(Error::new(ErrorCode::UnknownField, key.path())),
            None => Ok(()),
        }
    }

    /// The bet's fields in their text form.
    pub fn to_form(&self) -> Form {
        let mut form = Form::default();
        for key in self.keys().filter(|key| Key::OF_BETS.contains(key)) {
            form.set(key, self.inputs[key as usize].to_text(key));
        }
        form
    }
}
