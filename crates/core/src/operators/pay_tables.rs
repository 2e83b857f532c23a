//! The format of the files that operators' pay tables are kept in.

use crate::base::choice::Choice;
use crate::base::numeral::decimal;
use crate::mechanics::pay_table::{PayTable, Risk};

/// The tables of one game. Each line of `file` is a game, a risk, and the multipliers in order. A
/// star after a multiplier says that a recorded bet has reached it.
pub(super) fn parse(file: &str, game: &str) -> Vec<PayTable> {
    let read = |line: &str| {
        let mut words = line.split(' ');
        words.next().filter(|&name| name == game)?;
        let risk_name = words.next()?;
        let risk = *Risk::ALL.iter().find(|risk| risk.name() == risk_name)?;
        let confirmed = words.clone().map(|word| word.ends_with('*')).collect();
        let multipliers = words.map(|word| Some(decimal(word.trim_end_matches('*')).ok()?.ratio()));
        Some(PayTable { risk, multipliers: multipliers.collect::<Option<_>>()?, confirmed })
    };
    file.lines().filter_map(read).collect()
}
