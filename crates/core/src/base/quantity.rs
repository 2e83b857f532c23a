//! A number together with what is written around it: a sign, a currency, `x` or `%`.

use rules::exact::Decimal;

use super::error::ErrorCode;
use super::numeral::{decimal, plain_decimal, tidy};

/// The lengths that a currency's code can have. One letter is not enough: `5k` is no five.
const CODE_LENGTHS: std::ops::RangeInclusive<usize> = 2..=6;
const SIGNS: &str = "$¢£¥฿Ξ";

/// What a number is said to count.
#[derive(Clone, PartialEq)]
pub(crate) enum Unit {
    Unstated,
    /// It is a multiplier, such as `1.98x`.
    Times,
    Percent,
    /// A currency's code in capitals, or its symbol.
    Currency(String),
}

pub(crate) struct Quantity {
    pub size: Decimal,
    pub is_negative: bool,
    pub unit: Unit,
}

/// Reads `5`, `5.00 USDC`, `-$5`, `R$ 5`, `5 zł`, `BTC 0.001`, `1.98x` and the like.
pub(crate) fn quantity(text: &str) -> Result<Quantity, ErrorCode> {
    if let Some(size) = plain_decimal(text) {
        return Ok(Quantity { size, is_negative: false, unit: Unit::Unstated });
    }
    let text = tidy(text);
    // The point of "Rs.5" is part of the unit, and that of "$.5" part of the number.
    let has_mark = |before: &str| {
        before.strip_suffix(['.', ',']).is_some_and(|it| !it.ends_with(char::is_alphabetic))
    };
    let start =
        text.find(|c: char| c.is_ascii_digit()).map(|at| at - usize::from(has_mark(&text[..at])));
    let end = text.rfind(|c: char| c.is_ascii_digit()).map(|last| last + 1);
    let (start, end) = start.zip(end).ok_or(ErrorCode::NotDecimal)?;
    let (before, after) = (&text[..start], &text[end..]);
    let [leading, trailing] = [&before.replacen(['-', '+'], "", 1), after.trim_start_matches('.')]
        .map(|name| unit_named(name.trim()).ok_or(ErrorCode::NotDecimal));
    let (leading, trailing) = (leading?, trailing?);
    let size = decimal(&text[start..end])?;
    Ok(Quantity {
        size,
        is_negative: before.contains('-') && size.digits > 0,
        unit: if trailing == Unit::Unstated { leading } else { trailing },
    })
}

pub(crate) fn unit_named(name: &str) -> Option<Unit> {
    let name = name.strip_suffix('.').filter(|it| !it.is_empty()).unwrap_or(name);
    let is_sign = |c: char| SIGNS.contains(c) || ('₠'..='⃀').contains(&c);
    // Chinese words are left out, since some multiply the number.
    let is_letter = |c: char| c.is_alphabetic() && c < '\u{2000}';
    let length = name.chars().count();
    let is_currency = name.chars().all(|c| is_sign(c) || is_letter(c))
        && (CODE_LENGTHS.contains(&length) || length == 1 && name.starts_with(is_sign));
    Some(match name {
        "" => Unit::Unstated,
        "x" | "X" | "×" | "倍" => Unit::Times,
        "%" => Unit::Percent,
        "$" | "US$" | "美元" => Unit::Currency("USD".to_owned()),
        "￥" | "元" => Unit::Currency("¥".to_owned()),
        _ if is_currency => Unit::Currency(name.to_ascii_uppercase()),
        _ => return None,
    })
}
