//! What the user has said about a file's columns: which is which, and what is the same in every row.

use super::columns::{Column, Naming, PAIR_KEYS, column_name, known, naming, split_unit, unit_in};
use super::lines::DELIMITERS;
use super::row::{ByLabel, Row, RowLabel};
use crate::base::text::fold;
use crate::base::{Error, ErrorCode, Form, Key, Result, Role};
use crate::fields::Input;
use crate::operators::Operator;

#[derive(Clone, Default)]
pub(crate) struct Mapping {
    /// An empty header means that no column is to be read as this one.
    headers: Vec<(Column, String)>,
    pub given: Form,
    given_labels: ByLabel<String>,
}

/// A header as it is compared and shown: on one line, with single spaces.
pub(super) fn tidy_header(header: &str) -> String {
    Vec::from_iter(header.trim_start_matches('\u{feff}').split_whitespace()).join(" ")
}

fn read_name(option: &str, name: &str, is_allowed: fn(&Column) -> bool) -> Result<Column> {
    let unknown = || Error::new(ErrorCode::UnknownField, &format!("{option}.{name}"));
    known(name).filter(is_allowed).ok_or_else(unknown)
}

/// One nonce or id for every row would read as a nonce used twice, or hide one.
fn can_be_given(column: &Column) -> bool {
    match column {
        Column::Field(key) => *key != Key::Nonce && key.role() != Role::Record,
        Column::Label(label) => !matches!(label, RowLabel::Id | RowLabel::ShownId),
        Column::ExportMark => false,
    }
}

impl Mapping {
    /// Both lists pair one of our column names with something: a header, or a value.
    pub fn new(columns: &[(String, String)], given: &[(String, String)]) -> Result<Self> {
        let mut mapping = Mapping::default().with_columns(columns)?;
        for (name, value) in given {
            match read_name("given", name, can_be_given)? {
                Column::Field(key) if !Input::Text(value).is_blank(key) => {
                    mapping.given.set(key, value.as_str());
                }
                Column::Label(label) => mapping.given_labels[label].clone_from(value),
                _ => {}
            }
        }
        let casino = &mapping.given_labels[RowLabel::Operator];
        if !casino.is_empty() {
            Operator::named(casino)?;
        }
        Ok(mapping)
    }

    /// This mapping, with these columns before its own.
    pub fn with_columns(&self, columns: &[(String, String)]) -> Result<Self> {
        let mut headers = Vec::new();
        for (name, header) in columns {
            headers.push((read_name("columns", name, |_| true)?, tidy_header(header)));
        }
        headers.extend_from_slice(&self.headers);
        Ok(Mapping { headers, ..self.clone() })
    }

    /// The mappings whose header `find` finds, with what it found. The first for a column wins.
    pub(super) fn found<T>(&self, find: impl Fn(&str) -> Option<T>) -> Vec<(Column, &str, T)> {
        let mut found: Vec<(Column, &str, T)> = Vec::new();
        for (column, header) in self.headers.iter().filter(|(_, header)| !header.is_empty()) {
            if found.iter().all(|(taken, used, _)| taken != column && used != header) {
                found.extend(find(header).map(|place| (*column, header.as_str(), place)));
            }
        }
        found
    }

    pub(super) fn has_headers(&self) -> bool {
        !self.headers.is_empty()
    }

    pub(super) fn is_switched_off(&self, column: Column) -> bool {
        self.headers.iter().any(|(mapped, header)| *mapped == column && header.is_empty())
    }

    /// How many of these headers mean something to us.
    pub(super) fn count_known(&self, headers: &[String]) -> usize {
        let is_mapped = |header: &String| self.headers.iter().any(|(_, name)| name == header);
        let is_known = |header: &&String| is_mapped(header) || naming(header).is_some();
        headers.iter().filter(|header| !header.is_empty()).filter(is_known).count()
    }

    /// A quick test of a line with no quotation marks. If it fails, no name in it is known.
    pub(super) fn may_know_any(&self, line: &str) -> bool {
        let is_delimiter = |c| DELIMITERS.into_iter().any(|byte| char::from(byte) == c);
        self.has_headers() || line.split(is_delimiter).any(|cell| naming(cell).is_some())
    }

    /// What each header of a table stands for.
    pub(super) fn columns(&self, headers: &[String]) -> Result<Vec<Option<Naming>>> {
        let mapped = self.found(|wanted| headers.iter().position(|header| header == wanted));
        let is_free = |naming: &Naming| {
            !self.is_switched_off(naming.column)
                && mapped.iter().all(|(column, ..)| *column != naming.column)
        };
        let mut namings: Vec<_> =
            headers.iter().map(|header| naming(header).filter(is_free)).collect();
        for &(column, header, index) in &mapped {
            let unit = split_unit(header).and_then(|(_, unit)| unit_in(unit));
            namings[index] = Some(Naming { column, is_guess: false, unit });
        }
        if namings.iter().flatten().any(Naming::is_of_seed_pair) {
            namings.iter_mut().for_each(|it| _ = it.take_if(|naming| naming.is_bare_hash()));
        }
        for key in Key::of_bets() {
            keep_surest(key, headers, &mut namings)?;
        }
        let has_column = |key| namings.iter().flatten().any(|it| it.column == Column::Field(key));
        let missing = missing_columns(|key| has_column(key) || self.given.get(key).is_some());
        if missing.is_empty() {
            return Ok(namings);
        }
        Err(Error::new(ErrorCode::MissingColumns, "").with_listed(&missing))
    }

    /// The error for a table that has no header at all.
    pub(super) fn lack_of_header(&self) -> Error {
        let missing = missing_columns(|key| self.given.get(key).is_some());
        Error::new(ErrorCode::MissingColumns, "").with_listed(&missing)
    }

    /// Gives a row the values that it lacks.
    pub(super) fn fill<'a>(&'a self, row: &mut Row<'a>) {
        // A row with its own hash gets a seed only by that hash, as it may be of another pair.
        let has_own_hash = row.fields.has(Key::ServerSeedHash);
        for (key, text) in self.given.iter() {
            if !(row.fields.has(key) || key == Key::ServerSeed && has_own_hash) {
                row.fields.set(key, Input::Text(text));
            }
        }
        for label in RowLabel::ALL {
            if row.labels[label].is_empty() {
                row.labels[label] = &self.given_labels[label];
            }
        }
    }
}

/// Leaves at most one column for a field: the one with our own name, or else the only sure one.
fn keep_surest(key: Key, headers: &[String], namings: &mut [Option<Naming>]) -> Result<()> {
    let is_rival = |&i: &usize| namings[i].as_ref().is_some_and(|it| it.column.key() == Some(key));
    let rivals: Vec<_> = (0..namings.len()).filter(is_rival).collect();
    if rivals.len() < 2 {
        return Ok(());
    }
    let is_sure = |&&i: &&usize| namings[i].as_ref().is_some_and(|it| !it.is_guess);
    let sure: Vec<_> = rivals.iter().filter(is_sure).collect();
    let is_own = |&&&i: &&&usize| fold(&headers[i]) == fold(&column_name(key));
    let winner = match (&sure[..], &Vec::from_iter(sure.iter().filter(is_own))[..]) {
        ([], _) => None,
        (&[&only], _) | (_, &[&&only]) => Some(only),
        _ => return Err(Error::new(ErrorCode::RepeatedField, &column_name(key))),
    };
    rivals.iter().filter(|&&i| Some(i) != winner).for_each(|&i| namings[i] = None);
    Ok(())
}

/// The columns that a table still needs, when it `has` these fields.
fn missing_columns(has: impl Fn(Key) -> bool) -> Vec<String> {
    let seed = if has(Key::ServerSeedHash) { Key::ServerSeedHash } else { Key::ServerSeed };
    let is_of_rounds = has(Key::GameHash) || has(Key::Round) && !PAIR_KEYS.into_iter().any(&has);
    let origin: &[Key] = if is_of_rounds { &[] } else { &[seed, Key::ClientSeed, Key::Nonce] };
    // A play and its payout can be checked against the seeds with no result beside them.
    let can_settle = Key::of_bets().any(|key| key.role() == Role::Play && has(key))
        && (has(Key::Paid) || has(Key::ClaimedMultiplier));
    let claim = (!can_settle).then_some(Key::Claimed);
    let needed = [Key::Game].into_iter().chain(origin.iter().copied()).chain(claim);
    needed.filter(|&key| !has(key)).map(column_name).collect()
}
