//! Numbers as people type them: grouped, full-width, with a decimal comma or a unit.

use rules::exact::{Decimal, ten_to};

use super::text::{half_width, is_invisible};
use crate::base::error::ErrorCode;

/// The most digits a decimal may have, and the most places; both keep it inside a `u128`.
const MAX_DIGITS: u32 = 36;
const DIGITS_IN_U64: u32 = 19;

/// A hundredth, over the most that a 64-bit float of a result is taken to be off by.
const FLOAT_ERRORS_IN_HUNDREDTH: u128 = 10_000_000_000;

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The text with its digits, marks and spaces in plain ASCII.
pub(super) fn tidy(text: &str) -> String {
    let plain = |character| match half_width(character) {
        '。' => '.',
        '’' => '\'',
        '−' | '–' => '-',
        space if space.is_whitespace() => ' ',
        other => other,
    };
    let text: String = text.chars().filter(|&c| !is_invisible(c)).map(plain).collect();
    text.trim().trim_start_matches(['+', '\'']).to_owned()
}

/// The digits of a whole number whose thousands may be marked by one of `marks`.
fn ungrouped(text: &str, marks: &[char]) -> Option<String> {
    if is_digits(text) {
        return Some(text.to_owned());
    }
    let mark = *marks.iter().find(|&&mark| text.contains(mark))?;
    let (first, rest) = text.split_once(mark)?;
    let leads = is_digits(first) && first.len() <= 3 && !first.starts_with('0');
    (leads && rest.split(mark).all(|group| is_digits(group) && group.len() == 3))
        .then(|| text.replace(mark, ""))
}

pub(crate) fn whole(text: &str) -> Result<u64, ErrorCode> {
    if let Ok(number) = text.parse() {
        return Ok(number);
    }
    let text = tidy(text);
    let unsigned = text.trim_start_matches('#').trim_start_matches('-');
    // Tables write 7 as 7.0 or 7.00000000. But 7.000 may be seven thousand, so it is refused.
    let is_zeros = |end: &str| !matches!(end.len(), 0 | 3) && end.bytes().all(|byte| byte == b'0');
    let zero_fraction = unsigned.rsplit_once(['.', ',']).filter(|(_, end)| is_zeros(end));
    let body = zero_fraction.map_or(unsigned, |(whole, _)| whole);
    let marks: &[char] = if body.matches('.').count() > 1 { &['.'] } else { &[',', ' ', '\''] };
    let digits = ungrouped(body, marks).ok_or(ErrorCode::NotWholeNumber)?;
    digits.parse().ok().filter(|_| !text.contains('-')).ok_or(ErrorCode::OutOfRange)
}

/// Whether the comma in this text could mark either decimals or thousands, as in `1,234`.
fn has_ambiguous_comma(text: &str) -> bool {
    text.matches(',').count() == 1 && ungrouped(text, &[',']).is_some()
}

/// The point or comma that would mark a number's decimals, and whether it could mark thousands.
pub(crate) fn last_mark(text: &str) -> Option<(char, bool)> {
    let text = text.trim_matches(|c| !matches!(c, '0'..='9' | '.' | ','));
    let mark = text.chars().rfind(|c| matches!(c, '.' | ','))?;
    (text.matches(mark).count() == 1).then(|| (mark, ungrouped(text, &[mark]).is_some()))
}

pub(crate) fn decimal(text: &str) -> Result<Decimal, ErrorCode> {
    if let Some(number) = plain_decimal(text) {
        return Ok(number);
    }
    let text = tidy(text);
    let text = text.trim_matches([' ', 'x', 'X', '×', '倍', '%', '$', '€', '£', '¥', '￥']);
    let (body, exponent) = match text.split_once(['e', 'E']) {
        Some((body, exponent)) => (body, exponent.parse().map_err(|_| ErrorCode::NotDecimal)?),
        None if has_ambiguous_comma(text) => return Err(ErrorCode::AmbiguousNumber),
        None => (text, 0i8),
    };
    let mark = body.chars().rfind(|c| matches!(c, '.' | ','));
    let (whole, fraction) = mark
        .filter(|&mark| body.matches(mark).count() == 1)
        .and_then(|mark| body.split_once(mark))
        .unwrap_or((body, ""));
    let whole = if whole.is_empty() {
        Some(String::new())
    } else {
        ungrouped(whole, &[',', '.', ' ', '\''])
    };
    whole
        .and_then(|whole| plain_decimal(&format!("{whole}.{fraction}")))
        .and_then(|number| shifted(number, exponent.into()))
        .ok_or(ErrorCode::NotDecimal)
}

/// A number of digits with at most one point, and nothing else.
pub(crate) fn plain_decimal(text: &str) -> Option<Decimal> {
    // WebAssembly multiplies 128 bits slowly, so the first digits are gathered in 64.
    let (mut short, mut long, mut length, mut point) = (0u64, None, 0, None);
    for &byte in text.as_bytes() {
        match byte {
            b'0'..=b'9' if length < DIGITS_IN_U64 => short = short * 10 + u64::from(byte - b'0'),
            b'0'..=b'9' if length < MAX_DIGITS => {
                long = Some(long.unwrap_or(u128::from(short)) * 10 + u128::from(byte - b'0'));
            }
            b'.' if point.is_none() => point = Some(length),
            _ => return None,
        }
        length += u32::from(byte != b'.');
    }
    let digits = long.unwrap_or(short.into());
    (length > 0).then(|| Decimal { digits, decimals: length - point.unwrap_or(length) })
}

/// The decimal that a float is written as. `None` if it has a sign, or is very large or small.
pub(crate) fn decimal_of_float(number: f64) -> Option<Decimal> {
    if number == number as u32 as f64 {
        return Some(Decimal::whole(number as u64));
    }
    let mut buffer = zmij::Buffer::new();
    let written = buffer.format(number);
    let (digits, exponent) = written.split_once('e').unwrap_or((written, "0"));
    let exponent = exponent.parse().ok().filter(|exponent: &i32| exponent.abs() < 18)?;
    shifted(plain_decimal(digits.strip_suffix(".0").unwrap_or(digits))?, exponent)
}

fn shifted(number: Decimal, exponent: i32) -> Option<Decimal> {
    let decimals = number.decimals as i32 - exponent;
    let digits = match decimals {
        0.. => number.digits,
        _ => number.digits.checked_mul(10u128.checked_pow(decimals.unsigned_abs())?)?,
    };
    let decimals = decimals.max(0) as u32;
    (decimals <= MAX_DIGITS && digits < 10u128.pow(MAX_DIGITS))
        .then_some(Decimal { digits, decimals })
}

/// A number cut to hundredths, and whether that dropped anything. The error of a float, as in
/// 8.349999999999998, is rounded away first.
pub(crate) fn cut_to_hundredths(number: Decimal) -> Option<(u128, bool)> {
    let Some(extra) = number.decimals.checked_sub(3) else {
        return Some((number.in_units(2)?, false));
    };
    let hundredth = ten_to(extra + 1);
    let float_error = hundredth / FLOAT_ERRORS_IN_HUNDREDTH;
    let raised = number.digits + float_error;
    Some((raised / hundredth, raised % hundredth > 2 * float_error))
}

/// Hundredths as a decimal with two places.
pub(crate) fn hundredths_text(hundredths: u64) -> String {
    // Every row of a history needs this, and `format!` takes several times as long.
    let digit = |place: u64| char::from(b'0' + (hundredths / place % 10) as u8);
    let mut text = String::with_capacity(8);
    text.push_str(itoa::Buffer::new().format(hundredths / 100));
    text.extend(['.', digit(10), digit(1)]);
    text
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_float_is_a_shortest_decimal_that_reads_back_as_it(
            digits in any::<u64>(), shift in 0..64, exponent in -16..1,
        ) {
            let float: f64 = format!("{}e{exponent}", (digits >> shift) % 10u64.pow(17)).parse().unwrap();
            // A float just between two such decimals may be written as either.
            let text = decimal_of_float(float).unwrap().to_text();
            prop_assert_eq!((text.parse(), text.len()), (Ok(float), float.to_string().len()));
        }

        #[test]
        fn long_decimals_keep_every_digit(text in "[1-9][0-9]{0,17}\\.[0-9]{1,18}") {
            prop_assert_eq!(plain_decimal(&text).map(Decimal::to_text), Some(text));
        }
    }
}
