//! The kinds of formula that a report's working shows.

use super::macros::{apply, code};

/// The formula of one draw.
#[apply(code)]
pub enum Operation {
    /// `floor(float × n)`.
    Below,
    /// The item at index `floor(float × n)` of the `n` that are left.
    Distinct,
    /// `ceil(float × n)`, moved up past the numbers already drawn.
    Keno,
    /// `floor(99 × 2^32 / (word + 256))` hundredths. An operator may drop the word's low byte first.
    Limbo,
    /// `max(100, floor(n / 10000 × 2^32 / (word + 1)))` hundredths.
    Crash,
    /// 0 if the float is at most a half, and otherwise 1.
    Half,
}
