//! Checks one typed bet, finds the likely cause of a difference, and writes the report.

mod closeness;
mod commitment;
pub(crate) mod diagnosis;
mod edge;
mod judgement;
mod payment;
mod payout;
mod price;
mod report;
mod standing;
mod verdict;
mod walk_report;
mod working;

pub(crate) use judgement::{Judgement, overrides};
pub(crate) use payment::Payment;
pub use payout::{Payout, PayoutDifference, Rung};
pub(crate) use price::Priced;
pub use report::{Compared, Report, verify};
pub use standing::ShownChecks;
pub(crate) use standing::exit;
pub use verdict::{Check, Checks, Missing, Verdict};
pub use walk_report::{Sighting, WalkProblem, WalkReport};
pub use working::{Block, Draw, Working};
