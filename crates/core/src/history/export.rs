//! Every row as CSV that is safe in a spreadsheet and reads back to the same verdicts.

use super::read::Labels;
use super::read::columns::{EXPORT_MARK, column_name};
use super::report::RowVerdict;
use crate::bet::Bet;
use crate::check::Judgement;
use crate::error::{Error, quoted};
use crate::input::{Fields, Form, Key};
use crate::macros::code_name;

pub(super) const CSV_VERSION: u32 = 1;
const LEADING: [&str; 9] =
    [EXPORT_MARK, "file", "line", "verdict", "notes", "computed", "id", "time", "currency"];

fn keys() -> impl Iterator<Item = Key> {
    Key::OF_BETS.iter().copied().filter(|&key| key != Key::Source)
}

pub(super) fn header() -> String {
    let names: Vec<_> =
        LEADING.into_iter().map(str::to_owned).chain(keys().map(column_name)).collect();
    // The byte-order mark tells Excel that the file is UTF-8.
    format!("\u{feff}{}\r\n", names.join(","))
}

/// A leading apostrophe keeps a cell text; reading an export takes one off again.
fn write_cell(csv: &mut String, text: &str, must_stay_text: bool) {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@', '\'', '＝', '＋', '－', '＠'])
            || text.starts_with(['\t', '\r', '\n']);
    let is_numeric =
        || !text.is_empty() && text.chars().all(|c| c.is_ascii_digit() || "eE.,+-/: ".contains(c));
    let guard = if is_formula || must_stay_text && is_numeric() { "'" } else { "" };
    if text.contains([',', ';', '\t', '"', '\r', '\n']) {
        csv.extend(["\"", guard, &text.replace('"', "\"\""), "\""]);
    } else {
        csv.extend([guard, text]);
    }
}

fn write_row(
    csv: &mut String,
    (file, line): (&str, u32),
    found: [&str; 3],
    labels: Labels,
    form: &Form,
) {
    let ([verdict, notes, computed], line) = (found, line.to_string());
    csv.push_str(&CSV_VERSION.to_string());
    let leading = [file, &line, verdict, notes, computed, labels.id, labels.time, labels.currency];
    let fields = keys().map(|key| {
        let text = form.get(key).unwrap_or_default();
        // A spreadsheet would make a number of a seed, and a date of Tower's 1/2/3.
        (text, key.is_verbatim() || key.name().ends_with("Hash") || text.contains(['/', ':']))
    });
    for (text, must_stay_text) in leading.into_iter().map(|text| (text, false)).chain(fields) {
        csv.push(',');
        write_cell(csv, text, must_stay_text);
    }
    csv.push_str("\r\n");
}

pub(super) fn write_bet(
    csv: &mut String,
    place: (&str, u32),
    labels: Labels,
    bet: &Bet,
    judgement: &Judgement,
) {
    let mut form = crate::report::inputs(bet);
    let mut computed = String::new();
    if judgement.is_unrevealed() {
        form.set(Key::ServerSeed, "");
    } else if judgement.checks.result.differs() {
        computed = bet.rules.result(&bet.values).to_string();
    }
    let notes: Vec<_> =
        judgement.missing.iter().map(|lack| format!("needs_{}", code_name(lack))).collect();
    write_row(
        csv,
        place,
        [&code_name(judgement.verdict()), &notes.join(" "), &computed],
        labels,
        &form,
    );
}

/// The game moves to the notes, so that the row cannot read back as anything but unreadable.
pub(super) fn write_unreadable(
    csv: &mut String,
    place: (&str, u32),
    labels: Labels,
    fields: &Fields,
    error: &Error,
) {
    let mut form = fields.to_form();
    let notes = format!("{error} ({})", quoted(form.get(Key::Game).unwrap_or_default()));
    form.set(Key::Game, "");
    write_row(
        csv,
        place,
        [&code_name(RowVerdict::Unreadable), notes.trim_end_matches(" ()"), ""],
        labels,
        &form,
    );
}
