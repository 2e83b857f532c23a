//! A JSON object as a row: one of our requests, a flat object of columns, or a casino's bet record.

use std::collections::BTreeMap;

use rules::codes::Choice;

use super::columns::{Column, Naming, naming};
use super::conventions::NumberConventions;
use super::mapping::Mapping;
use super::output::Output;
use super::row::{ByLabel, Row, RowLabel};
use crate::base::text::is_same;
use crate::base::{Error, ErrorCode, Key, Result, Value};
use crate::fields::money::Source;
use crate::fields::{Fields, Input};
use crate::operators::Operator;
use crate::read::records;

const MAX_REMEMBERED_NAMES: usize = 1_000;
/// The members of our own requests that hold further fields.
pub(super) const GROUPS: [&str; 3] = ["params", "play", "anchor"];
/// How deep the unused members of an object are named, so that the user can map them by path.
const MAX_NAMED_DEPTH: usize = 5;

/// An object's members, sorted by what they stand for.
struct Members<'a> {
    used: Vec<(Naming, &'a Value)>,
    unused: Vec<(&'a str, &'a Value)>,
}

impl Members<'_> {
    fn columns(&self) -> impl Iterator<Item = (Column, &Value)> {
        self.used.iter().map(|(naming, value)| (naming.column, *value))
    }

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
    /// Those of the last object, in order. The next mostly has them in the same places.
    last_namings: Vec<(String, Option<Naming>)>,
}

impl ObjectReader {
    pub fn new(mapping: Mapping) -> Self {
        ObjectReader { mapping, namings: BTreeMap::new(), last_namings: Vec::new() }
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

    fn naming_at(&mut self, index: usize, name: &str) -> &Option<Naming> {
        if !self.last_namings.get(index).is_some_and(|(last, _)| is_same(last, name)) {
            let naming = self.naming(name);
            self.last_namings.resize(self.last_namings.len().max(index + 1), Default::default());
            self.last_namings[index] = (name.to_owned(), naming);
        }
        &self.last_namings[index].1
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
        let count = object.members().len();
        let mut members =
            Members { used: Vec::with_capacity(count), unused: Vec::with_capacity(count) };
        let mut guesses = Vec::new();
        let mut mapped_names = Vec::new();
        for (column, path, value) in self.mapping.found(|path| object.at_path(path)) {
            out.outline.record_mapping(column, path);
            members.used.push((sure(column), value));
            mapped_names.push(path.to_owned());
        }
        let mapped: Vec<_> = members.used.iter().map(|(naming, _)| naming.column).collect();
        let unmapped = object.members().iter().filter(|(it, _)| !mapped_names.contains(it));
        for (index, (name, value)) in unmapped.enumerate() {
            match self
                .naming_at(index, name)
                .clone()
                .filter(|naming| !mapped.contains(&naming.column))
            {
                Some(naming) if naming.is_guess => guesses.push((naming, name, value)),
                Some(naming) => members.used.push((naming, value)),
                None if name == "source" && value.to_text().starts_with(Source::Casino.name()) => {
                    members.used.push((sure(Column::Field(Key::Source)), value));
                }
                None if GROUPS.contains(&name.as_str()) => {
                    self.sort_group(name, value, &mapped, &mut members);
                }
                None => members.unused.push((name, value)),
            }
        }
        let is_on_pair = members.used.iter().any(|(naming, _)| naming.is_of_seed_pair());
        for (naming, name, value) in &guesses {
            let rivals = guesses.iter().filter(|(other, ..)| other.column == naming.column);
            let is_free = rivals.count() == 1 && members.find(naming.column).is_none();
            if is_free && !(is_on_pair && naming.is_bare_hash()) {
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
        let labels = labels_of(members.columns());
        let unit = |key| members.find(Column::Field(key))?.unit.clone();
        let mut conventions = NumberConventions {
            delimiter: None,
            stake_unit: unit(Key::Amount),
            paid_unit: unit(Key::Paid),
            is_paid_guessed: members.find(Column::Field(Key::Paid)).is_some_and(|it| it.is_guess),
            ..NumberConventions::default()
        };
        let mut row = row_of(line, fields_of(&members), &labels);
        row.caveats.has_payouts = members.find(Column::Field(Key::Paid)).map(|_| true);
        conventions.apply(row, out);
    }

    /// With no mapping to apply, the other members need not be sorted.
    fn labels_of_record(&mut self, record: &Value, out: &mut Output) -> ByLabel<String> {
        if self.mapping.has_headers() {
            return labels_of(self.sort(record, out).columns());
        }
        let members = record.members().iter().enumerate();
        labels_of(members.filter_map(|(index, (name, value))| {
            Some((self.naming_at(index, name).as_ref()?.column, value))
        }))
    }

    /// Reads a casino's record. Nothing is taken from it but the bet, its id, time and currency. It
    /// stands somewhere in `around`.
    pub fn read_record(
        &mut self,
        line: u32,
        operator: &Operator,
        [around, record]: [&Value; 2],
        out: &mut Output,
    ) {
        let mut labels = self.labels_of_record(record, out);
        let shown_id = records::shown_id(around, record);
        for (label, value) in
            [(RowLabel::ShownId, shown_id), (RowLabel::Time, records::time_of(record))]
        {
            if labels[label].is_empty()
                && let Some(value @ (Value::Text(_) | Value::Number(_))) = value
            {
                labels[label] = value.to_text().into_owned();
            }
        }
        if let Some(count) = operator.current_nonce_path.and_then(|path| record.at_path(path)) {
            labels[RowLabel::CurrentNonce] = count.to_string();
        }
        let converted = records::read(operator, record);
        let fields = converted.as_ref().map(Fields::of_record).map_err(Error::clone);
        let mut row = row_of(line, fields, &labels);
        row.labels[RowLabel::Operator] = operator.id;
        out.row(row);
    }
}

fn row_of<'a>(line: u32, fields: Result<Fields<'a>>, labels: &'a ByLabel<String>) -> Row<'a> {
    let row = match fields {
        Ok(fields) => Row { fields, ..Row::new(line) },
        Err(error) => Row::unreadable(line, error),
    };
    Row { labels: labels.borrowed(), ..row }
}

fn labels_of<'a>(members: impl Iterator<Item = (Column, &'a Value)>) -> ByLabel<String> {
    let mut labels = ByLabel::<String>::default();
    for (column, value) in members {
        if let (Column::Label(label), Value::Text(_) | Value::Number(_)) = (column, value) {
            labels[label] = value.to_text().into_owned();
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
