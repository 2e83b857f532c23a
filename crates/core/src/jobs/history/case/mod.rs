//! The bets that a saved report carries, so that it can be judged afresh.
//!
//! It is JSON Lines: a head, then each file followed by its rows. It holds what was read, and no
//! verdict. This is a stored format, so a change needs a new version.

mod reader;
mod writer;

use std::collections::BTreeMap;

pub(super) use reader::CaseReader;
use serde::{Deserialize, Serialize};
pub(super) use writer::write;

use crate::base::{Key, Problem};
use crate::read::file::row::{Caveats, Misfit};

const VERSION: u32 = 1;

/// Fields by their flat names, or labels by their columns' names.
type Texts = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Line {
    Case(Head),
    File(CaseFile),
    Row(CaseRow),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Head {
    version: u32,
    seeds: Vec<String>,
    anchors: Vec<Texts>,
    given: Vec<(String, String)>,
    note: Option<String>,
    /// How many rows of the audit it does not carry.
    rows_left_out: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct CaseFile {
    name: String,
    problem: Option<Problem>,
    /// The `(column, header)` of each unused column that looked like a result or a payout.
    left_over: Vec<(String, String)>,
}

#[derive(Serialize, Deserialize)]
struct CaseRow {
    line: u32,
    fields: Texts,
    labels: Texts,
    /// What its file's form may have done to it.
    form: Texts,
    error: Option<Problem>,
}

fn key_named(name: &str) -> Option<Key> {
    Key::of_bets().find(|key| key.name() == name)
}

/// The caveats that are only set or not, by their stored names.
fn flags(caveats: &mut Caveats) -> [(&'static str, &mut bool); 5] {
    [
        ("thousandsPoints", &mut caveats.has_thousands_points),
        ("paidDash", &mut caveats.is_paid_dash),
        ("profits", &mut caveats.may_hold_profits),
        ("guessedEncoding", &mut caveats.is_encoding_guessed),
        ("copy", &mut caveats.is_copy),
    ]
}

/// Only what a file's reader finds. The rest follows from the other rows.
fn store_caveats(mut caveats: Caveats) -> Texts {
    let misfit = caveats.misfit.map(|misfit| match misfit {
        Misfit::CellCount { cells, width } => format!("{cells}/{width}"),
        Misfit::NoHeaderAbove => String::new(),
    });
    let values = [
        ("misfit", misfit),
        ("lastInFile", caveats.last_in_file.map(|key| key.name().to_owned())),
        ("unclearMark", caveats.unclear_mark.map(|key| key.name().to_owned())),
        ("hasPayouts", caveats.has_payouts.map(|it| it.to_string())),
    ];
    let set = flags(&mut caveats).map(|(name, is_set)| (name, is_set.then(String::new)));
    values.into_iter().chain(set).filter_map(|(name, it)| Some((name.to_owned(), it?))).collect()
}

fn restore_caveats(form: &Texts) -> Caveats {
    let counts = |text: &str| {
        let (cells, width) = text.split_once('/')?;
        Some(Misfit::CellCount { cells: cells.parse().ok()?, width: width.parse().ok()? })
    };
    let mut caveats = Caveats {
        is_from_history: true,
        misfit: form.get("misfit").map(|text| counts(text).unwrap_or(Misfit::NoHeaderAbove)),
        last_in_file: form.get("lastInFile").and_then(|name| key_named(name)),
        unclear_mark: form.get("unclearMark").and_then(|name| key_named(name)),
        has_payouts: form.get("hasPayouts").and_then(|text| text.parse().ok()),
        ..Caveats::default()
    };
    flags(&mut caveats).into_iter().for_each(|(name, is_set)| *is_set = form.contains_key(name));
    caveats
}
