#![doc = include_str!("../README.md")]

// The layers. Each imports only from those listed before it, and `tests/layers.rs` holds that.
mod base;

mod stream;

mod operators;

mod fields;

mod games;

mod read;

mod excuse;

mod report;

mod jobs;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod typescript;

pub use base::error::{Error, ErrorCode, Problem};
pub use base::form::Form;
pub use base::hint::{Hint, HintCode};
pub use base::key::{Key, Role};
#[doc(hidden)]
pub use base::list_text::split_lists;
pub use base::value::Value;
pub use excuse::standing::{Checks, ShownChecks};
pub use fields::field::{Field, FieldKind};
pub use games::drawing::{Drawing, boards};
pub use games::measure::MeasureKind;
pub use jobs::chain::{Fit, FitReport, Prover, RoundList, fit_formula, list_rounds};
#[doc(hidden)]
pub use jobs::history::ReadAhead;
pub use jobs::history::{Audit, AuditOptions, report as audit_report};
pub use jobs::job::{Job, Progress, run_task};
pub use jobs::scan::{Bin, Goodness, Match, ScanReport, Streak, scan};
#[doc(hidden)]
pub use jobs::scan::{Located, locate};
pub use operators::chain::{ChainInfo, Stop, chains};
pub use operators::walk_report::{Sighting, WalkProblem, WalkReport};
pub use operators::{Game, OperatorInfo, operators};
pub use read::Request;
pub use read::catalogue::{GameInfo, games, games_of};
pub use read::paste::{Answer, PairName, PasteKind, Pasted, Question, read_pasted};
#[doc(hidden)]
pub use report::verify_in_guessed_encoding;
pub use report::{Block, Compared, Difference, Draw, Payout, Report, Rung, Working, verify};
pub use rules::codes::{
    Assumption, Basis, Check, Missing, Operation, Outcome, PayoutDifference, ResultPart, Verdict,
};

/// This library's version, which reports name.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
