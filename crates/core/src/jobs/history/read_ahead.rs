//! Finds a file's rows apart from its audit, so that several files can be parsed at once.
//!
//! The rows reach the audit as bytes, and it takes them just as if it had read the file itself.

use serde::{Deserialize, Serialize};

use crate::base::{Error, Key, Result, Value};
use crate::fields::{Fields, Input};
use crate::read::file::FileReader;
use crate::read::file::mapping::Mapping;
use crate::read::file::output::Outline;
use crate::read::file::row::{Caveats, Labels, Row};

/// [`Value`] in a form that names its kind, as postcard needs.
#[derive(Serialize, Deserialize)]
enum PackedValue<'a> {
    Null,
    Bool(bool),
    Number(f64),
    Text(&'a str),
    List(Vec<PackedValue<'a>>),
    Object(Vec<(&'a str, PackedValue<'a>)>),
}

impl<'a> PackedValue<'a> {
    fn of(input: Input<'a>) -> Self {
        let of = |value: &'a Value| PackedValue::of(value.into());
        match input {
            Input::Text(text) => Self::Text(text),
            Input::Json(Value::Text(text)) => Self::Text(text),
            Input::Json(Value::Null) => Self::Null,
            Input::Json(&Value::Bool(flag)) => Self::Bool(flag),
            Input::Json(&Value::Number(number)) => Self::Number(number),
            Input::Json(Value::List(items)) => Self::List(items.iter().map(of).collect()),
            Input::Json(Value::Object(members)) => {
                Self::Object(members.iter().map(|(name, it)| (name.as_str(), of(it))).collect())
            }
        }
    }

    fn to_value(&self) -> Value {
        let member = |(name, it): &(&str, Self)| (name.to_string(), it.to_value());
        match self {
            Self::Null => Value::Null,
            Self::Bool(flag) => Value::Bool(*flag),
            Self::Number(number) => Value::Number(*number),
            Self::Text(text) => Value::from(*text),
            Self::List(items) => Value::List(items.iter().map(Self::to_value).collect()),
            Self::Object(members) => Value::Object(members.iter().map(member).collect()),
        }
    }
}

/// A field is named by its key's number, and an error is in JSON.
#[derive(Serialize, Deserialize)]
enum PackedItem<'a> {
    Bytes(usize),
    Row(u32, #[serde(borrow)] Labels<'a>, Vec<(u8, PackedValue<'a>)>, Caveats, Option<String>),
    End(Box<Outline>, Option<String>),
}

fn pack(item: &PackedItem, packed: &mut Vec<u8>) {
    *packed = postcard::to_extend(item, std::mem::take(packed)).expect("a list takes any bytes");
}

fn error_text(error: Option<Error>) -> Option<String> {
    error.map(|error| serde_json::to_string(&*error).expect("an error is plain data"))
}

fn error_of(text: Option<String>) -> Option<Error> {
    text.map(|text| {
        Error::from_problem(serde_json::from_str(&text).expect("`error_text` wrote it"))
    })
}

/// Reads one file for [`Audit::push_found`](super::Audit::push_found).
pub struct ReadAhead {
    /// `None` once the file has ended, or has been refused.
    reader: Option<FileReader>,
}

impl ReadAhead {
    /// Takes the audit's `columns` and `given`, and the columns of this file alone.
    pub fn new([columns, given, own_columns]: [&[(String, String)]; 3]) -> Result<Self> {
        let mapping = Mapping::new(columns, given)?.with_columns(own_columns)?;
        Ok(ReadAhead { reader: Some(FileReader::new(mapping)) })
    }

    /// As [`Audit::doubt_encoding`](super::Audit::doubt_encoding).
    pub fn doubt_encoding(&mut self) {
        self.reader.iter_mut().for_each(|reader| reader.is_encoding_guessed = true);
    }

    /// Gives what the next chunk holds.
    pub fn read(&mut self, chunk: &[u8]) -> Vec<u8> {
        let mut packed = Vec::new();
        pack(&PackedItem::Bytes(chunk.len()), &mut packed);
        if let Err(problem) = self.pack_rows(chunk, false, &mut packed) {
            self.close(Some(problem), &mut packed);
        }
        packed
    }

    /// Gives what is left. `problem` is why the rest of the file cannot be had.
    pub fn end(&mut self, problem: Option<Error>) -> Vec<u8> {
        let mut packed = Vec::new();
        let problem = problem.or_else(|| self.pack_rows(&[], true, &mut packed).err());
        self.close(problem, &mut packed);
        packed
    }

    fn pack_rows(&mut self, chunk: &[u8], is_last: bool, packed: &mut Vec<u8>) -> Result<()> {
        let Some(reader) = &mut self.reader else { return Ok(()) };
        reader.read(chunk, is_last, &mut |Row { line, labels, fields, caveats, error }| {
            let values = fields.entries().map(|it| (it.key as u8, PackedValue::of(it.input)));
            let row = PackedItem::Row(line, labels, values.collect(), caveats, error_text(error));
            pack(&row, packed);
        })
    }

    fn close(&mut self, problem: Option<Error>, packed: &mut Vec<u8>) {
        if let Some(FileReader { outline, .. }) = self.reader.take() {
            pack(&PackedItem::End(Box::new(outline), error_text(problem)), packed);
        }
    }
}

pub(super) enum FileItem<'a> {
    /// How much of the file was read.
    Bytes(usize),
    Row(Row<'a>),
    End(Outline, Option<Error>),
}

pub(super) fn unpack(
    mut packed: &[u8],
    mut take: impl FnMut(FileItem) -> Result<()>,
) -> Result<()> {
    while !packed.is_empty() {
        let item;
        (item, packed) = postcard::take_from_bytes(packed).expect("`pack` wrote it");
        match item {
            PackedItem::Bytes(count) => take(FileItem::Bytes(count))?,
            PackedItem::End(outline, problem) => take(FileItem::End(*outline, error_of(problem)))?,
            PackedItem::Row(line, labels, values, caveats, error) => {
                let (mut fields, mut others) = (Fields::new(), Vec::new());
                for (number, value) in values {
                    let key = Key::ALL[usize::from(number)];
                    match value {
                        PackedValue::Text(text) => fields.set(key, Input::Text(text)),
                        other => others.push((key, other.to_value())),
                    }
                }
                others.iter().for_each(|(key, value)| fields.set(*key, Input::Json(value)));
                take(FileItem::Row(Row { line, labels, fields, caveats, error: error_of(error) }))?;
            }
        }
    }
    Ok(())
}
