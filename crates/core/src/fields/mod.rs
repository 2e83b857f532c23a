//! The fields of one request, borrowed from its JSON or from a row of text.
//!
//! A request, a form, a link, a dialog and a row of a file all become [`Fields`] first. One set of
//! readers then serves them all, so they cannot disagree about a value.

mod entry;
pub(crate) mod field;
pub(crate) mod json_text;
pub(crate) mod money;
pub(crate) mod names;

pub(crate) use entry::{Entry, Input, MAX_SEED_BYTES, names_of};

use crate::base::{Error, ErrorCode, Form, Key, KeyMap, Result, Value};
use crate::operators::RecordFields;

const GROUPS: [&str; 4] = ["params", "play", "where", "anchor"];

/// The values given, not yet read. A blank value counts as not given.
///
/// A row has a dozen of the fifty keys, and is passed on and copied often, so only those are held.
#[derive(Clone)]
pub(crate) struct Fields<'a> {
    values: Vec<(Key, Input<'a>)>,
    /// Each key's index in `values`, or `ABSENT`.
    places: KeyMap<u8>,
}

const ABSENT: u8 = u8::MAX;
const USUAL_COUNT: usize = 16;

impl<'a> Fields<'a> {
    pub fn new() -> Self {
        Fields { values: Vec::with_capacity(USUAL_COUNT), places: KeyMap::filled_with(ABSENT) }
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
        if input.is_blank(key) {
            self.remove(key);
        } else if let Some(held) = self.values.get_mut(usize::from(self.places[key])) {
            held.1 = input;
        } else {
            self.places[key] = self.values.len() as u8;
            self.values.push((key, input));
        }
    }

    pub fn remove(&mut self, key: Key) {
        let place = std::mem::replace(&mut self.places[key], ABSENT);
        if place != ABSENT {
            self.values.swap_remove(place.into());
            if let Some(&(moved, _)) = self.values.get(usize::from(place)) {
                self.places[moved] = place;
            }
        }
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
        if let Input::Text(text) = self.get(key)?.input { Some(text) } else { None }
    }

    pub fn has(&self, key: Key) -> bool {
        self.places[key] != ABSENT
    }

    pub fn get(&self, key: Key) -> Option<Entry<'a>> {
        self.values.get(usize::from(self.places[key])).map(|&(_, input)| Entry::new(key, input))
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

    /// In the order of their keys.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'a>> {
        Key::ALL.iter().filter_map(|&key| self.get(key))
    }

    pub fn keep_only(&mut self, mut is_kept: impl FnMut(Key, Input) -> bool) {
        for place in (0..self.values.len()).rev() {
            let (key, input) = self.values[place];
            if !is_kept(key, input) {
                self.remove(key);
            }
        }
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
