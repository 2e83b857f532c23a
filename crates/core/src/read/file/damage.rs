//! Seeds that a spreadsheet or a wrong encoding has destroyed. They must not pass for a mismatch.

use memchr::memchr2;

use crate::base::numeral::{is_digits, plain_decimal};
use crate::base::text::starts_plainly;
use crate::base::{Error, ErrorCode, Key};
use crate::fields::Fields;

pub(crate) fn is_scientific(text: &str) -> bool {
    let Some(sign) = memchr2(b'+', b'-', text.as_bytes()) else { return false };
    let mantissa = text[..sign].strip_suffix(['E', 'e']);
    mantissa.is_some_and(|mantissa| is_digits(&mantissa.replacen(['.', ','], "", 1)))
        && is_digits(&text[sign + 1..])
}

fn is_spreadsheets_work(text: &str) -> bool {
    // A spreadsheet keeps fifteen digits of a number, and fills the rest with zeros.
    let is_rounded =
        is_digits(text) && text.len() > 15 && text.bytes().skip(15).all(|byte| byte == b'0');
    let errors = ["#NAME?", "#VALUE!", "#REF!", "#NUM!", "#ERROR!", "#####"];
    let is_error = !starts_plainly(text) && errors.iter().any(|error| text.starts_with(error));
    is_scientific(text) || is_rounded || is_error
}

/// The damage to the first of these fields that shows any.
pub(crate) fn find(fields: &Fields, keys: &[Key]) -> Option<Error> {
    keys.iter().find_map(|&key| {
        let entry = fields.get(key)?;
        let text = entry.text().ok()?.trim();
        let is_garbled =
            (!text.is_ascii() && text.contains('\u{fffd}')).then_some(ErrorCode::BadEncoding);
        let code =
            is_garbled.or(is_spreadsheets_work(text).then_some(ErrorCode::DamagedBySpreadsheet));
        code.map(|code| entry.error(code))
    })
}

/// What a client seed may have been before a spreadsheet took it for a number. The operator's own
/// client seeds are `usual_length` long.
pub(crate) fn seeds_before_sheet(seed: &str, usual_length: usize) -> Vec<String> {
    let digits = seed.strip_suffix(".0").unwrap_or(seed).replace(',', "");
    if !is_digits(&digits) {
        let has_decimals = plain_decimal(seed).is_some();
        return (1..=2)
            .filter(|_| has_decimals)
            .map(|n| seed.to_owned() + &"0".repeat(n))
            .collect();
    }
    let lost_zeros = 0..=usual_length.saturating_sub(digits.len()).max(2);
    let padded = lost_zeros.map(|count| "0".repeat(count) + &digits);
    // A seed such as 123e4 is a number to a spreadsheet.
    let end_zeros = digits.len() - digits.trim_end_matches('0').len();
    let powers =
        (1..=end_zeros).map(|power| format!("{}e{power}", &digits[..digits.len() - power]));
    padded.chain(powers).filter(|other| other != seed).collect()
}
