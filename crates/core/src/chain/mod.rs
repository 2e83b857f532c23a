//! The hash chains of Crash and Slide.

mod fit;
mod known;
mod list;
mod lookout;
mod prover;
mod round;
mod walk;

pub use fit::{Fit, FitReport, fit_formula};
pub use known::{ChainInfo, chains};
pub(crate) use known::{Landmark, default_chain};
pub use list::{RoundList, list_rounds};
pub(crate) use list::{list_links, list_words};
pub(crate) use lookout::Lookout;
pub use prover::Prover;
pub(crate) use round::{CHAIN, FORMULA, Formula, MAX_CUSTOM_STEPS, ROUND_FIELDS, Round, Target};
pub use walk::{Sighting, Stop, WalkProblem, WalkReport};
