//! Work on hash chains: proving rounds, listing them, and finding the formula behind them.

mod claims;
mod descent;
mod fit;
mod list;
mod memory;
mod proof;
mod prover;
mod search;
mod stop_hashes;
mod strands;
mod trials;
mod walk;

pub(super) use claims::Claims;
pub(super) use descent::Descent;
pub use fit::{Fit, FitReport, fit_formula};
pub use list::{RoundList, list_rounds};
pub(super) use list::{list_links, list_words};
pub(super) use proof::Proof;
pub use prover::Prover;
pub(super) use stop_hashes::StopHashes;
pub(super) use walk::RoundClaim;
