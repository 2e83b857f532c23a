#![doc = include_str!("../README.md")]

// The hidden modules are for shuffle-verifier-core, which depends on this exact version.
#[doc(hidden)]
pub mod chain;
#[doc(hidden)]
pub mod codes;
#[doc(hidden)]
pub mod exact;
#[doc(hidden)]
pub mod judge;
#[doc(hidden)]
pub mod mechanics;
mod natural;
mod operators;
#[doc(hidden)]
pub mod payment;
#[doc(hidden)]
pub mod settlement;
#[doc(hidden)]
pub mod spec;
#[doc(hidden)]
pub mod stream;
#[doc(hidden)]
pub mod wager;

pub use codes::{Check, Missing, Verdict};
pub use exact::Decimal;
pub use judge::{Bet, Judgement, judge};
pub use mechanics::dice::{Dice, Direction};
pub use operators::shuffle::DICE;
#[doc(hidden)]
pub use operators::{shuffle, stake};
pub use payment::{Contradiction, Money};
pub use spec::Spec;
pub use stream::SeedPair;
