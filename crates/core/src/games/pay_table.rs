//! The `risk` of a game with a pay table, and a result that is claimed by its multiplier.

use rules::exact::Decimal;
use rules::mechanics::pay_table::{PayTables, Risk, SeenMultiplier};

use super::prelude::*;

pub(super) fn risk_field(tables: PayTables) -> Field {
    Field::choice_among(Key::Risk, names_of(tables.risks))
}

pub(super) fn read_risk(tables: PayTables, fields: &Fields) -> Result<Option<Risk>> {
    fields.optional(Key::Risk, |risk| risk.choice_among(tables.risks))
}

/// The multiplier that the player saw, for a table with so many `entries`. `None` if the claim is
/// a slot, a segment or a path instead, or if there is none.
pub(super) fn read_seen_multiplier(
    tables: PayTables,
    entries: usize,
    fields: &Fields,
) -> Result<Option<SeenMultiplier>> {
    let risk = read_risk(tables, fields)?;
    let seen = |multiplier, risk| SeenMultiplier {
        multiplier,
        table: &tables.get(risk, entries).multipliers,
    };
    let Some(claim) = fields.get(Key::Claimed) else {
        // With no result given, the multiplier that was paid is all that was shown.
        let paid = fields.get(Key::Paid).and_then(|paid| paid.quantity().ok());
        let paid = paid.filter(|paid| paid.unit == Unit::Times);
        let shown = fields.get(Key::ClaimedMultiplier).and_then(|shown| shown.quantity().ok());
        return Ok(shown.or(paid).zip(risk).map(|(shown, risk)| seen(shown.size, risk)));
    };
    let Ok(given) = claim.quantity() else { return Ok(None) };
    let risks = risk.map_or_else(|| tables.risks.to_vec(), |risk| vec![risk]);
    let is_in_table = || risks.iter().any(|&risk| seen(given.size, risk).entry().is_some());
    let is_multiplier = match given.unit {
        Unit::Times => true,
        // A table's program may write segment 7 as 7.0. No table pays that, so it is the segment.
        Unit::Unstated if has_decimals(claim, given.size) => {
            given.size.in_units(0).is_none() || is_in_table()
        }
        // A whole number is the segment or slot, unless there is none so high, as with 110.
        Unit::Unstated => given.size.digits >= entries as u128 && risk.is_some() && is_in_table(),
        _ => false,
    };
    if !is_multiplier || given.is_negative {
        return Ok(None);
    }
    let risk = risk.ok_or_else(|| Error::new(ErrorCode::MissingField, Key::Risk.path()))?;
    Ok(Some(seen(given.size, risk)))
}

/// `1,0` and `0,1` are paths of two bounces, and no table pays 0.1.
fn has_decimals(claim: Entry, size: Decimal) -> bool {
    let is_path = |text: &str| matches!(text.trim(), "0,0" | "0,1" | "1,0");
    size.decimals > 0 && !claim.text().is_ok_and(is_path)
}

/// A bare whole number was read as the segment or slot, and may have been meant as the multiplier.
pub(super) fn meant_as_multiplier(fields: &Fields) -> Vec<Hint> {
    let hint = |claim| Hint::fixing(HintCode::ResultIsMultiplier, Key::Claimed, claim);
    Vec::from_iter(multiplier_before_sheet(fields).map(hint))
}

/// A spreadsheet saves the multiplier 3.00 as 3, which reads as a segment or a slot.
pub(super) fn multiplier_before_sheet(fields: &Fields) -> Option<String> {
    Some(format!("{}x", fields.get(Key::Claimed)?.whole(0..=u64::MAX).ok()?))
}

pub(super) fn multiplier_value(multiplier: &rules::exact::Ratio) -> Value {
    format!("{}x", multiplier.decimal_text()).into()
}
