//! Every row as CSV that is safe in a spreadsheet and reads back to the same verdicts.

use rules::exact::{Decimal, SHOWN_DECIMALS};

use super::report::RowVerdict;
use super::row::{CheckedRow, RowHead};
use crate::base::error::quoted;
use crate::base::{Error, Form, Key, numeral};
use crate::fields::Fields;
use crate::read::file::columns::{
    COPY, CSV_VERSION, EXPORT_MARK, EXPORT_NOTES, EXPORTED_FIELDS, FROM_CASINO, column_name,
};
use crate::read::file::row::RowLabel;

const LEADING: [&str; 9] =
    [EXPORT_MARK, "file", "line", "verdict", EXPORT_NOTES, "computed", "id", "time", "currency"];

pub(super) fn header() -> String {
    let names: Vec<_> =
        LEADING.into_iter().map(str::to_owned).chain(EXPORTED_FIELDS.map(column_name)).collect();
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

fn write_row(csv: &mut String, file: &str, head: RowHead, found: [&str; 3], form: &Form) {
    let ([verdict, notes, computed], line) = (found, head.place.line.to_string());
    let [id, time, currency] =
        [RowLabel::Id, RowLabel::Time, RowLabel::Currency].map(|it| head.labels[it]);
    csv.push_str(&CSV_VERSION.to_string());
    let leading = [file, &line, verdict, notes, computed, id, time, currency];
    let fields = EXPORTED_FIELDS.map(|key| {
        let text = form.get(key).unwrap_or_default();
        // A spreadsheet would make a number of a seed, and a date of a list such as 1/2/3.
        (text, key.is_verbatim() || key.name().ends_with("Hash") || text.contains(['/', ':']))
    });
    for (text, must_stay_text) in leading.into_iter().map(|text| (text, false)).chain(fields) {
        csv.push(',');
        write_cell(csv, text, must_stay_text);
    }
    csv.push_str("\r\n");
}

pub(super) fn write_bet(csv: &mut String, file: &str, row: &CheckedRow, is_copy: bool) {
    let &CheckedRow { head, fields, doubtful_sums, bet, ruling, .. } = row;
    let mut form = bet.inputs(fields);
    if bet.has_exact_sums() {
        show_as_exact(&mut form);
    }
    // The question mark keeps a doubtful sum from reading back as a sure one.
    for (key, text) in doubtful_sums.texts.iter() {
        form.set(key, format!("{}?", text.trim_end_matches('?')));
    }
    let mut computed = String::new();
    if ruling.is_unrevealed() {
        form.set(Key::ServerSeed, "");
    } else if ruling.checks().result.differs() {
        computed = bet.wager.result(&ruling.values).to_string();
    }
    let origin = [bet.is_casino_record().then_some(FROM_CASINO), is_copy.then_some(COPY)];
    let needs = ruling.missing().map(|lack| format!("needs_{lack}"));
    let notes: Vec<_> = needs.chain(origin.into_iter().flatten().map(str::to_owned)).collect();
    write_row(csv, file, head, [&ruling.verdict().to_string(), &notes.join(" "), &computed], &form);
}

/// A record's sums get all their decimals, which shows later that no spreadsheet has rounded them.
fn show_as_exact(form: &mut Form) {
    for key in [Key::Amount, Key::Paid] {
        let sum =
            form.get(key).and_then(|text| numeral::plain_decimal(text)?.in_units(SHOWN_DECIMALS));
        if let Some(digits) = sum {
            form.set(key, Decimal { digits, decimals: SHOWN_DECIMALS }.to_text());
        }
    }
}

/// The game moves to the notes, so that the row cannot read back as anything but unreadable.
pub(super) fn write_unreadable(
    csv: &mut String,
    file: &str,
    head: RowHead,
    fields: &Fields,
    error: &Error,
) {
    let mut form = fields.to_form();
    let notes = format!("{error} ({})", quoted(form.get(Key::Game).unwrap_or_default()));
    form.set(Key::Game, "");
    write_row(
        csv,
        file,
        head,
        [&RowVerdict::Unreadable.to_string(), notes.trim_end_matches(" ()"), ""],
        &form,
    );
}

/// A row that was read and not judged, with its verdict and notes.
pub(super) fn write_unjudged(
    csv: &mut String,
    file: &str,
    head: RowHead,
    [verdict, notes]: [&str; 2],
    fields: &Fields,
) {
    write_row(csv, file, head, [verdict, notes, ""], &fields.to_form());
}
