//! A JSON object as a row: one of our requests, a flat object of columns, or a casino's bet record.

use std::collections::BTreeMap;

use super::columns::{Column, Naming, naming};
use super::customs::Customs;
use super::mapping::Mapping;
use super::output::Output;
use super::row::{ByLabel, Row, RowLabel};
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::key::Key;
use crate::base::value::Value;
use crate::operators::Operator;
use crate::read::{Fields, Input};

const MAX_REMEMBERED_NAMES: usize = 1_000;
/// The members of our own requests that hold further fields.
pub(super) const GROUPS: [&str; 3] = ["params", "play", "anchor"];
/// How deep the unused members of an object are named, so that the user can map them by path.
const MAX_NAMED_DEPTH: usize = 5;

/// An object's members, sorted by what they stand for.
#[derive(Default)]
struct Members<'a> {
    used: Vec<(Naming, &'a Value)>,
    unused: Vec<(&'a str, &'a Value)>,
}

impl Members<'_> {
    fn find(&self, column: Column) -> Option<&Naming> {
        self.used.iter().map(|(naming, _)| naming).find(|naming| naming.column == column)
    }
}

fn sure(column: Column) -> Naming {
    Naming { column, is_guess: false, unit: None }
}

pub(super) struct ObjectReader {
    pub mapping: Mapping,
    /// Every record of a file has the same few names, and looking one up is slow.
    namings: BTreeMap<String, Option<Naming>>,
}

impl ObjectReader {
    pub fn new(mapping: Mapping) -> Self {
        ObjectReader { mapping, namings: BTreeMap::new() }
    }

    fn naming(&mut self, name: &str) -> Option<Naming> {
        if let Some(known) = self.namings.get(name) {
            return known.clone();
        }
        let found = naming(name).filter(|naming| !self.mapping.is_switched_off(naming.column));
        if self.namings.len() < MAX_REMEMBERED_NAMES {
            self.namings.insert(name.to_owned(), found.clone());
        }
        found
    }

    pub fn key(&mut self, name: &str) -> Option<Key> {
        let mapped = self.mapping.found(|header| (header == name).then_some(()));
        mapped
            .first()
            .map(|&(column, ..)| column)
            .or_else(|| Some(self.naming(name)?.column))?
            .key()
    }

    /// Whether this object has enough of a bet that it must be checked or counted as unreadable.
    pub fn is_bet(&mut self, object: &Value) -> bool {
        let is_path = |path: &str| path.contains('.').then(|| object.at_path(path)).flatten();
        if !self.mapping.found(is_path).is_empty() {
            return true;
        }
        let keys: Vec<_> = object.members().iter().filter_map(|(name, _)| self.key(name)).collect();
        let parts: [&[Key]; 3] =
            [&[Key::Game], &[Key::Nonce, Key::GameHash], &[Key::Claimed, Key::Paid]];
        parts.iter().filter(|part| part.iter().any(|key| keys.contains(key))).count() > 1
    }

    fn sort<'a>(&mut self, object: &'a Value, out: &mut Output) -> Members<'a> {
        let (mut members, mut guesses) = (Members::default(), Vec::new());
        let mut mapped_names = Vec::new();
        for (column, path, value) in self.mapping.found(|path| object.at_path(path)) {
            out.outline.record_mapping(column, path);
            members.used.push((sure(column), value));
            mapped_names.push(path.to_owned());
        }
        let mapped: Vec<_> = members.used.iter().map(|(naming, _)| naming.column).collect();
        for (name, value) in object.members().iter().filter(|(it, _)| !mapped_names.contains(it)) {
            match self.naming(name).filter(|naming| !mapped.contains(&naming.column)) {
                Some(naming) if naming.is_guess => guesses.push((naming, name, value)),
                Some(naming) => members.used.push((naming, value)),
                None if name == "source" && *value == "casino".into() => {
                    members.used.push((sure(Column::Field(Key::Source)), value));
                }
                None if GROUPS.contains(&name.as_str()) => {
                    self.sort_group(name, value, &mapped, &mut members);
                }
                None => members.unused.push((name, value)),
            }
        }
        for (naming, name, value) in &guesses {
            let rivals = guesses.iter().filter(|(other, ..)| other.column == naming.column);
            if rivals.count() == 1 && members.find(naming.column).is_none() {
                members.used.push((naming.clone(), value));
            } else {
                members.unused.push((name, value));
            }
        }
        members
    }

    fn sort_group<'a>(
        &mut self,
        group: &str,
        object: &'a Value,
        mapped: &[Column],
        members: &mut Members<'a>,
    ) {
        for (name, value) in object.members() {
            let own = Key::of_bets().find(|key| key.path().split_once('.') == Some((group, name)));
            let key = own.or_else(|| self.key(name).filter(|key| key.path().starts_with(group)));
            match key.map(Column::Field) {
                Some(column) if mapped.contains(&column) => {}
                Some(column) => members.used.push((sure(column), value)),
                None => members.unused.push((name, value)),
            }
        }
    }

    /// Reads an object that names its own fields.
    pub fn read(&mut self, line: u32, object: &Value, out: &mut Output) {
        if !matches!(object, Value::Object(_)) {
            return out.row(Row::unreadable(line, Input::from(object).wrong_type("", "object")));
        }
        let members = self.sort(object, out);
        for (name, value) in &members.unused {
            ignore(name, value, &members, MAX_NAMED_DEPTH, out);
        }
        let labels = labels_of(&members);
        let unit = |key| members.find(Column::Field(key))?.unit.clone();
        let customs = Customs {
            delimiter: None,
            stake_unit: unit(Key::Amount),
            paid_unit: unit(Key::Paid),
            is_paid_guessed: members.find(Column::Field(Key::Paid)).is_some_and(|it| it.is_guess),
        };
        customs.apply(row_of(line, fields_of(&members), &labels), out);
    }

    /// Reads a casino's record. Nothing is taken from it but the bet, its id, time and currency.
    pub fn read_record(
        &mut self,
        line: u32,
        operator: &Operator,
        record: &Value,
        out: &mut Output,
    ) {
        let mut labels = labels_of(&self.sort(record, out));
        labels[RowLabel::Operator] = operator.id.to_owned();
        if let Some(count) = operator.current_nonce_path.and_then(|path| record.at_path(path)) {
            labels[RowLabel::CurrentNonce] = count.to_string();
        }
        let converted = (operator.read_record)(record);
        let fields = converted.as_ref().map(Fields::of_record).map_err(Error::clone);
        out.row(row_of(line, fields, &labels));
    }
}

fn row_of<'a>(line: u32, fields: Result<Fields<'a>>, labels: &'a ByLabel<String>) -> Row<'a> {
    let row = match fields {
        Ok(fields) => Row { fields, ..Row::new(line) },
        Err(error) => Row::unreadable(line, error),
    };
    Row { labels: labels.borrowed(), ..row }
}

fn labels_of(members: &Members) -> ByLabel<String> {
    let mut labels = ByLabel::<String>::default();
    for (naming, value) in &members.used {
        if let (Column::Label(label), Value::Text(_) | Value::Number(_)) = (naming.column, value) {
            labels[label] = value.to_string();
        }
    }
    labels
}

fn fields_of<'a>(members: &Members<'a>) -> Result<Fields<'a>> {
    let mut fields = Fields::new();
    for (naming, value) in &members.used {
        match naming.column.key() {
            Some(key) if fields.has(key) => {
                return Err(Error::new(ErrorCode::RepeatedField, key.path()));
            }
            Some(key) => fields.set(key, (*value).into()),
            None => {}
        }
    }
    Ok(fields)
}

/// Names an unused member, or else the values inside it by their paths.
fn ignore(path: &str, value: &Value, members: &Members, depth: usize, out: &mut Output) {
    if members.used.iter().any(|(_, used)| std::ptr::eq(*used, value)) {
        return;
    }
    if value.members().is_empty() || depth == 0 {
        return out.outline.ignore(path, |key| members.find(Column::Field(key)).is_some());
    }
    for (name, inner) in value.members() {
        ignore(&format!("{path}.{name}"), inner, members, depth - 1, out);
    }
}
