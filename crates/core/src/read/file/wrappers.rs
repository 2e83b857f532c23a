//! Tells a JSON bet from a wrapper around bets, whatever the wrapper's members are called.

use super::mapping::Mapping;
use super::objects::{GROUPS, ObjectReader};
use super::output::Output;
use super::row::Row;
use super::seed_lists::lines_of_pair;
use crate::base::{Error, Key, Value};
use crate::operators::{OPERATORS, Operator};
use crate::read::records;

/// Whether replies and exports keep a list of bets in a member of this name. Whatever is in such a
/// list counts as a row, even if it is nothing like a bet.
pub(super) fn is_list_name(name: &str) -> bool {
    let usual = ["data", "nodes", "edges", "items", "results", "rows", "records", "history"];
    usual.contains(&name) || name.ends_with("bets") || name.ends_with("Bets")
}

/// Reads the values that the splitter finds.
pub(super) struct RecordReader {
    objects: ObjectReader,
    /// Whether to read casinos' records and nothing else, as in a network log.
    pub takes_only_records: bool,
    /// How many rows it has given.
    pub rows: u64,
}

impl RecordReader {
    pub fn new(mapping: Mapping, takes_only_records: bool) -> Self {
        RecordReader { objects: ObjectReader::new(mapping), takes_only_records, rows: 0 }
    }

    pub fn refuse(&mut self, line: u32, error: Error, out: &mut Output) {
        self.rows += 1;
        out.row(Row::unreadable(line, error));
    }

    /// Reads a value, and says whether it is a wrapper whose members are still to be read. One that
    /// `is_expected` to be a bet gives a row even if it is none.
    pub fn take(&mut self, line: u32, json: &Value, is_expected: bool, out: &mut Output) -> bool {
        if let Some(operator) = Operator::of_record(json) {
            self.rows += 1;
            self.objects.read_record(line, operator, [json, json], out);
            return false;
        }
        let (is_bet, mut inner) = (self.is_bet(json), Vec::new());
        self.find_inside(json, &mut inner);
        if is_bet {
            self.read(line, [json, json], out);
            return !inner.is_empty();
        }
        if inner.len() > 1 || self.has_list(json) {
            return true;
        }
        if let Some(only) = inner.first() {
            self.read(line, [json, only], out);
        } else if let Some(pair) = (!self.takes_only_records).then(|| lines_of_pair(json)).flatten()
        {
            out.outline.add_seed_pair(&pair);
        } else if is_expected {
            self.read(line, [json, records::unwrap(json)], out);
        }
        false
    }

    fn read(&mut self, line: u32, [around, json]: [&Value; 2], out: &mut Output) {
        self.rows += 1;
        match Operator::of_record(json) {
            Some(operator) => self.objects.read_record(line, operator, [around, json], out),
            None => self.objects.read(line, json, out),
        }
    }

    fn is_bet(&mut self, json: &Value) -> bool {
        Operator::of_record(json).is_some() || !self.takes_only_records && self.objects.is_bet(json)
    }

    /// Adds the bets at any depth inside a value.
    fn find_inside<'a>(&mut self, json: &'a Value, found: &mut Vec<&'a Value>) {
        if Operator::of_record(json).is_some() {
            return;
        }
        let is_own_part = |name: &str| {
            let starts_path = |path: &str| (path.split('.').next() == Some(name)).then_some(());
            GROUPS.contains(&name) || !self.objects.mapping.found(starts_path).is_empty()
        };
        let is_nested = |value: &&Value| matches!(value, Value::List(_) | Value::Object(_));
        let members =
            json.members().iter().filter(|(name, it)| is_nested(&it) && !is_own_part(name));
        let items = if let Value::List(items) = json { &items[..] } else { &[] };
        let parts = members.map(|(_, value)| value).chain(items.iter().filter(is_nested));
        for part in Vec::from_iter(parts) {
            if self.is_bet(part) {
                found.push(part);
            }
            self.find_inside(part, found);
        }
    }

    /// Whether an object has a list by one of the usual names, and no field of a bet beside it.
    fn has_list(&mut self, json: &Value) -> bool {
        let (mut has_list, mut has_field) = (false, false);
        for (name, value) in json.members() {
            let is_list = matches!(value, Value::List(_)) && is_list_name(name);
            has_list |= is_list || self.has_list(value);
            has_field |= !is_list && self.objects.key(name).is_some_and(|key| key != Key::Game);
        }
        has_list && !has_field
    }

    /// Whether an object that cannot be parsed is a broken bet, by the names of its own members.
    pub fn is_broken_bet<'a>(&mut self, mut names: impl Iterator<Item = &'a str>) -> bool {
        names.any(|name| {
            OPERATORS.iter().any(|operator| operator.record_marks.contains(&name))
                || !self.takes_only_records
                    && matches!(
                        self.objects.key(name),
                        Some(Key::Nonce | Key::GameHash | Key::Claimed)
                    )
        })
    }
}
