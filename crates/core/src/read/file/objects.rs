//! A JSON record as a row: one of our requests, a flat object of columns, or a casino's bet record.

use super::columns::{Column, Mapping};
use super::splitter::is_wrapper_name;
use super::{Labels, Row, Sink};
use crate::base::error::{Error, ErrorCode, Result, quoted};
use crate::base::key::Key;
use crate::base::value::Value;
use crate::operators::RecordFields;
use crate::read::{Fields, Input, json, records};

const MAX_IGNORED_NAMES: usize = 50;

pub(super) fn read(
    line: u32,
    text: Result<&str>,
    mapping: &Mapping,
    ignored: &mut Vec<String>,
    sink: Sink,
) {
    let parsed = match text.and_then(json::parse) {
        Ok(parsed) => parsed,
        Err(error) => return sink(&mut Row::unreadable(line, error)),
    };
    let (found, object) = (records::find(&parsed), records::unwrap(&parsed));
    if found.is_empty() && !is_empty_reply(&parsed, object, mapping) {
        read_object(line, object, None, mapping, ignored, sink);
    }
    for (operator, record) in found {
        read_object(line, record, Some((operator.read_record)(record)), mapping, ignored, sink);
    }
}

/// Whether this is a reply or an export that lists no bets, which is no row.
fn is_empty_reply(reply: &Value, object: &Value, mapping: &Mapping) -> bool {
    // `bets` names both a wrapper and a field.
    let is_field = |(name, _): &(String, Value)| {
        mapping.column(name).and_then(Column::key).is_some_and(|key| key != Key::Bets)
    };
    wraps_empty_list(reply) && !object.members().iter().any(is_field)
}

/// `converted` holds the fields of a casino's record. Any other object names its own.
fn read_object(
    line: u32,
    object: &Value,
    converted: Option<Result<RecordFields>>,
    mapping: &Mapping,
    ignored: &mut Vec<String>,
    sink: Sink,
) {
    let mut labels = [const { String::new() }; 3];
    let mut members = Vec::new();
    for (name, value) in object.members() {
        match (mapping.column(name), name.as_str()) {
            (Some(Column::Id), _) => labels[0] = value.to_string(),
            (Some(Column::Time), _) => labels[1] = value.to_string(),
            (Some(Column::Currency), _) => labels[2] = value.to_string(),
            (Some(Column::Field(key)), _) => members.push((Some(key), name, value)),
            (_, "source") if *value == "casino".into() => {
                members.push((Some(Key::Source), name, value))
            }
            (_, group @ ("params" | "play" | "anchor")) => {
                members.extend(value.members().iter().map(|(name, value)| {
                    let key = Key::of_bets()
                        .find(|key| key.path().split_once('.') == Some((group, name)));
                    let by_label = || {
                        mapping
                            .column(name)
                            .and_then(Column::key)
                            .filter(|key| key.path().starts_with(group))
                    };
                    (key.or_else(by_label), name, value)
                }));
            }
            _ => members.push((None, name, value)),
        }
    }
    let fields = match &converted {
        Some(Ok(record)) => Ok(Fields::of_record(record)),
        Some(Err(error)) => Err(error.clone()),
        None if matches!(object, Value::Object(_)) => to_fields(&members, ignored),
        None => Err(Input::from(object).wrong_type("", "object")),
    };
    let [id, time, currency] = [0, 1, 2].map(|i| labels[i].trim());
    let mut row = fields.map_or_else(
        |error| Row::unreadable(line, error),
        |fields| Row { fields, ..Row::new(line) },
    );
    row.labels = Labels { id, time, currency };
    sink(&mut row);
}

fn wraps_empty_list(wrapper: &Value) -> bool {
    let is_empty = |value: &Value| *value == Value::List(Vec::new()) || wraps_empty_list(value);
    wrapper.members().iter().any(|(name, value)| is_wrapper_name(name) && is_empty(value))
}

fn to_fields<'a>(
    members: &[(Option<Key>, &String, &'a Value)],
    ignored: &mut Vec<String>,
) -> Result<Fields<'a>> {
    let mut fields = Fields::new();
    for &(key, name, value) in members {
        match key {
            Some(key) if fields.has(key) => {
                return Err(Error::new(ErrorCode::RepeatedField, key.path()));
            }
            Some(key) => fields.set(key, value.into()),
            None if ignored.len() < MAX_IGNORED_NAMES && !ignored.contains(&quoted(name)) => {
                ignored.push(quoted(name))
            }
            None => {}
        }
    }
    Ok(fields)
}
