//! Each casino's games: their mechanics, their parameters, and which of their rules are assumed.
//!
//! To confirm a rule, take it out of the game's `assumed`.

mod pay_tables;
#[doc(hidden)]
pub mod shuffle;
#[doc(hidden)]
pub mod stake;
#[doc(hidden)]
mod stake_more;
mod stake_tables;
