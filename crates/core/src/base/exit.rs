//! The exit statuses of the command.

use rules::Check;

pub(crate) const VERIFIED: u8 = 0;
/// Something counts against the casino.
pub(crate) const DIFFERS: u8 = 1;
pub(crate) const BAD_INPUT: u8 = 2;
pub(crate) const NOT_VERIFIED: u8 = 3;

/// The status of a command whose one check came out like this.
pub(crate) fn status_of(check: Check) -> u8 {
    match check {
        Check::Pass => VERIFIED,
        Check::Fail => DIFFERS,
        _ => NOT_VERIFIED,
    }
}
