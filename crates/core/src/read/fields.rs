//! The fields of one request, borrowed from its JSON or from a row of text.

use super::{Entry, Input};
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::form::Form;
use crate::base::key::{Key, KeyMap};
use crate::base::value::Value;
use crate::operators::RecordFields;

const GROUPS: [&str; 4] = ["params", "play", "where", "anchor"];

/// The values given, not yet read. A blank value counts as not given.
#[derive(Clone)]
pub(crate) struct Fields<'a>(KeyMap<Option<Input<'a>>>);

impl<'a> Fields<'a> {
    pub fn new() -> Self {
        Fields(KeyMap::filled_with(None))
    }

    /// The fields of a JSON request. Names that are unknown or repeated are refused.
    pub fn of_json(request: &'a Value) -> Result<Self> {
        let mut fields = Fields::new();
        fields.add_members("", request)?;
        Ok(fields)
    }

    pub fn of_form(form: &'a Form) -> Self {
        Fields::new().changed(form)
    }

    pub fn of_record(record: &'a RecordFields) -> Self {
        let mut fields = Fields::new();
        record.iter().for_each(|(key, value)| fields.set(*key, value.into()));
        fields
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
        self.0[key] = (!input.is_blank(key)).then_some(input);
    }

    pub fn remove(&mut self, key: Key) {
        self.0[key] = None;
    }

    /// These fields with the changes in `form`.
    pub fn changed(&self, form: &'a Form) -> Self {
        let mut fields = self.clone();
        fields.change(form);
        fields
    }

    pub fn change(&mut self, form: &'a Form) {
        form.iter().for_each(|(key, text)| self.set(key, Input::Text(text)));
    }

    /// A field's value, if it is given as text.
    pub fn text(&self, key: Key) -> Option<&'a str> {
        if let Some(Input::Text(text)) = self.0[key] { Some(text) } else { None }
    }

    pub fn has(&self, key: Key) -> bool {
        self.0[key].is_some()
    }

    pub fn get(&self, key: Key) -> Option<Entry<'a>> {
        self.0[key].map(|input| Entry::new(key, input))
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

    pub fn entries(&self) -> impl Iterator<Item = Entry<'a>> {
        Key::ALL.iter().filter_map(|&key| self.get(key))
    }

    pub fn keep_only(&mut self, is_kept: impl Fn(Key) -> bool) {
        Key::ALL.iter().filter(|&&key| !is_kept(key)).for_each(|&key| self.remove(key));
    }

    pub fn refuse_all_but(&self, is_allowed: impl Fn(Key) -> bool) -> Result<()> {
        match self.entries().find(|entry| !is_allowed(entry.key)) {
            Some(entry) => Err(Error::new(ErrorCode::UnknownField, entry.key.path())),
            None => Ok(()),
        }
    }

    /// The fields that describe a bet, in their text form.
    pub fn to_form(&self) -> Form {
        let mut form = Form::default();
        for entry in self.entries().filter(|entry| entry.key.is_of_bet()) {
            form.set(entry.key, entry.to_text());
        }
        form
    }
}
