//! Seeds that a spreadsheet or a wrong encoding has destroyed. They must not pass for a mismatch.

use crate::error::{Error, ErrorCode};
use crate::input::{Fields, Key};

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_spreadsheets_work(text: &str) -> bool {
    let is_scientific = text.split_once(['E', 'e']).is_some_and(|(mantissa, exponent)| {
        is_digits(&mantissa.replacen(['.', ','], "", 1))
            && exponent.strip_prefix(['+', '-']).is_some_and(is_digits)
    });
    // A spreadsheet keeps fifteen digits of a number, and fills the rest with zeros.
    let is_rounded =
        is_digits(text) && text.len() > 20 && text.bytes().skip(15).all(|byte| byte == b'0');
    is_scientific
        || is_rounded
        || ["#NAME?", "#VALUE!", "#REF!", "#NUM!", "#ERROR!", "#####"]
            .iter()
            .any(|e| text.starts_with(e))
}

/// The damage to the first of these fields that shows any.
pub(super) fn find(fields: &Fields, keys: &[Key]) -> Option<Error> {
    keys.iter().find_map(|&key| {
        let entry = fields.get(key)?;
        let text = entry.text().ok()?.trim();
        let is_garbled = text.contains('\u{fffd}').then_some(ErrorCode::BadEncoding);
        let code =
            is_garbled.or(is_spreadsheets_work(text).then_some(ErrorCode::DamagedBySpreadsheet));
        code.map(|code| entry.error(code))
    })
}

/// A client seed that would be other bytes if the file's encoding was guessed wrongly.
pub(super) fn find_if_guessed(fields: &Fields) -> Option<Error> {
    let seed = fields.get(Key::ClientSeed)?;
    (!seed.text().ok()?.is_ascii()).then(|| seed.error(ErrorCode::BadEncoding))
}
