//! Rewrites what files put in their cells, such as `-`, `(10.00)` or `1E+00`, in our own notation.

use std::borrow::Cow;

use super::output::Output;
use super::row::{Row, RowLabel};
use crate::base::numeral::{decimal, is_digits, last_mark, plain_decimal};
use crate::base::quantity::{quantity, unit_named};
use crate::base::text::starts_plainly;
use crate::base::{Form, Key, Unit, Value};
use crate::fields::{Entry, Input};

/// The fields whose point or comma could mark either decimals or thousands.
pub(crate) const MARKED_KEYS: [Key; 5] =
    [Key::Amount, Key::Paid, Key::ClaimedMultiplier, Key::Edge, Key::Target];
const COUNTS: [Key; 2] = [Key::Nonce, Key::Round];
const DASHES: [&str; 5] = ["-", "--", "–", "—", "−"];
const BLANKS: [&str; 5] = ["n/a", "null", "nan", "none", "\\n"];

/// How one table or record writes its numbers.
#[derive(Clone, Default)]
pub(super) struct NumberConventions {
    /// The byte between a table's cells.
    pub delimiter: Option<u8>,
    /// The units that the header gives the stake and the payout.
    pub stake_unit: Option<String>,
    pub paid_unit: Option<String>,
    pub is_paid_guessed: bool,
    /// Whether an earlier row has had a decimal comma.
    pub has_seen_comma: bool,
}

impl NumberConventions {
    /// Rewrites the row, and passes it on.
    pub fn apply(&mut self, row: Row, out: &mut Output) {
        let mut edits = Form::default();
        let mut row: Row = row;
        row.caveats.may_hold_profits = self.is_paid_guessed;
        clear_blanks(&mut row);
        let has_grouped_count =
            || COUNTS.iter().any(|&key| row.fields.text(key).is_some_and(|it| it.contains('.')));
        if self.delimiter.is_some_and(|delimiter| delimiter != b',' || has_grouped_count()) {
            self.settle_marks(&mut row, &mut edits);
        }
        if let Some(nonce) = row.fields.text(Key::Nonce).and_then(whole_from_scientific) {
            edits.set(Key::Nonce, nonce);
        }
        // Two sums in one unit need none, and the usual row then stays as it is.
        let is_one_unit = self.stake_unit == self.paid_unit;
        for (key, unit) in [(Key::Amount, &self.stake_unit), (Key::Paid, &self.paid_unit)] {
            let Some(entry) = row.fields.get(key) else { continue };
            let marked = edits.get(key).map(|text| entry.part(Input::Text(text)));
            let unit = unit.as_deref().filter(|_| !is_one_unit);
            if let Some(sum) = rewritten_sum(marked.unwrap_or(entry), unit) {
                edits.set(key, sum);
            }
        }
        if let Some(unit) = self.stake_unit.as_deref().filter(|_| is_one_unit) {
            let is_currency = matches!(unit_named(unit), Some(Unit::Currency(_)));
            if is_currency && row.labels[RowLabel::Currency].is_empty() {
                row.labels[RowLabel::Currency] = unit;
            }
        }
        row.fields.change(&edits);
        out.row(row);
    }

    /// Decides what the mark in a number such as `1,250` or `1.000` means. Spreadsheets put
    /// semicolons between cells where a comma marks decimals, and a point then marks thousands.
    fn settle_marks(&mut self, Row { fields, caveats, .. }: &mut Row, edits: &mut Form) {
        let (mut has_comma, mut has_point, mut doubtful) = (false, false, Vec::new());
        for key in MARKED_KEYS.into_iter().chain(COUNTS).chain([Key::Claimed]) {
            let Some(text) = fields.text(key) else { continue };
            match last_mark(text) {
                // A result such as 2.354 may be uncut, and says nothing either way.
                Some((mark, true)) if key != Key::Claimed || text.contains(".000") => {
                    doubtful.push((key, text, mark));
                }
                Some((',', false)) => has_comma = true,
                Some((_, false)) => has_point = true,
                _ => {}
            }
        }
        let has_commas = !has_point && (has_comma || self.has_seen_comma);
        self.has_seen_comma = has_commas;
        let is_comma_usual = self.delimiter == Some(b';') && !has_point;
        for (key, text, mark) in doubtful {
            let is_count = COUNTS.contains(&key);
            match mark {
                '.' if has_commas || is_count && is_comma_usual => {
                    edits.set(key, text.replace('.', ""));
                    caveats.has_thousands_points |= !is_count;
                }
                _ if is_count || key == Key::Claimed => {}
                ',' if is_comma_usual => edits.set(key, text.replace(',', ".")),
                '.' if has_comma || is_comma_usual => _ = caveats.unclear_mark.get_or_insert(key),
                _ => {}
            }
        }
    }
}

/// Takes out the cells that only say that there is no value.
fn clear_blanks(row: &mut Row) {
    let may_be_blank = |text: &str| !starts_plainly(text) || text.starts_with(['n', 'N']);
    let is_dash = |text: &str| !starts_plainly(text) && DASHES.contains(&text.trim());
    let is_word = |text: &str| BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(text.trim()));
    // Accountants write 0 so. Any other word for a payout is reported, and not dropped.
    if row.fields.text(Key::Paid).is_some_and(is_dash) {
        row.fields.set(Key::Paid, Input::Text("0"));
        row.caveats.is_paid_dash = true;
    }
    row.fields.keep_only(|key, input| match input {
        Input::Text(text) if may_be_blank(text) && key != Key::Paid && !key.is_verbatim() => {
            !is_dash(text) && !is_word(text)
        }
        _ => true,
    });
}

/// A number such as `1.2E+01` written out, if it shows all its digits. `1.23E+05` does not.
fn whole_from_scientific(text: &str) -> Option<String> {
    let (mantissa, exponent) =
        Some(text).filter(|text| !is_digits(text))?.split_once(['E', 'e'])?;
    let is_complete = exponent.trim().parse::<u32>().ok()? <= decimal(mantissa).ok()?.decimals;
    Some(decimal(text).ok()?.in_units(0).filter(|_| is_complete)?.to_string())
}

/// A sum with its column's `unit`, and with its sign as we write it. `None` if nothing changes.
fn rewritten_sum(entry: Entry, unit: Option<&str>) -> Option<String> {
    let written: Cow<str> = match entry.input {
        Input::Text(text) if unit.is_none() && plain_decimal(text).is_some() => return None,
        Input::Json(Value::Number(0.0..)) if unit.is_none() => return None,
        Input::Text(text) => text.trim().into(),
        Input::Json(_) => entry.to_text().into(),
    };
    if unit.is_none() && !written.contains(['(', '-', '−', '–']) {
        return None;
    }
    let bracketed = written.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let mut text = bracketed.map_or_else(|| written.to_string(), |size| format!("-{size}"));
    let sum = quantity(&text).ok()?;
    // A statement shows the stake as money going out.
    if entry.key == Key::Amount && sum.is_negative {
        text = text.replacen(['-', '−', '–'], "", 1);
    }
    if let Some(unit) = unit.filter(|_| sum.unit == Unit::Unstated) {
        text = format!("{text} {unit}");
    }
    (text != written).then_some(text)
}
